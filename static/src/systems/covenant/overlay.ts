// What this system's actions look like until the server answers them.
import type { CovenantBidMade, CovenantLaid, Event } from "../../api";
import { type Game, UNSENT } from "../../game/game";
import { answerAsk } from "../../game/overlay/calls";
import { follow } from "../../game/overlay/consequences";
import { putPiece } from "../../game/pieces";
import { judge } from "./bids";
import { charge, duesOf, put } from "./consequences";
import { betweenScenes } from "./figures";
import { mergedLayout } from "./layouts";
import { areaAt } from "./scenes";
import { figureOf, figuresOf, isOver, rulesOf, SCENE, SET_ASIDE, sceneOf } from "./state";

const OUTLAST_A_SCENE = ["mode", "drowning", "falling"];

export function layOver(game: Game, event: Event): void {
  const [{ action }, scene] = [event, sceneOf(game)];
  switch (action.type) {
    case "covenant.bid":
      onBid(game, action, event);
      break;
    case "covenant.changed": {
      const late = isOver(game, action.scene);
      const changes = Object.entries(action.change).filter(
        ([key, value]) => value !== null && (!late || OUTLAST_A_SCENE.includes(key)),
      );
      const figure = figureOf(game, action.character, late ? 1 : action.round);
      put(game, { ...figure, ...Object.fromEntries(changes) });
      break;
    }
    case "covenant.lost":
      charge(game, action.character, action.period, action.amount);
      break;
    case "covenant.laid":
      onLaid(game, action);
      break;
    case "covenant.round":
      if (scene?.id !== action.scene) break;
      putPiece(game, SCENE, { ...scene, round: Math.max(scene.round, action.round) });
      break;
    case "covenant.ended": {
      // A scene that began meanwhile goes on.
      const goesOn = scene && scene.id !== action.scene;
      if (!goesOn) for (const name of [SCENE, SET_ASIDE]) putPiece(game, name, null);
      for (const figure of figuresOf(game)) {
        if (!goesOn) {
          put(game, betweenScenes(figure));
          charge(game, figure.character, "scene", -figure.lost_scene);
        }
        if (action.period === "chapter") {
          charge(game, figure.character, "chapter", -figure.lost_chapter);
        }
      }
    }
  }
}

/** A new layout keeps the round. A new scene finds everyone off its map. */
function onLaid(game: Game, { scene: mine, was }: CovenantLaid): void {
  const running = sceneOf(game);
  const same = running?.id === mine.id ? running : undefined;
  const [scene, overwrote] =
    same && was
      ? mergedLayout(was, mine, same)
      : [mine, mine.edition !== (same && same.edition + 1)];
  if (running && overwrote) putPiece(game, SET_ASIDE, running);
  for (const figure of figuresOf(game)) {
    if (running && !same) put(game, betweenScenes(figure));
    else if (!(same && areaAt(scene, figure.area))) put(game, { ...figure, area: 0 });
  }
  putPiece(game, SCENE, same ? { ...scene, edition: same.edition + 1, round: same.round } : scene);
}

function onBid(game: Game, action: CovenantBidMade, { at, number }: Event): void {
  const { roll, character, bid, factors, scene, start, path, passenger, stages } = action;
  const rules = rulesOf(game);
  const outcome = judge(bid, factors, rules);
  game.records.put({
    kind: "roll",
    id: roll,
    position: UNSENT + number,
    at,
    state: "settled",
    terms: { bid, factors, scene, start, path, passenger, stages },
    actor: { character, is_in: false, relayed: false, traits: null, pools: null },
    target: null,
    outcome,
    trust: null,
    disputes: [],
    rulings: [],
    rivals: [],
    group: [],
    consequences: [],
  });
  game.unsent.add(roll);
  answerAsk(game, action.ask, character, roll);
  if (!isOver(game, scene)) put(game, figureOf(game, character, action.round));
  follow(game, roll, duesOf(game, action));
}
