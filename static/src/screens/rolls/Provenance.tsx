import type { RollRecord } from "../../api";
import { TRUST, timeText } from "../../game/wording";
import { SavedWhere } from "../frame/SyncState";

export function Provenance({ roll, kind }: { roll: RollRecord; kind?: string }) {
  const facts = [kind, roll.trust && TRUST[roll.trust]];
  return (
    <p class="small muted centred">
      {[...facts, timeText(roll.at)].filter(Boolean).join(" · ")}
      <br />
      <SavedWhere id={roll.id} />
    </p>
  );
}
