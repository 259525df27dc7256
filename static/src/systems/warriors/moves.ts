// A roll is its terms and a list of moves, which only grows. Each move counts once.
import type { WarriorsExchange, WarriorsInvoke } from "../../api";

export type Exchange = WarriorsExchange;
export type Move = Exchange["moves"][number];
export type Side = WarriorsInvoke["side"];

const MOST_MOVES = 200;
// Invoking stops this many moves short of the limit, which leaves room to finish the roll.
const MOVES_KEPT_BACK = 20;

export const hasRoom = ({ moves }: Exchange) => moves.length < MOST_MOVES - MOVES_KEPT_BACK;

export function ofKind<K extends Move["kind"]>(moves: readonly Move[], kind: K) {
  return moves.filter((move): move is Move & { kind: K } => move.kind === kind);
}

export function unknownTo(known: readonly Move[], brought: readonly Move[]): Move[] {
  return brought.filter(({ id }) => !known.some((move) => move.id === id));
}

export function peopleIn({ terms, moves }: Exchange): (string | null)[] {
  const allies = ofKind(moves, "ally").map(({ ally }) => ally);
  return [terms.actor, terms.target, ...allies].filter(Boolean);
}
