// What this system's actions look like until the server answers them.
import type { CovenantBidMade, CovenantFigure, Event } from "../../api";
import { change, type Game, UNSENT } from "../../game/game";
import { movePool } from "../../game/overlay/characters";
import { putPiece } from "../../game/pieces";
import { judge } from "./bids";
import { DISCIPLINE, lose, type Period } from "./discipline";
import { after, betweenScenes } from "./figures";
import { areaAt } from "./scenes";
import { disciplineOf, FIGURE, figureOf, figuresOf, rulesOf, SCENE, sceneOf } from "./state";

export function layOver(game: Game, event: Event): void {
  const [{ action }, scene] = [event, sceneOf(game)];
  const isOver = (id: string | null) => id !== null && id !== scene?.id;
  switch (action.type) {
    case "covenant.bid":
      onBid(game, action, event, isOver(action.scene));
      break;
    case "covenant.changed": {
      if (isOver(action.scene)) break;
      const figure = figureOf(game, action.character, action.round);
      put(game, { ...figure, ...(action.change as Partial<CovenantFigure>) });
      break;
    }
    case "covenant.lost":
      charge(game, action.character, action.period, action.amount);
      break;
    case "covenant.laid":
      for (const figure of figuresOf(game)) {
        if (!areaAt(action.scene, figure.area)) put(game, { ...figure, area: 0 });
      }
      putPiece(game, SCENE, action.scene);
      break;
    case "covenant.round":
      if (scene?.id !== action.scene) break;
      putPiece(game, SCENE, { ...scene, round: Math.max(scene.round, action.round) });
      break;
    case "covenant.ended":
      if (scene && scene.id !== action.scene) break;
      putPiece(game, SCENE, null);
      for (const figure of figuresOf(game)) {
        put(game, betweenScenes(figure));
        charge(game, figure.character, "scene", -figure.lost_scene);
        if (action.period === "chapter") {
          charge(game, figure.character, "chapter", -figure.lost_chapter);
        }
      }
  }
}

function onBid(game: Game, action: CovenantBidMade, { at, number }: Event, late: boolean): void {
  const { roll, character, passenger } = action;
  const rules = rulesOf(game);
  const outcome = judge(action.bid, action.factors, rules);
  game.records.put({
    kind: "roll",
    id: roll,
    position: UNSENT + number,
    at,
    state: "settled",
    terms: action,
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
  if (action.ask) {
    change(game, "ask", action.ask, ({ asked }) => ({
      asked: asked.map((one) => (one.character === character ? { character, roll } : one)),
    }));
  }
  if (late) return;
  const figure = after(figureOf(game, character, action.round), action, outcome);
  put(game, figure);
  charge(game, character, rules.house.cost_lasts, outcome.cost);
  const taken = figuresOf(game).find((one) => one.character === passenger);
  if (taken && outcome.areas) put(game, { ...taken, area: figure.area });
}

function put(game: Game, figure: CovenantFigure): void {
  putPiece(game, FIGURE + figure.character, figure);
}

function charge(game: Game, id: string, period: Period, amount: number): void {
  const [figure, taken] = lose(figureOf(game, id, 1), disciplineOf(game, id), period, amount);
  put(game, figure);
  if (taken) movePool(game, id, DISCIPLINE, -taken);
}
