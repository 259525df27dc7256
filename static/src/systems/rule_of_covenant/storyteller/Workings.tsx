import type { Party } from "../../../api";
import { AbandonButton } from "../screens/AbandonButton";
import type { Roll } from "../state";
import { drawText, reasonText, termsText, verdictText } from "../wording";
import { Sides } from "./Sides";

export function Workings({ roll }: { roll: Roll }) {
  const { outcome, actor, target } = roll;
  const unfinished = roll.state === "open" ? "Not settled yet" : "Called off";
  const idle = ({ is_in }: Party) => (is_in ? "In, face down" : outcome ? "Not synced" : "Not in");
  return (
    <>
      <div role="status">
        {outcome?.actor && <span class="unseen">{drawText(outcome, "actor")}. </span>}
        <h2>
          {termsText(roll)}: {outcome ? verdictText(outcome, "actor") : unfinished}
        </h2>
        {outcome && <p class="muted">{reasonText(outcome, "actor")}</p>}
      </div>
      <Sides actor={actor} target={target} outcome={outcome} idle={idle} />
      {roll.state === "open" && <AbandonButton rolls={[roll]} />}
    </>
  );
}
