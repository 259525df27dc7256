// The shared records, as they are in a game of this system.
import type {
  CovenantChange,
  CovenantChapter,
  CovenantFigure,
  CovenantOutcome,
  CovenantRules,
  CovenantScene,
  CovenantTerms,
  RollRecord,
} from "../../api";
import { cardOf, characterOf, type Game } from "../../game/game";
import { piecesOf } from "../../game/pieces";
import type { Play } from "../../game/play";
import { find } from "../../game/sheet";
import { FIRST_CHAPTER } from "./chapters";
import { DISCIPLINE } from "./discipline";
import { inRound, newFigure } from "./figures";

export type Roll = Omit<RollRecord, "terms" | "outcome"> & {
  terms: CovenantTerms;
  outcome: CovenantOutcome;
};

export const SCENE = "scene";
export const SET_ASIDE = "set-aside";
export const FIGURE = "figure:";
export const CHAPTER = "chapter";

export const rulesOf = (game: Game) => game.about.rules as CovenantRules;
export const rollsOf = (game: Game) => game.records.of("roll") as Map<string, Roll>;
export const sceneOf = (game: Game) =>
  piecesOf(game, SCENE).get(SCENE) as CovenantScene | undefined;
/** The map as it was before a layout that overwrote part of it unawares. */
export const setAsideOf = (game: Game) =>
  piecesOf(game, SET_ASIDE).get(SET_ASIDE) as CovenantScene | undefined;
export const chapterOf = (game: Game) =>
  (piecesOf(game, CHAPTER).get(CHAPTER) ?? FIRST_CHAPTER) as CovenantChapter;
export const figuresOf = (game: Game) => [...piecesOf(game, FIGURE).values()] as CovenantFigure[];

/** Whether the scene that an action was made in has since ended. */
export const isOver = (game: Game, scene: string | null) =>
  scene !== null && scene !== sceneOf(game)?.id;

export function figuresInPlay(game: Game): CovenantFigure[] {
  return figuresOf(game).filter(({ character }) => cardOf(game, character)?.retired === false);
}

/** A character's figure in the given round, which is by default the scene's present one. */
export function figureOf(game: Game, id: string, round = sceneOf(game)?.round): CovenantFigure {
  const stored = figuresOf(game).find(({ character }) => character === id);
  return inRound(stored ?? newFigure(id, characterOf(game, id)?.sheet.npc ?? false), round ?? 1);
}

export function disciplineOf(game: Game, id: string) {
  return find(characterOf(game, id)?.sheet.pools ?? [], DISCIPLINE);
}

/** The scene and chapter that a loss of Discipline falls in, as far as this phone knows. */
export function periodsOf(game: Game) {
  return { scene: sceneOf(game)?.id ?? null, chapter: chapterOf(game).number };
}

/** The scene and round that an action is made in, as far as this phone knows. */
export function turnOf(game: Game, character: string) {
  return { character, scene: sceneOf(game)?.id ?? null, round: figureOf(game, character).round };
}

export function changeFigure(
  { game, act }: Play,
  id: string,
  change: Partial<CovenantChange>,
  round?: number,
): Promise<boolean> {
  const turn = { ...turnOf(game, id), ...(round && { round }) };
  return act({ action: { type: "covenant.changed", ...turn, change: change as CovenantChange } });
}
