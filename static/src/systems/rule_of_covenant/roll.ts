import type { Outcome } from "../../api";

export type Kind = Outcome["kind"];
export type Reason = NonNullable<Outcome["reason"]>;

export const KINDS = ["uncontested", "contested", "relented"] as const;

export interface Score {
  roll: number;
  total: number;
  successes: number;
}

/** A side's total and successes. Each band is the lowest total that earns one more success. */
export function score(
  roll: number,
  modifier: number,
  subtract: number,
  bands: readonly number[],
): Score {
  const total = roll + modifier - subtract;
  return { roll, total, successes: bands.filter((band) => total >= band).length };
}

/** Why the roll came out as it did. Successes are compared, not totals. */
export function reason(actor: Score, defender: Score | null): Reason {
  if (defender === null) return actor.successes ? "success" : "no-success";
  if (actor.successes === defender.successes) return "draw";
  return actor.successes > defender.successes ? "more" : "fewer";
}

/** Whether the action goes ahead. A tie goes to the defender. */
export function goesAhead(why: Reason): boolean {
  return why === "success" || why === "more";
}
