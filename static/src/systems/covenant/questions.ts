// The questions of `fieldapp resolve`, so that both evaluators can be held to the same cases.
import type { CovenantBid, CovenantFactor, CovenantOutcome, CovenantRules } from "../../api";
import { judge } from "./bids";
import { PLAIN } from "./terms";

type Question = Pick<CovenantBid, "bid" | "amount"> &
  Partial<CovenantBid & { advantages: number; disadvantages: number; discipline: number | null }>;

/** Answers a question, which must be well formed. */
export function resolve(asked: Question, rules: CovenantRules): Omit<CovenantOutcome, "factors"> {
  const { advantages = 0, disadvantages = 0, discipline, load } = asked;
  const chosen = [advantages, -disadvantages].map(
    (by): CovenantFactor => ({ source: "circumstance", name: "Chosen", by }),
  );
  const bid = { ...PLAIN, ...asked, load: load ? { ...load, helpers: load.helpers ?? 0 } : null };
  const { factors: _, ...answer } = judge(bid, chosen, rules, discipline);
  return answer;
}
