import type { RollRecord } from "../../api";
import { goesAhead, rulingText, timeText } from "../../game/wording";
import { Icon } from "../../ui/Icon";
import { Mended } from "./Mended";

/**
 * A roll's rulings. The latest comes first, and is the one that counts. If it has set the verdict
 * aside, the result that follows on the screen is struck out.
 */
export function Rulings({ roll }: { roll: RollRecord }) {
  const ahead = goesAhead(roll);
  const effect = ahead === null ? "" : ahead ? ": it goes ahead" : ": it does not go ahead";
  const setAside = roll.outcome && ahead !== roll.outcome.succeeded;
  return (
    <>
      {roll.rivals.length > 0 && (
        <section class="panel ruling">
          <h2>Storytellers ruled differently</h2>
          {roll.rivals.map((rival) => (
            <p key={rival.id} class="words">
              {rulingText(rival)} by {rival.by}. {rival.reason}
            </p>
          ))}
          <p class="muted">The ruling below stands until the head storyteller decides.</p>
        </section>
      )}
      {[...roll.rulings].reverse().map((ruling, place) => (
        <section key={ruling.id} class={place ? "panel ruling earlier" : "panel ruling"}>
          <h2>
            <Icon name="gavel" /> {rulingText(ruling)}
            {place ? " (earlier)" : effect}
          </h2>
          {ruling.reason && <p class="words">{ruling.reason}</p>}
          {place === 0 && <Mended roll={roll} />}
          <p class="muted">
            {ruling.by} · {timeText(ruling.at)}
          </p>
        </section>
      ))}
      {setAside && <h2 class="caption centred set-aside">As it was rolled</h2>}
    </>
  );
}
