// What a roll costs and earns. After each move, only the change in those amounts is applied.
import type { WarriorsAspect, WarriorsFailure } from "../../api";
import { sum } from "./dice";
import { STYLE } from "./effort";
import { ofKind } from "./moves";
import type { Standing } from "./standing";

/** An amount that is owed. `to` is a character, or the aspect whose free invoke was `spent`. */
export interface Due {
  what: "grace" | "stress" | "condition" | "owed" | "spent";
  to: string;
  by: number;
  name: string;
}

/** The forms that a failure takes. If several were chosen, the first choice stands. */
export function formsOf({ shifts, moves }: Standing): WarriorsFailure["forms"] {
  return (shifts < 0 && ofKind(moves, "failure")[0]?.forms) || [];
}

export function mayTrade({ terms, shifts }: Standing): boolean {
  return terms.action === "attack" && shifts >= STYLE;
}

export const traded = (now: Standing) => mayTrade(now) && ofKind(now.moves, "trade").length > 0;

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
  const aspect = (holder: string | null, free: number) =>
    found.push({
      id: `${stem}a`,
      name: aim ?? "",
      owner: terms.target,
      holder,
      free,
      boost: false,
    });
  const name = (shifts === 0 && aim) || "Boost";
  const boost = (holder: string | null) =>
    found.push({ id: `${stem}b`, name, owner: null, holder, free: 1, boost: true });

  if (action === "create-advantage") {
    if (shifts > 0 || (shifts === 0 && terms.known)) aspect(actor, shifts >= STYLE ? 2 : 1);
    else if (shifts === 0) boost(actor);
    else if (formsOf(now).includes("cost")) aspect(defender, defender ? 1 : 0);
  } else if (action === "attack" ? shifts === 0 || traded(now) : shifts >= STYLE) boost(actor);
  if (shifts <= -STYLE && now.rolls.opposition) boost(defender);
  return found;
}

/**
 * All that a roll owes so far. A move known only from a scan is left out until its maker's phone
 * sends it.
 */
function ledger(now: Standing): Map<string, Due> {
  const dues = new Map<string, Due>();
  const due = (key: string, what: Due["what"], to: string | null, by: number, name = "") =>
    to && by && dues.set(key, { what, to, by, name });
  if (now.abandoned) return dues;
  for (const { id, by, via, stunts } of Object.values(now.rolls)) {
    if (via !== "scanned") due(id, "grace", by, -sum(stunts.map(({ cost }) => cost)));
  }
  for (const { id, by, via, source, side, owner } of now.invokes) {
    due(id, "spent", source, 1);
    if (source || via === "scanned") continue;
    due(id, "grace", by, -1);
    const foe = side === "actor" ? now.defender : now.terms.actor;
    if (owner === foe && by !== foe) due(`${id} owed`, "owed", foe, 1);
  }
  const [taken] = ofKind(now.moves, "absorb");
  if (taken && taken.via !== "scanned") {
    due(taken.id, "stress", taken.by, -taken.stress);
    for (const name of taken.conditions) due(`${taken.id} ${name}`, "condition", taken.by, 1, name);
  }
  return dues;
}

export function difference(before: Standing, after: Standing): Due[] {
  const only = (one: Standing, other: Standing) => {
    const others = ledger(other);
    return [...ledger(one)].flatMap(([key, due]) => (others.has(key) ? [] : due));
  };
  return [...only(before, after).map((due) => ({ ...due, by: -due.by })), ...only(after, before)];
}
