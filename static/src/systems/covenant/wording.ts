import type { CovenantBid, CovenantRules, CovenantTerms } from "../../api";
import { row, titled } from "./tables";

type Named = Pick<CovenantBid, "bid" | "tier" | "purpose"> & Partial<CovenantBid>;

export const KNEEL_UP = "Kneel up";

/** Which bid it is, such as "Husbandry" or "Climb, hard". */
export function bidText({ bid, tier, purpose, mode = "foot" }: Named, rules: CovenantRules) {
  if (bid === "move") return row(rules.modes, mode).bid;
  if (bid === "free") return row(rules.purposes, purpose).name;
  return row(rules.bids, bid).name + (tier ? `, ${tier}` : "");
}

/** The name of the area that a bid makes for. An opponent in the first one cuts a Dash short. */
export function destinationOf({ bid, path }: CovenantTerms): string | undefined {
  return path.at(bid.occupied ? 0 : -1)?.name;
}

/** A bid's name without looking up the rules, for lists. */
export function shortText(terms: CovenantTerms): string {
  const [{ bid, tier }, to] = [terms.bid, destinationOf(terms)];
  if (to) return `${titled(bid)} to ${to}`;
  if (terms.kneel) return KNEEL_UP;
  return bid === "free" ? "Fixed bid" : titled(bid) + (tier ? `, ${tier}` : "");
}

export function verdictText(succeeded: boolean): string {
  return succeeded ? "Success" : "Failure";
}
