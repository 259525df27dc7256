import type { Attempt, Event, Party, Terms } from "../../api";
import { change, type Game, UNSENT } from "../../game/game";
import { movePool } from "../../game/overlay/characters";
import { fixTerms, trust } from "./challenge";
import type { Scanned } from "./slips";
import type { Roll } from "./state";
import { groupOf, rollsOf, rulesOf } from "./state";

const isIn = <P extends Party | null>(party: P): P => party && { ...party, is_in: true };

export function onRolls(game: Game, event: Event): void {
  const { action } = event;
  const update = (changes: (roll: Roll) => Partial<Roll>) =>
    "roll" in action && change(game, "roll", action.roll ?? "", (roll) => changes(roll as Roll));
  // The first verdict to reach the server stands.
  const settle = (changes: (roll: Roll) => Partial<Roll>) =>
    update((roll) => (roll.outcome ? {} : { state: "settled", ...changes(roll) }));

  switch (action.type) {
    case "roll.made":
      begin(game, event, action.roll, action.character, null, action.attempt);
      settle((roll) => {
        pay(game, roll);
        return {
          actor: isIn(roll.actor),
          outcome: action.seen,
          trust: trust([action.part], false),
        };
      });
      break;
    case "challenge.opened": {
      const aims = [action, ...action.also];
      const group = aims.length > 1 ? aims.map(({ roll }) => roll) : [];
      for (const { roll, target } of aims) {
        begin(game, event, roll, action.character, target, action.attempt);
        change(game, "roll", roll, () => ({ group }));
      }
      break;
    }
    case "challenge.drawn": {
      const roll = rollsOf(game).get(action.roll);
      if (!roll) break;
      const group = groupOf(game, roll);
      if (!group.some(({ actor }) => actor.is_in && !actor.relayed)) pay(game, roll);
      for (const { id } of rulesOf(game).roll_for_each ? [roll] : group) {
        change(game, "roll", id, ({ actor }) => ({ actor: { ...isIn(actor), relayed: false } }));
      }
      break;
    }
    case "challenge.answered":
      update(({ target }) => ({ target: isIn(target) }));
      break;
    case "challenge.scanned":
      begin(game, event, action.roll, action.actor, action.character, action.attempt);
      settle(({ actor, target }) => ({
        actor: isIn(actor),
        target: isIn(target),
        outcome: action.seen,
        trust: trust([action.actor_part, ...(action.part ? [action.part] : [])], false),
      }));
      break;
    case "challenge.heard":
      settle(() => ({ outcome: action.seen }));
      break;
    case "challenge.shared":
      update(({ target }) => ({ target: target && { ...isIn(target), relayed: true } }));
      if (action.seen) settle(() => ({ outcome: action.seen, trust: "by-hand" }));
      break;
    case "challenge.abandoned":
      update(({ state }) => (state === "open" ? { state: "abandoned" } : {}));
      break;
  }
}

/** A scanned challenge is on no server and in no outbox until it is answered. */
export function onOpening(game: Game, { roll, actor, target, terms }: Scanned): void {
  begin(game, { number: 0, at: Date.now() }, roll, actor, target, terms);
  change(game, "roll", roll, (known) =>
    known.outcome ? {} : { state: "open", actor: isIn(known.actor) },
  );
}

function begin(
  game: Game,
  { number, at }: Pick<Event, "number" | "at">,
  id: string,
  actor: string,
  target: string | null,
  attempt: Attempt | Terms,
): void {
  if (rollsOf(game).has(id)) return;
  const party = (character: string): Party => {
    return { character, is_in: false, relayed: false, traits: null, pools: null };
  };
  game.records.put({
    kind: "roll",
    id,
    position: UNSENT + number,
    at,
    state: "open",
    terms: "trait" in attempt ? fixTerms(attempt, rulesOf(game)) : attempt,
    actor: party(actor),
    target: target ? party(target) : null,
    outcome: null,
    trust: null,
    disputes: [],
    rulings: [],
    rivals: [],
    group: [],
  });
}

function pay(game: Game, { actor, terms }: Roll): void {
  const { cost } = terms.power;
  if (cost) movePool(game, actor.character, cost.pool, -cost.amount);
}
