// The questions that `fieldapp resolve` answers.
import { Refusal } from "../../game/refusal";
import { RATING_LIMIT } from "../../game/sheet";
import { type Draw, drawn, METHODS, RANKS, SUITS } from "./draws";
import { DEFAULT_RULES } from "./house_rules";
import { goesAhead, KINDS, reason, type Score, score } from "./roll";

export interface Answer {
  actor: Score;
  defender: Score | null;
  succeeded: boolean;
}

export function resolve(question: unknown): Answer {
  const asked = fields(question, "question", ["kind", "actor", "defender"]);
  const contested = oneOf(asked.kind, "kind", KINDS) === "contested";
  const actor = scored(asked.actor, "actor");
  const defender = asked.defender == null ? null : scored(asked.defender, "defender");
  if (contested && !defender) refuse("defender", "A contested roll needs a defender");
  if (!contested && defender) refuse("defender", "Only a contested roll has a defender");
  return { actor, defender, succeeded: goesAhead(reason(actor, defender)) };
}

function scored(roller: unknown, place: string): Score {
  const {
    draw,
    modifier = 0,
    subtract = 0,
  } = fields(roller, place, ["draw", "modifier", "subtract"]);
  return score(
    drawn(parseDraw(draw, `${place}.draw`)),
    whole(modifier, `${place}.modifier`, -RATING_LIMIT, RATING_LIMIT),
    whole(subtract, `${place}.subtract`, -RATING_LIMIT, RATING_LIMIT),
    DEFAULT_RULES.bands,
  );
}

function parseDraw(draw: unknown, place: string): Draw {
  const method = oneOf(fields(draw, place).method, `${place}.method`, METHODS);
  const only = (...names: string[]) => fields(draw, place, ["method", ...names]);
  switch (method) {
    case "stopwatch":
      return { method, ms: whole(only("ms").ms, `${place}.ms`, 0, Number.MAX_SAFE_INTEGER) };
    case "card": {
      const { rank, suit } = only("rank", "suit");
      return {
        method,
        rank: oneOf(rank, `${place}.rank`, RANKS),
        suit: suit == null ? null : oneOf(suit, `${place}.suit`, SUITS),
      };
    }
    case "fingers": {
      const { hands } = only("hands");
      if (!Array.isArray(hands) || hands.length !== 2) refuse(`${place}.hands`, "Give two hands");
      return { method, hands: hands.map((hand) => whole(hand, `${place}.hands`, 0, 10)) };
    }
    case "die":
      return { method, face: whole(only("face").face, `${place}.face`, 0, 10) };
  }
}

function fields(value: unknown, place: string, known?: string[]): Record<string, unknown> {
  if (typeof value !== "object" || !value || Array.isArray(value)) refuse(place, "Give an object");
  const stray = known && Object.keys(value).find((name) => !known.includes(name));
  if (stray !== undefined) refuse(place, `There is no field called '${stray}'`);
  return value as Record<string, unknown>;
}

function whole(value: unknown, place: string, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  refuse(place, `Give a whole number from ${least} to ${most}`);
}

function oneOf<T>(value: unknown, place: string, choices: readonly T[]): T {
  return (
    choices.find((choice) => choice === value) ?? refuse(place, `Give one of ${choices.join(", ")}`)
  );
}

function refuse(place: string, cause: string): never {
  throw new Refusal("malformed", `${place}: ${cause}.`);
}
