// What this system's actions look like until the server answers them.
import type { CovenantBidMade, CovenantFigure, CovenantLaid, Event } from "../../api";
import { type Game, UNSENT } from "../../game/game";
import { answerAsk } from "../../game/overlay/calls";
import { movePool } from "../../game/overlay/characters";
import { putPiece } from "../../game/pieces";
import { judge } from "./bids";
import { DISCIPLINE, lose, type Period } from "./discipline";
import { after, betweenScenes } from "./figures";
import { mergedLayout } from "./layouts";
import { areaAt } from "./scenes";
import {
  disciplineOf,
  FIGURE,
  figureOf,
  figuresOf,
  rulesOf,
  SCENE,
  SET_ASIDE,
  sceneOf,
} from "./state";

const OUTLAST_A_SCENE = ["mode", "drowning", "falling"];

export function layOver(game: Game, event: Event): void {
  const [{ action }, scene] = [event, sceneOf(game)];
  const isOver = (id: string | null) => id !== null && id !== scene?.id;
  switch (action.type) {
    case "covenant.bid":
      onBid(game, action, event, isOver(action.scene));
      break;
    case "covenant.changed": {
      const late = isOver(action.scene);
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

function onBid(game: Game, action: CovenantBidMade, { at, number }: Event, late: boolean): void {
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
  });
  game.unsent.add(roll);
  answerAsk(game, action.ask, character, roll);
  const period = rules.house.cost_lasts;
  if (late) {
    // A cost that lasted for that scene has already come back.
    if (period !== "scene") charge(game, character, period, outcome.cost);
    return;
  }
  const before = figureOf(game, character, action.round);
  const figure = after(before, action, outcome);
  if (action.round < before.round) {
    // The FM has dealt with them in a later round, whose movement this does not use up.
    if (action.round === before.round - 1) figure.went_before += figure.went - before.went;
    figure.went = before.went;
    figure.stopped = before.stopped;
  }
  put(game, figure);
  charge(game, character, period, outcome.cost);
  const taken = figuresOf(game).find((one) => one.character === passenger);
  if (taken?.area === start && !taken.hidden && outcome.areas) {
    put(game, { ...taken, area: figure.area });
  }
}

function put(game: Game, figure: CovenantFigure): void {
  putPiece(game, FIGURE + figure.character, figure);
}

function charge(game: Game, id: string, period: Period, amount: number): void {
  const pool = disciplineOf(game, id);
  const [figure, taken] = lose(figureOf(game, id, 1), pool, period, amount);
  if (taken && !pool) return;
  put(game, figure);
  if (taken) movePool(game, id, DISCIPLINE, -taken);
}
