// What a roll costs and earns. After each move, only the change in those amounts is applied.
import type { WarriorsAbsorb, WarriorsAspect, WarriorsFailure, WarriorsMark } from "../../api";
import type { Due } from "../../game/overlay/consequences";
import { TAKEN_OUT } from "./character";
import { sum } from "./dice";
import { STYLE } from "./effort";
import { ofKind } from "./moves";
import type { Standing } from "./standing";

export function succeeds({ terms, shifts }: Standing): boolean {
  const tieWillDo = terms.action === "overcome" || terms.action === "defend" || terms.known;
  return shifts > 0 || (shifts === 0 && tieWillDo);
}

/** The result that a ruling gives in its place: the narrowest success or failure. */
export function overturned(now: Standing): Standing {
  const shifts = succeeds(now) ? -1 : 1;
  return { ...now, shifts, effort: now.target + shifts };
}

/** The forms that a failure takes. The first choice stands, until a storyteller corrects it. */
export function formsOf({ shifts, moves }: Standing): WarriorsFailure["forms"] {
  return (shifts < 0 && ofKind(moves, "failure")[0]?.forms) || [];
}

export function mayTrade({ terms, shifts }: Standing): boolean {
  return terms.action === "attack" && shifts >= STYLE;
}

/** The moves by which a shift is being traded for a boost. */
export function trades(now: Standing) {
  const retracted = ofKind(now.moves, "retract").map(({ invoke }) => invoke);
  return ofKind(now.moves, "trade").filter(({ id }) => mayTrade(now) && !retracted.includes(id));
}

export const traded = (now: Standing) => trades(now).length > 0;

/** Who is hit, and for how many shifts. It is whoever defended, even for another target. */
export function hitOf(now: Standing): { on: string | null; shifts: number } | null {
  const { terms, shifts } = now;
  if (terms.action === "attack" && shifts > 0) {
    return { on: now.defender, shifts: shifts - Number(traded(now)) };
  }
  return formsOf(now).includes("hit") ? { on: terms.actor, shifts: -shifts } : null;
}

/** What a final result puts on the scene. */
export function gains(roll: string, now: Standing): WarriorsAspect[] {
  const { terms, shifts, defender } = now;
  const { actor, action, aim } = terms;
  const found: WarriorsAspect[] = [];
  if (!now.final) return found;
  const stem = roll.slice(0, 7);
  const held = (holder: string | null) => ({
    holder,
    against: holder === actor ? defender : actor,
  });
  const aspect = (holder: string | null, free: number) =>
    found.push({
      id: `${stem}a`,
      name: aim ?? "",
      owner: terms.target,
      free,
      boost: false,
      ...held(holder),
    });
  const name = (shifts === 0 && aim) || "Boost";
  const boost = (holder: string | null) =>
    found.push({ id: `${stem}b`, name, owner: null, free: 1, boost: true, ...held(holder) });

  if (action === "create-advantage") {
    if (shifts > 0 || (shifts === 0 && terms.known)) aspect(actor, shifts >= STYLE ? 2 : 1);
    else if (shifts === 0) boost(actor);
    else if (formsOf(now).includes("cost")) aspect(defender, defender ? 1 : 0);
  } else if (action === "attack" ? shifts === 0 || traded(now) : shifts >= STYLE) boost(actor);
  if (shifts <= -STYLE && now.rolls.opposition) boost(defender);
  return found;
}

/** The first by each side. Both can have one, since an overturn moves the hit. */
export function absorbs({ moves, terms, corrected }: Standing): WarriorsAbsorb[] {
  const spared = corrected && !ofKind(moves, "failure")[0]?.forms.includes("hit");
  const taken = ofKind(moves, "absorb").filter(({ by }) => !(spared && by === terms.actor));
  const side = ({ by }: WarriorsAbsorb) => by === terms.actor;
  return taken.filter((move) => taken.find((one) => side(one) === side(move)) === move);
}

/** How the hit of this result was absorbed, if it has been. */
export function absorbedIn(now: Standing): WarriorsAbsorb | undefined {
  return absorbs(now).find(({ by }) => (by === now.terms.actor) !== succeeds(now));
}

/** A move that is known only from a scan touches no sheet, until its own phone sends it. */
function dues(roll: string, now: Standing): Due[] {
  const found: Due[] = [];
  const { scene, actor } = now.terms;
  const mark = (
    id: string,
    when: Due["when"],
    what: WarriorsMark["what"],
    to: string | null,
    by: number,
    name = "",
  ) =>
    to &&
    by &&
    found.push({ id: `${id}:${what}`, when, change: { kind: "mark", scene, what, to, by, name } });
  if (now.abandoned) return found;
  for (const { id, by, via, stunts } of Object.values(now.rolls)) {
    if (via !== "scanned") mark(id, "either", "grace", by, -sum(stunts.map(({ cost }) => cost)));
  }
  for (const { id, by, via, source, side, owner, aspect } of now.invokes) {
    mark(id, "either", "spent", source, 1, aspect);
    if (source || via === "scanned") continue;
    mark(id, "either", "grace", by, -1, aspect);
    const foe = side === "actor" ? now.defender : actor;
    if (owner === foe && by !== foe) mark(id, "either", "owed", foe, 1, aspect);
  }
  for (const { id, by, via, stress, conditions, out } of absorbs(now)) {
    if (via === "scanned") continue;
    // The actor absorbs a failure, and the other side a success.
    const when = now.final && (by === actor) === succeeds(now) ? "overturned" : "rolled";
    mark(id, when, "stress", by, -stress);
    for (const [place, name] of conditions.entries())
      mark(`${id}:${place}`, when, "condition", by, 1, name);
    mark(id, when, "out", by, Number(out), TAKEN_OUT);
  }
  for (const when of ["rolled", "overturned"] as const) {
    for (const aspect of gains(roll, when === "rolled" ? now : overturned(now))) {
      const id = `${when}:${aspect.boost ? "boost" : "aspect"}`;
      const known = now.terms.known && !aspect.boost;
      found.push({ id, when, change: { kind: "gain", scene, aspect, known } });
    }
  }
  return found;
}

/** What new moves make due, and what they withdraw. */
export function difference(roll: string, before: Standing, after: Standing): [Due[], Due[]] {
  const [was, now] = [dues(roll, before), dues(roll, after)];
  const only = (these: Due[], others: Due[]) =>
    these.filter(({ id }) => !others.some((other) => other.id === id));
  return [only(now, was), only(was, now)];
}
