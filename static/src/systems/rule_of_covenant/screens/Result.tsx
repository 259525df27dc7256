import type { Outcome } from "../../../api";
import { Icon } from "../../../ui/Icon";
import type { Side } from "../challenge";
import { DrawnFace } from "../pads/DrawnFace";
import { drawText, reasonText, verdictText, wentTheirWay } from "../wording";
import { Arithmetic } from "./Arithmetic";

interface Props {
  outcome: Outcome;
  side: Side;
  /** Hides whatever would reveal this side's figures to an opponent who is looking. */
  discreet?: boolean;
  /** Keeps the arithmetic on one line, however many figures it has. */
  compact?: boolean;
}

export function Result({ outcome, side, discreet, compact }: Props) {
  const own = outcome[side];
  const told = discreet ? { ...outcome, actor: null, defender: null } : outcome;
  const won = wentTheirWay(outcome, side);
  return (
    <div class={won ? "result won" : "result lost"}>
      <div class="result-head">
        {own && <DrawnFace draw={own.draw} />}
        {/* The unseen full stops part the lines when they are read aloud. */}
        <div role="status">
          <p class="result-draw">
            {drawText(outcome, side)}
            <span class="unseen">. </span>
          </p>
          <p class="result-verdict">
            <Icon name={won ? "check" : "close"} />
            {verdictText(outcome, side)}
            <span class="unseen">. </span>
          </p>
          <p class="result-reason">{reasonText(told, side)}</p>
        </div>
      </div>
      {own && !discreet && <Arithmetic working={own} layout={compact ? "line" : "fitting"} />}
    </div>
  );
}
