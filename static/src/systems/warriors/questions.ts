// The questions that `fieldapp resolve` answers. The app asks none: tests put them to both sides.
import { Refusal } from "../../game/refusal";
import { RATING_LIMIT } from "../../game/sheet";
import { sum } from "./dice";
import { addedBy, clash, outcomeOf } from "./effort";

const ACTIONS = ["overcome", "create-advantage", "attack", "defend"];

function refuse(cause: string): never {
  throw new Refusal("malformed", cause);
}

function fields(value: unknown, ...names: string[]): Record<string, unknown> {
  if (typeof value !== "object" || !value || Array.isArray(value)) refuse("Not an object.");
  if (Object.keys(value).some((key) => !names.includes(key))) refuse("An unknown field.");
  return value as Record<string, unknown>;
}

function whole(value: unknown, least = -RATING_LIMIT, most = RATING_LIMIT): number {
  const fits = typeof value === "number" && Number.isInteger(value);
  return fits && value >= least && value <= most ? value : refuse("Not a figure in range.");
}

function list(value: unknown): unknown[] {
  return Array.isArray(value) && value.length <= 100 ? value : refuse("Not a list.");
}

function oneOf<const T>(value: unknown, choices: readonly T[]): T {
  return choices.find((choice) => choice === value) ?? refuse("Not one of the choices.");
}

function diceIn(value: unknown): number[] | null {
  if (value == null) return null;
  const dice = list(value).map((die) => whole(die, -1, 1));
  return dice.length === 4 ? dice : refuse("Not four dice.");
}

function invokeIn(value: unknown) {
  const given = fields(value, "aspect", "pay", "effect", "dice");
  const aspect = typeof given.aspect === "string" && given.aspect.trim().replace(/\s+/g, " ");
  if (!aspect || [...aspect].length > 200) refuse("Not an aspect.");
  const effect = oneOf(given.effect, ["bonus", "reroll", "raise"]);
  const dice = diceIn(given.dice);
  if ((effect === "reroll") !== (dice !== null)) refuse("Only a reroll has dice of its own.");
  return { aspect: aspect.normalize(), pay: oneOf(given.pay, ["grace", "free"]), effect, dice };
}

function sideIn(value: unknown, acting: boolean) {
  const given = fields(value, "difficulty", "dice", "skill", "grace", "stunts", "invokes");
  const { difficulty, skill, grace = 0, stunts: listed = [], invokes: invoked = [] } = given;
  const dice = diceIn(given.dice);
  const rolls = difficulty == null;
  if (rolls ? !dice : acting || dice || skill != null) refuse("Give dice, or else a difficulty.");
  const stunts = list(listed).map((stunt) => {
    const { bonus = 0, cost = 0 } = fields(stunt, "bonus", "cost");
    return { bonus: whole(bonus), cost: whole(cost, 0) };
  });
  const invokes = list(invoked).map(invokeIn);
  invokes.forEach((invoke, place) => {
    if (invoke.dice && !rolls) refuse("A difficulty has no dice to reroll.");
    if (invoke.effect === "raise" && acting) refuse("Only the opposition raises the difficulty.");
    const reason = clash(invokes.slice(0, place), invoke, false);
    if (reason) refuse(reason);
  });
  const paid = invokes.filter(({ pay }) => pay === "grace").length;
  const cost = paid + sum(stunts.map((stunt) => stunt.cost));
  if (cost > whole(grace, 0)) refuse("Not enough Grace.");
  const last = invokes.filter((invoke) => invoke.dice).at(-1)?.dice ?? dice ?? [];
  const added = sum(stunts.map(({ bonus }) => bonus)) + addedBy(invokes);
  return { cost, effort: whole(rolls ? skill : difficulty) + sum(last) + added };
}

export function resolve(question: unknown) {
  const { action, actor, opposition } = fields(question, "action", "actor", "opposition");
  oneOf(action, ACTIONS);
  const [{ effort, cost }, { effort: target }] = [sideIn(actor, true), sideIn(opposition, false)];
  const shifts = effort - target;
  return { effort, target, shifts, outcome: outcomeOf(shifts), grace_spent: cost };
}
