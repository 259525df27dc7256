import type { Consequence, RollRecord } from "../../api";
import {
  areRivals,
  consequencesOf,
  implied,
  standingRuling,
} from "../../game/overlay/consequences";
import { usePlay } from "../../game/play";
import { rerollOwed, rollAs } from "./rerolls";

/** What rulings have changed in the game, what they have left, and the way to a reroll. */
export function Mended({ roll }: { roll: RollRecord }) {
  const play = usePlay();
  const { game } = play;
  const { system } = game;
  // It speaks of this phone's own sheets.
  if (game.heldOut) return null;
  const [all, ruling] = [consequencesOf(roll), standingRuling(roll)];
  const changed = all.filter((one) => one.in_force !== implied(one, "uphold"));
  const left = all.filter(
    (one) =>
      ruling &&
      one.when !== "either" &&
      one.in_force !== implied(one, ruling.decision) &&
      system.fit(game, roll.id, one.change, !one.in_force) !== "lapsed",
  );
  const sentences = (list: Consequence[], done: boolean) =>
    list
      .filter((one) => one.in_force === done || !list.some((other) => areRivals(one, other)))
      .map((one) => `${system.changeText(game, one.change, one.in_force === done)}.`)
      .join(" ");
  return (
    <>
      {changed.length > 0 && <p class="good">{sentences(changed, true)}</p>}
      {left.length > 0 && <p class="muted">Not done: {sentences(left, false)}</p>}
      {rerollOwed(play, roll) && (
        <button
          type="button"
          class="primary"
          onClick={() => rollAs(play, roll.actor.character, system.againPath(roll))}
        >
          Roll again
        </button>
      )}
    </>
  );
}
