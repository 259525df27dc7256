import type { CovenantBid, CovenantRules } from "../../api";
import { row, titled } from "./tables";

type Named = Pick<CovenantBid, "bid" | "tier" | "purpose"> & Partial<CovenantBid>;

/** Which bid it is, such as "Husbandry" or "Climb, hard". */
export function bidText({ bid, tier, purpose, mode = "foot" }: Named, rules: CovenantRules) {
  if (bid === "move") return row(rules.modes, mode).bid;
  if (bid === "free") return row(rules.purposes, purpose).name;
  return row(rules.bids, bid).name + (tier ? `, ${tier}` : "");
}

/** A bid's name without looking up the rules, for lists. */
export function shortText({ bid, tier }: Named, to?: string): string {
  if (to) return `Move to ${to}`;
  return bid === "free" ? "Fixed bid" : titled(bid) + (tier ? `, ${tier}` : "");
}

export function verdictText(succeeded: boolean): string {
  return succeeded ? "Success" : "Failure";
}
