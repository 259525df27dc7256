// Where a roll stands after its moves: the efforts, whom it waits for, and whether it is final.
import type { WarriorsInvoke, WarriorsRoll, WarriorsTerms } from "../../api";
import { diceOf, sum } from "./dice";
import { addedBy } from "./effort";
import { type Exchange, type Move, ofKind, type Side } from "./moves";

const CHANGES = ["roll", "relent", "invoke", "stretch", "allow", "retract"];

/**
 * Its `moves` are only those that count. In `awaited`, null stands for the storyteller. It is
 * `corrected` once a storyteller has retracted a choice of failure.
 */
export type Standing = ReturnType<typeof after> & { corrected?: boolean };

/** Replays a roll's moves. Once the result is final, later changes are kept but have no effect. */
export function standing({ terms, moves }: Exchange): Standing {
  const retracted = ofKind(moves, "retract").flatMap(({ by, invoke }) => (by ? [] : invoke));
  const corrected = ofKind(moves, "failure").flatMap(({ id }) =>
    retracted.includes(id) ? id : [],
  );
  // A correction is no change to the result, so it leaves with the choice that it names.
  const left = moves.filter(
    (move) => !corrected.includes("invoke" in move ? move.invoke : move.id),
  );
  const last = left.reduce(
    (now, move) => (counts(now, move) ? after(terms, [...now.moves, move]) : now),
    after(terms, []),
  );
  return { ...last, corrected: corrected.length > 0 };
}

/** Whether a side has accepted the result as it is. They can change nothing until another does. */
export function hasPassed({ awaited, terms, rolls }: Standing, by: string | null): boolean {
  return !awaited.includes(by) && (by === terms.actor || by === rolls.opposition?.by);
}

export function latestReroll(invokes: WarriorsInvoke[], side: Side) {
  return invokes.filter((one) => one.side === side && one.draw).at(-1)?.draw;
}

function counts(now: Standing, { kind, by }: Move): boolean {
  if (now.final && (CHANGES.includes(kind) || kind === "pass")) return false;
  if (kind === "roll" && by === now.terms.actor) return !now.rolls.actor;
  return kind === "roll" || kind === "relent" ? !now.answered : true;
}

function after(terms: WarriorsTerms, moves: Move[]) {
  const has = (kind: Move["kind"]) => ofKind(moves, kind).length > 0;
  const called = (kind: "stretch" | "allow" | "retract", id: string) =>
    ofKind(moves, kind).some(({ invoke }) => invoke === id);

  const rolls: Partial<Record<Side, WarriorsRoll>> = {};
  for (const roll of ofKind(moves, "roll")) {
    rolls[roll.by === terms.actor ? "actor" : "opposition"] = roll;
  }
  const defence = rolls.opposition;
  const answered = !terms.target || Boolean(defence) || has("relent");
  const invokes = ofKind(moves, "invoke").filter(({ id }) => !called("retract", id));
  const stretched = invokes
    .map(({ id }) => id)
    .filter((id) => called("stretch", id) && !called("allow", id));
  const changes = moves.filter(({ kind }) => CHANGES.includes(kind)).length;

  // In a roll against a difficulty, the storyteller becomes a side once they invoke.
  const sides: (string | null)[] = [terms.actor];
  if (defence) sides.push(defence.by);
  else if (!terms.target && invokes.some(({ by }) => !by)) sides.push(null);
  // A pass counts if it saw every change. It may be listed before a storyteller's change that it
  // saw, but a player's change always cancels the passes before it.
  let awaited = sides;
  for (const move of moves) {
    if (move.by && CHANGES.includes(move.kind)) awaited = sides;
    else if (move.kind === "pass" && move.seen === changes) {
      awaited = awaited.filter((side) => side !== move.by);
    }
  }

  const dice: Partial<Record<Side, number[]>> = {};
  function total(side: Side): number {
    const [own, roll] = [invokes.filter((invoke) => invoke.side === side), rolls[side]];
    if (!roll) return (terms.difficulty ?? 0) + addedBy(own);
    const faces = diceOf(latestReroll(invokes, side) ?? roll.draw);
    dice[side] = faces;
    const stunts = roll.stunts.map(({ bonus }) => bonus);
    return sum([...faces, roll.rating, roll.effects, ...stunts, addedBy(own)]);
  }
  const [effort, target] = [total("actor"), total("opposition")];

  return {
    ...{ terms, moves, rolls, dice, answered, invokes, stretched, changes, awaited },
    ...{ effort, target, shifts: effort - target },
    defender: defence?.by ?? terms.target,
    final: answered && (has("close") || awaited.length + stretched.length === 0),
    abandoned: !answered && has("abandon"),
  };
}
