import type { Change } from "../api";
import { newestFirst } from "../game/game";
import { usePlay } from "../game/play";
import { timeText } from "../game/wording";
import { Paged } from "../ui/Paged";

function changeText({ what, before, after }: Change): string {
  if (before === null) return `${what}: ${after}`;
  return `${what}: ${before} → ${after ?? "removed"}`;
}

export function History({ character }: { character: string }) {
  const revisions = usePlay().game.records.all("revision");
  return (
    <Paged
      items={newestFirst(revisions.filter((revision) => revision.character === character))}
      empty="Changes are listed once the server has them."
      atFirst={5}
      show={({ id, changes, by, at }) => (
        <li key={id}>
          <div class="grow">
            <p class="words">{changes.map(changeText).join("\n")}</p>
            <p class="muted">
              {by} · {timeText(at)}
            </p>
          </div>
        </li>
      )}
    />
  );
}
