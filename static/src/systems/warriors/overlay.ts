// What this system's actions look like until the server answers them.
import type {
  Event,
  Sheet,
  WarriorsOffered,
  WarriorsPlayed,
  WarriorsReplied,
  WarriorsScene,
} from "../../api";
import { change, type Game, isStaff, UNSENT } from "../../game/game";
import { answerAsk } from "../../game/overlay/calls";
import { putPiece } from "../../game/pieces";
import { difference, gains } from "./aftermath";
import { poolOf, type Track, withCondition, withPoolMoved } from "./character";
import { type Exchange, peopleIn, unknownTo } from "./moves";
import { outcomeIn } from "./record";
import { standing } from "./standing";
import { AT_LARGE, blankScene, compelsOf, exchangeOf, rulesOf, sceneById, sceneOf } from "./state";

export function layOver(game: Game, event: Event): void {
  const { action, at } = event;
  // What this phone knows of a scene is kept, since it may hold what the storyteller's does not.
  const enter = (seen: WarriorsScene, cast: string[]) => {
    const scene = sceneById(game, seen.id) ?? { ...seen, began: at };
    const fresh = seen.aspects.filter(({ id }) => !scene.aspects.some((one) => one.id === id));
    const aspects = [...scene.aspects, ...fresh];
    putScene(game, at, {
      ...scene,
      name: seen.name,
      aspects,
      cast: [...new Set([...scene.cast, ...cast])],
    });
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
      const spent = gone ? { ...scene.spent, [aspect.id]: 0 } : scene.spent;
      putScene(game, at, { ...scene, spent, aspects: gone ? others : [...others, aspect] });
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

  const scene = structuredClone(sceneById(game, terms.scene));
  // Everyone in a roll is sent its scene until that ends, unless the roll came by a scan.
  const ended = !scene && exchange.moves.every(({ via }) => via !== "scanned");
  for (const { what, to, by, name } of difference(before, now)) {
    if (what === "condition") take(game, to, name);
    else if (what === "grace" || (what === "owed" && ended)) move(game, to, "grace", by);
    else if (what === "stress") move(game, to, what, ended ? 0 : by);
    else if (scene) scene[what][to] = (scene[what][to] ?? 0) + by;
  }
  if (scene) {
    const had = gains(id, before).map((gain) => gain.id);
    scene.aspects.push(...gains(id, now).filter((gain) => !had.includes(gain.id)));
    scene.cast = [...new Set([...scene.cast, ...(peopleIn(exchange) as string[])])];
    putScene(game, at, scene);
  }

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
    ...{ disputes: [], rulings: [], rivals: [], group: [] },
    ...game.records.of("roll").get(id),
    terms: exchange,
    state: now.final ? "settled" : now.abandoned ? "abandoned" : "open",
    outcome: outcomeIn(now),
    trust: byHand ? "by-hand" : "on-phone",
  });
  answerAsk(game, ask, terms.actor, id);
}

/** Players are not told what is owed, nor who else is between scenes. */
function putScene(game: Game, at: number, scene: WarriorsScene): void {
  const left = (counts: Record<string, number>) =>
    Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
  putPiece(game, `scene:${scene.id}`, {
    ...scene,
    began: scene.began || at,
    spent: left(scene.spent),
    owed: isStaff(game) ? left(scene.owed) : {},
    cast: isStaff(game) || scene.id !== AT_LARGE ? scene.cast : [],
  });
}

function revise(game: Game, character: string, revised: (sheet: Sheet) => Sheet): void {
  change(game, "character", character, ({ sheet }) => ({ sheet: revised(sheet) }));
}

function move(game: Game, character: string, track: Track, by: number): void {
  if (!by) return;
  revise(game, character, (sheet) => withPoolMoved(sheet, poolOf(sheet, track, rulesOf(game)), by));
}

function take(game: Game, character: string, condition: string): void {
  revise(game, character, (sheet) => withCondition(sheet, condition));
}
