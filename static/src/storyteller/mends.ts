// What a decision would change, as lines for a storyteller to tick.
import type { Mend, Ruling } from "../api";
import type { Game } from "../game/game";
import {
  areRivals,
  consequencesOf,
  type Due,
  implied,
  standingRuling,
} from "../game/overlay/consequences";
import { ruledAs } from "../game/wording";
import { mend } from "./overlay/rulings";

export interface Line {
  due: Due;
  /** Whether ticking it makes the change, as opposed to undoing it. */
  forwards: boolean;
  builtOn: boolean;
  /** Whether it starts ticked. */
  usual: boolean;
  /** What is undone to make way for it, with no line of its own. */
  replaces?: Due;
}

/**
 * `foreseen` are consequences that the server has yet to hear of, as with a roll from a receipt.
 * An overturn also offers, unticked, what the roll cost whatever its verdict. So does taking back
 * one roll of an attempt on several targets, while another still stands on the same payment.
 */
export function linesFor(
  game: Game,
  roll: string,
  decision: Ruling["decision"],
  foreseen: Due[] = [],
  again = true,
): Line[] {
  if (decision === "defer") return [];
  const known = consequencesOf(game.records.of("roll").get(roll));
  const unheard = foreseen.filter(({ id }) => !known.some((one) => one.id === id));
  const all = [...known, ...unheard.map((due) => ({ ...due, in_force: implied(due, "uphold") }))];
  const shared = decision === "reroll" && !again && othersStand(game, roll);
  const optional = ({ when }: Due) => when === "either" && (decision === "overturn" || shared);
  const offered = all.filter((one) => optional(one) || one.in_force !== implied(one, decision));
  if (offered.length === 0) return [];
  // A change may fit only once another has been undone, so they are tried out on a copy.
  const copy = { ...game, records: game.records.copy(), unsent: new Set<string>() };
  const mends = offered.map(({ id, in_force }) => ({ id, in_force: !in_force, anyway: false }));
  const fits = mend(copy, roll, { decision, mends });
  const live = offered.filter(({ id }) => fits.get(id) !== "lapsed");
  const lines = live.flatMap((due) => {
    const replaces = live.find((other) => areRivals(due, other) && other.in_force !== due.in_force);
    if (replaces && due.in_force) return [];
    const builtOn = fits.get(due.id) === "built-on";
    return { due, forwards: !due.in_force, builtOn, usual: !builtOn && !optional(due), replaces };
  });
  return lines.sort((one, other) => Number(other.usual) - Number(one.usual));
}

function othersStand({ records }: Game, id: string): boolean {
  const rolls = records.of("roll");
  return (rolls.get(id)?.group ?? []).some((other) => {
    const roll = rolls.get(other);
    const ruling = standingRuling(roll);
    const takenBack = ruling && ruledAs(ruling) === "take-back";
    return other !== id && roll?.state !== "abandoned" && !takenBack;
  });
}

/** `flipped` are the ids of the lines whose ticks the storyteller has changed. */
export const isTicked = ({ due, usual }: Line, flipped: string[]) =>
  usual !== flipped.includes(due.id);

export function mendsOf(lines: Line[], flipped: string[]): Mend[] {
  return lines.flatMap((line) => {
    const ticked = isTicked(line, flipped);
    const anyway = ticked && line.builtOn;
    const to = ({ id }: Due, state: boolean) => ({ id, in_force: ticked ? state : null, anyway });
    return [to(line.due, line.forwards), ...(line.replaces ? [to(line.replaces, false)] : [])];
  });
}
