// What the three scanned codes hold. Each fits the 116 bytes that 200 characters leave room for.
import type { Attempt, Defence, Outcome, Part, Terms, Working } from "../../api";
import { type Reader, Writer } from "../../game/codes/bytes";
import { TRAIT_ALONE } from "./challenge";
import { type Draw, METHODS, RANKS, SUITS } from "./draws";

/** The actor's input. `bonus` is their traits and effects, added up. */
export interface Opening {
  type: "opening";
  roll: string;
  actor: string;
  target: string;
  attempt: Attempt;
  sheet: string;
  part: Part;
  bonus: number;
}

/** The defender's answer: all that the actor's phone needs to show its own side of the outcome. */
export interface Reply extends Pick<Outcome, "kind" | "succeeded" | "reason" | "defence"> {
  type: "reply";
  roll: string;
  lent: number;
  successes: number | null;
}

export interface Told extends Pick<Working, "draw" | "by_hand" | "modifier" | "successes"> {
  subtracted: number | null;
}

/** A roll as far as one phone knows it, for a storyteller. */
export interface Receipt extends Pick<Outcome, "kind" | "succeeded" | "defence"> {
  type: "receipt";
  roll: string;
  actor: string;
  target: string | null;
  attempt: Attempt;
  told: { actor: Told | null; defender: Told | null };
}

export type Message = Opening | Reply | Receipt;

const TYPES = ["opening", "reply", "receipt"] as const;
const KINDS = ["uncontested", "contested", "relented"] as const;
const REASONS = [null, "success", "no-success", "more", "draw", "fewer"] as const;
const WAYS = [null, ...METHODS, "pick"] as const;
const ANY_SUIT = [null, ...SUITS] as const;

export function attemptOf({ power, situational }: Terms): Attempt {
  if (power.id !== TRAIT_ALONE) return { power: power.id, trait: null, situational };
  return { power: null, trait: power.adds[0] ?? null, situational };
}

export function write(message: Message): Writer {
  const out = new Writer().choice(TYPES, message.type).id(message.roll);
  if (message.type === "reply") {
    out.choice(KINDS, message.kind).flag(message.succeeded).choice(REASONS, message.reason);
    writeDefence(out, message.defence, 28);
    return out.number(message.lent).number(message.successes);
  }
  const { power, trait, situational } = message.attempt;
  out.id(message.actor).id(message.target).id(power);
  out.text(trait, message.type === "opening" ? 48 : 19).number(situational);
  if (message.type === "opening") {
    writeDraw(out, message.part.draw);
    const { lent, by_hand } = message.part;
    return out.number(lent).flag(by_hand).digest(message.sheet).number(message.bonus);
  }
  out.choice(KINDS, message.kind).flag(message.succeeded);
  // A roll of a power leaves out the defending traits, since the power names them.
  writeDefence(
    out,
    power ? message.defence && { ...message.defence, traits: [] } : message.defence,
    19,
  );
  for (const told of [message.told.actor, message.told.defender]) {
    writeDraw(out, told?.draw ?? null);
    if (!told) continue;
    out.flag(told.by_hand).number(told.modifier).number(told.subtracted).number(told.successes);
  }
  return out;
}

// The properties below are read in the order in which they are listed.
export function read(from: Reader): Message {
  const [type, roll] = [from.choice(TYPES), from.id()];
  if (type === "reply") {
    return {
      type,
      roll,
      kind: from.choice(KINDS),
      succeeded: from.flag(),
      reason: from.choice(REASONS),
      defence: readDefence(from),
      lent: from.number(),
      successes: from.numberOrNull(),
    };
  }
  const [actor, target] = [from.id(), from.id()];
  const attempt = { power: from.id() || null, trait: from.text(), situational: from.number() };
  if (type === "opening") {
    const input = { draw: readDraw(from), lent: from.number(), by_hand: from.flag() };
    const part = { ...input, effects: [], trait: null, situational: 0 };
    return { type, roll, actor, target, attempt, part, sheet: from.digest(), bonus: from.number() };
  }
  return {
    type,
    roll,
    actor,
    target: target || null,
    attempt,
    kind: from.choice(KINDS),
    succeeded: from.flag(),
    defence: readDefence(from),
    told: { actor: readTold(from), defender: readTold(from) },
  };
}

function writeDefence(out: Writer, defence: Defence | null, room: number): void {
  out.number(defence?.traits.length ?? null);
  for (const trait of defence?.traits ?? []) out.text(trait, room);
  if (defence) out.number(defence.situational);
}

function readDefence(from: Reader): Defence | null {
  const length = from.numberOrNull();
  if (length === null) return null;
  return { traits: Array.from({ length }, () => from.text() ?? ""), situational: from.number() };
}

function readTold(from: Reader): Told | null {
  const draw = readDraw(from) as Draw | null;
  return (
    draw && {
      draw,
      by_hand: from.flag(),
      modifier: from.number(),
      subtracted: from.numberOrNull(),
      successes: from.numberOrNull(),
    }
  );
}

function writeDraw(out: Writer, draw: Part["draw"]): void {
  out.choice(WAYS, draw?.method ?? null);
  if (draw?.method === "stopwatch") out.number(draw.ms);
  if (draw?.method === "card") out.choice(RANKS, draw.rank).choice(ANY_SUIT, draw.suit);
  if (draw?.method === "fingers") for (const hand of draw.hands) out.number(hand);
  if (draw?.method === "die") out.number(draw.face);
  if (draw?.method === "pick") out.number(draw.hand);
}

function readDraw(from: Reader): Part["draw"] {
  const method = from.choice(WAYS);
  switch (method) {
    case "stopwatch":
      return { method, ms: from.number() };
    case "card":
      return { method, rank: from.choice(RANKS), suit: from.choice(ANY_SUIT) };
    case "fingers":
      return { method, hands: [from.number(), from.number()] };
    case "die":
      return { method, face: from.number() };
    case "pick":
      return { method, hand: from.number() };
    case null:
      return null;
  }
}
