import { usePlay } from "../../../game/play";
import { tierDifficulty } from "../bids";
import { rulesOf } from "../state";
import { titled } from "../tables";
import { Numbers } from "./Numbers";

export function Reference() {
  const rules = rulesOf(usePlay().game);
  return (
    <>
      <Numbers
        label="Tiers"
        lines={rules.tiers.map(({ id }) => [titled(id), tierDifficulty(rules, id) ?? ""])}
      />
      <p class="small muted">
        Tiers, rounding and the cost of a stunt are this app's defaults, unless the FM has changed
        them at the desk.
      </p>
    </>
  );
}
