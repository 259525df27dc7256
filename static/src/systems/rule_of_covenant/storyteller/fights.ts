// Fights as a storyteller's phone keeps them, with or without signal.
import type { Event, Fight, Fighter, FightTurned } from "../../../api";
import { endScene } from "../../../game/conditions";
import { change, type Game } from "../../../game/game";
import { opened } from "../../../game/overlay/calls";
import { piecesOf, putPiece } from "../../../game/pieces";

const PREFIX = "fight:";
export const MOST_FIGHTERS = 60;

export const fightsOf = (game: Game) => [...piecesOf(game, PREFIX).values()] as Fight[];
export const fightById = (game: Game, id: string) => fightsOf(game).find((one) => one.id === id);
export const fighterIn = ({ fighters }: Fight, id: string | null) =>
  fighters.find(({ character }) => character === id);

/** Highest total first, and those with none last. Ties keep the order of joining. */
export function ranked({ fighters }: Fight): Fighter[] {
  const rank = ({ total }: Fighter) => total ?? Number.MIN_SAFE_INTEGER;
  return [...fighters].sort((one, other) => rank(other) - rank(one));
}

type Turn = Pick<FightTurned, "round" | "character" | "back">;

/** The next turn, or with -1 the one before. It passes over those who are out. */
export function turnAfter(fight: Fight, step: 1 | -1): Turn | null {
  const all = step > 0 ? ranked(fight) : ranked(fight).reverse();
  const place = all.findIndex(({ character }) => character === fight.turn);
  const later = fight.turn ? all.slice(place + 1).find(({ out }) => !out) : undefined;
  const [next, round] = later
    ? [later, fight.round]
    : [all.find(({ out }) => !out), fight.round + step];
  return next && round > 0 ? { round, character: next.character, back: step < 0 } : null;
}

function hasPassed(fight: Fight, { round, character }: Turn): boolean {
  const placeOf = (id: string | null) => ranked(fight).findIndex((one) => one.character === id);
  return round === fight.round ? placeOf(character) < placeOf(fight.turn) : round < fight.round;
}

function isLastTurn(fight: Fight, { round, character }: Turn): boolean {
  const last = turnAfter(fight, -1);
  return last?.round === round && last.character === character;
}

export function onFights(game: Game, event: Event): void {
  const { action } = event;
  if (action.type === "night.begun") {
    for (const { id } of fightsOf(game)) putPiece(game, PREFIX + id, null);
  } else if (action.type === "fight.begun") {
    const { fight: id, attempt, characters } = action;
    const fight: Fight = { id, attempt, fighters: [], round: 0, turn: null };
    bring(game, event, fight, id, characters);
  } else if ("fight" in action) {
    const fight = fightById(game, action.fight);
    if (fight) onRunning(game, event, fight);
  }
}

function onRunning(game: Game, event: Event, fight: Fight): void {
  const { action } = event;
  const fighter = "character" in action && fighterIn(fight, action.character);
  if (action.type === "fight.joined") bring(game, event, fight, action.ask, action.characters);
  else if (action.type === "fight.closed") close(game, fight);
  else if (action.type === "fight.turned" && fighter) {
    if (action.back ? !isLastTurn(fight, action) : hasPassed(fight, action)) return;
    put(game, { ...fight, round: action.round, turn: action.character });
  } else if (action.type === "fight.placed" && fighter) {
    const { total, out, character } = action;
    place(game, fight, { ...fighter, total: total ?? fighter.total, out: out ?? fighter.out });
    if (total === null && !out) return;
    change(game, "ask", fighter.ask, ({ asked }) => ({
      asked: asked.map((one) =>
        one.character === character && !one.roll ? { ...one, excused: true } : one,
      ),
    }));
  }
}

const put = (game: Game, fight: Fight) => putPiece(game, PREFIX + fight.id, fight);

export function place(game: Game, fight: Fight, placed: Fighter): void {
  const fighters = fight.fighters.map((one) => (one.character === placed.character ? placed : one));
  put(game, { ...fight, fighters });
}

function bring(game: Game, event: Event, fight: Fight, ask: string, characters: string[]): void {
  const fresh = [...new Set(characters)].filter((id) => !fighterIn(fight, id));
  if (fresh.length === 0) return;
  const { attempt } = fight;
  const asked = fresh.map((character) => ({ character, roll: null }));
  game.records.put({
    kind: "ask",
    id: ask,
    ...opened(game, event),
    request: attempt,
    attempt,
    asked,
  });
  const added = fresh.map((character) => ({
    character,
    ask,
    rolled: false,
    total: null,
    out: false,
  }));
  put(game, { ...fight, fighters: [...fight.fighters, ...added] });
}

function close(game: Game, { id, fighters }: Fight): void {
  putPiece(game, PREFIX + id, null);
  const busy = fightsOf(game).flatMap((other) => other.fighters.filter(({ out }) => !out));
  for (const { character, ask } of fighters) {
    change(game, "ask", ask, () => ({ open: false }));
    if (!busy.some((one) => one.character === character)) endScene(game, character);
  }
}
