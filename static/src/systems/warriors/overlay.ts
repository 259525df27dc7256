// What this system's actions look like until the server answers them.
import type {
  Event,
  WarriorsOffered,
  WarriorsPlayed,
  WarriorsReplied,
  WarriorsScene,
} from "../../api";
import { type Game, isStaff, UNSENT } from "../../game/game";
import { answerAsk } from "../../game/overlay/calls";
import { follow } from "../../game/overlay/consequences";
import { putPiece } from "../../game/pieces";
import { difference } from "./aftermath";
import { poolOf, withCondition, withPoolMoved } from "./character";
import { move, putScene, revise, withoutAspect } from "./consequences";
import { type Exchange, peopleIn, unknownTo } from "./moves";
import { outcomeIn } from "./record";
import { type Standing, standing } from "./standing";
import { AT_LARGE, blankScene, compelsOf, exchangeOf, rulesOf, sceneById, sceneOf } from "./state";

export function layOver(game: Game, event: Event): void {
  const { action, at } = event;
  // What this phone knows of a scene is kept, since it may hold what the storyteller's does not.
  const enter = (seen: WarriorsScene, cast: string[]) => {
    const scene = sceneById(game, seen.id) ?? { ...seen, began: at };
    const fresh = seen.aspects.filter(({ id }) => !scene.aspects.some((one) => one.id === id));
    const aspects = [...scene.aspects, ...fresh];
    const everyone = [...new Set([...scene.cast, ...cast])];
    putScene(game, { ...scene, name: seen.name, aspects, cast: everyone }, at);
  };
  switch (action.type) {
    case "warriors.played":
      played(game, event, action);
      break;
    case "warriors.framed": {
      const { scene: id, name, cast } = action;
      enter({ ...blankScene(id), name }, cast);
      break;
    }
    case "warriors.entered":
      enter(action.seen, [action.character]);
      break;
    case "warriors.placed": {
      const { aspect, gone } = action;
      const scene = sceneById(game, action.scene);
      const others = scene?.aspects.filter(({ id }) => id !== aspect.id) ?? [];
      if (!scene) break;
      putScene(
        game,
        gone ? withoutAspect(scene, aspect.id) : { ...scene, aspects: [...others, aspect] },
        at,
      );
      break;
    }
    case "warriors.ended": {
      const scene = sceneById(game, action.scene);
      for (const character of scene?.cast ?? []) {
        revise(game, character, (sheet) => {
          if (action.scene === AT_LARGE && sceneOf(game, character).id !== AT_LARGE) return sheet;
          const stress = poolOf(sheet, "stress", rulesOf(game));
          const marked = stress.max - stress.current;
          return marked > 0 ? withPoolMoved(sheet, stress, marked) : sheet;
        });
        move(game, character, "grace", scene?.owed[character] ?? 0);
      }
      putPiece(game, `scene:${action.scene}`, null);
      break;
    }
    case "warriors.offered":
    case "warriors.replied":
      compelled(game, at, action);
  }
}

/** The first reply stands. A player holds a compel only until they have replied. */
function compelled(game: Game, at: number, action: WarriorsOffered | WarriorsReplied): void {
  const { offer } = action;
  const known = compelsOf(game).find((compel) => compel.offer.id === offer.id);
  if (known?.reply) return;
  const reply = "reply" in action ? action.reply : null;
  const gone = "withdrawn" in action ? action.withdrawn : !isStaff(game);
  const compel = { kind: "compel", offer, at, ...known, reply, withdrawn: false } as const;
  putPiece(game, `compel:${offer.id}`, gone ? null : compel);
  if (reply) move(game, offer.character, "grace", reply.accepted ? 1 : -1);
  if (!reply?.accepted) return;
  move(game, offer.character, "conscience", -reply.stress);
  for (const name of reply.conditions) take(game, offer.character, name);
}

function played(game: Game, { at, number }: Event, action: WarriorsPlayed): void {
  const { roll: id, terms, ask } = action;
  const old: Exchange = exchangeOf(game, id) ?? { kind: "exchange", id, terms, moves: [] };
  const exchange = { ...old, moves: [...old.moves, ...unknownTo(old.moves, action.moves)] };
  // An ally's copy of a roll goes when its scene ends, and a later move alone is no roll.
  if (exchange.moves[0]?.kind !== "roll") return;
  const [before, now] = [standing(old), standing(exchange)];

  const scene = sceneById(game, terms.scene);
  if (scene) {
    const cast = [...new Set([...scene.cast, ...(peopleIn(exchange) as string[])])];
    putScene(game, { ...scene, cast }, at);
  }
  putRoll(game, { at, number }, exchange, now);
  follow(game, id, ...difference(id, before, now));
  answerAsk(game, ask, terms.actor, id);
}

function putRoll(
  game: Game,
  { at, number }: Pick<Event, "at" | "number">,
  exchange: Exchange,
  now: Standing,
): void {
  const { id, terms } = exchange;
  const held = (character: string | null) => game.records.of("character").has(character ?? "");
  if (!(isStaff(game) || held(terms.actor) || held(terms.target))) {
    putPiece(game, `roll:${id}`, exchange);
    return;
  }
  const party = (character: string) => ({
    character,
    is_in: false,
    relayed: false,
    traits: null,
    pools: null,
  });
  const byHand = now.moves.some(
    (move) => move.via === "hand" || ("draw" in move && move.draw?.method === "dice"),
  );
  game.unsent.add(id);
  game.records.put({
    ...{ kind: "roll", id, position: UNSENT + number, at },
    ...{ actor: party(terms.actor), target: terms.target ? party(terms.target) : null },
    ...{ disputes: [], rulings: [], rivals: [], group: [], consequences: [] },
    ...game.records.of("roll").get(id),
    terms: exchange,
    state: now.final ? "settled" : now.abandoned ? "abandoned" : "open",
    outcome: outcomeIn(now),
    trust: byHand ? "by-hand" : "on-phone",
  });
}

function take(game: Game, character: string, condition: string): void {
  revise(game, character, (sheet) => withCondition(sheet, condition));
}
