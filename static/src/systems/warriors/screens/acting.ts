import { characterOf } from "../../../game/game";
import type { Play } from "../../../game/play";
import { traitsDigest } from "../../../game/sheet";
import { newId } from "../../../random";
import { type Exchange, type Move, ofKind } from "../moves";
import type { Standing } from "../standing";
import { insider, plays } from "../state";

type Unsigned<M> = M extends Move ? Omit<M, "id" | "by" | "via"> : never;

/** A roll, and whom this screen is acting for in it. Null is the storyteller. */
export interface Seat {
  exchange: Exchange;
  now: Standing;
  by: string | null;
}

export function signed(play: Play, by: string | null, move: Unsigned<Move>): Move {
  return { ...move, id: newId().slice(0, 4), by, via: plays(play, by) ? "own" : "hand" };
}

/** Adds moves to a roll. `character` is one of this phone's who is in it. */
export function send(
  { game, act }: Play,
  { id, terms, moves: known }: Exchange,
  character: string | null,
  moves: Move[],
  ask: string | null = null,
): Promise<boolean> {
  const traits = characterOf(game, character)?.sheet.traits;
  const [sheet, rules] = [traits ? traitsDigest(traits) : null, game.about.rules_digest];
  // The key is the roll's present state, so a second tap or tab is dropped. A scan has no key,
  // since it may be repeated.
  const state =
    moves[0]?.via === "scanned" ? undefined : `${id}:${known.length}:${known.at(-1)?.id}`;
  return act({
    once: ask ? `${ask}:${character}` : state,
    action: { type: "warriors.played", roll: id, character, sheet, rules, terms, moves, ask },
  });
}

export function make(play: Play, seat: Omit<Seat, "now">, ...moves: Unsigned<Move>[]) {
  const { exchange, by } = seat;
  const character = plays(play, by) ? by : (insider(play, exchange) ?? null);
  // A storyteller's decline that was only scanned is sent too. Otherwise the server would refuse a
  // second invoke of its aspect.
  const declines = ofKind(exchange.moves, "retract").filter(
    (one) => !one.by && one.via === "scanned",
  );
  const made = moves.map((move) => signed(play, by, move));
  return send(play, exchange, character, [...made, ...declines]);
}

export function pathTo(screen: string, { exchange, by }: Omit<Seat, "now">): string {
  return `/play/${screen}/${exchange.id}?as=${by ?? ""}`;
}
