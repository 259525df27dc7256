import type { WarriorsOutcome } from "../../api";
import { succeeds } from "./aftermath";
import { outcomeOf } from "./effort";
import type { Standing } from "./standing";

export function outcomeIn(now: Standing): WarriorsOutcome | null {
  const { effort, target, shifts } = now;
  if (!now.final) return null;
  return {
    ...{ effort, target, shifts, outcome: outcomeOf(shifts) },
    succeeded: succeeds(now),
    draws: now.moves.flatMap((move) => ("draw" in move && move.draw) || []),
  };
}
