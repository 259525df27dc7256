import type { CovenantFactor, CovenantOutcome, CovenantTerms } from "../../../api";
import { nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { Icon } from "../../../ui/Icon";
import { signed } from "../../../ui/numbers";
import { rulesOf } from "../state";
import { row } from "../tables";
import { bidText, KNEEL_UP, verdictText } from "../wording";
import { Numbers } from "./Numbers";

export function Factors({ factors }: { factors: CovenantFactor[] }) {
  return (
    <>
      {factors.map(({ name, by }, place) => (
        <span key={place}>
          {name} <b class={by > 0 ? "good" : "bad"}>{signed(by)}</b>
        </span>
      ))}
    </>
  );
}

interface Props {
  terms: CovenantTerms;
  outcome: CovenantOutcome;
}

/** A bid's verdict and arithmetic. */
export function Workings({ terms, outcome }: Props) {
  const { bid, path, passenger, stage, stages, kneel } = terms;
  const { game } = usePlay();
  const rules = rulesOf(game);
  const { succeeded, stance } = outcome;
  const [{ jump, load }, end] = [bid, path[outcome.areas - 1]];
  const told = [
    jump && `${jump.metres} m of ${jump.direction}${jump.waived ? ", limit waived" : ""}.`,
    stage && stages > 1 && `Stage ${stage} of ${stages}.`,
    end && `Now in ${end.name}.`,
    end && load && `With ${passenger ? nameOf(game, passenger) : "a load"}, size ${load.size}.`,
    (outcome.stopped || end?.occupied) && "Movement ends for this turn.",
    succeeded ? stance !== bid.stance && `Now ${stance}.` : row(rules.bids, bid.bid).failure,
  ];
  return (
    <>
      <div class={succeeded ? "result won" : "result lost"}>
        <div class="result-head centred">
          <div role="status">
            <p class="result-draw">
              {kneel ? KNEEL_UP : bidText(bid, rules)}: bid {bid.amount}
              <span class="unseen">. </span>
            </p>
            <p class="result-verdict">
              <Icon name={succeeded ? "check" : "close"} />
              {verdictText(succeeded)}
              <span class="unseen">. </span>
            </p>
            <p class="result-reason">{told.filter(Boolean).join(" ")}</p>
          </div>
        </div>
      </div>
      <Numbers
        label="Workings"
        lines={[
          ["Difficulty", outcome.difficulty],
          ["For", outcome.advantages],
          ["Against", outcome.disadvantages],
          ["Cost", outcome.cost],
        ]}
      />
      <p class="chips">
        <Factors factors={outcome.factors} />
      </p>
    </>
  );
}
