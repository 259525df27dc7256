// The characters that this phone plays. A storyteller plays none until they choose one.
import type { CharacterRecord, RollRecord } from "../api";
import { characterOf, type Game, isStaff, sideOf } from "./game";
import type { Play } from "./play";

type Holder = Pick<Play, "game" | "phone">;

const REMEMBERED = 8;

function recent({ phone }: Holder): string[] {
  return (phone.held.marks.get("cast") as string[] | undefined) ?? [];
}

function known(game: Game, ids: (string | null)[]): CharacterRecord[] {
  return [...new Set(ids)].flatMap((id) => characterOf(game, id) ?? []);
}

export function castOf(holder: Holder): CharacterRecord[] {
  const { game } = holder;
  if (!isStaff(game)) return known(game, [game.me.character, ...game.me.lent]);
  return known(game, [...game.me.lent, ...recent(holder)]).filter(
    ({ standing }) => standing === "active",
  );
}

export function playing(holder: Holder): CharacterRecord | undefined {
  const cast = castOf(holder);
  const chosen = cast.find(({ id }) => id === holder.phone.held.marks.get("playing"));
  if (chosen || isStaff(holder.game)) return chosen;
  return cast.find(({ standing }) => standing === "active") ?? cast[0];
}

/** Takes a character off a storyteller's list, and gives them back if they were lent. */
export function putDown(play: Play, id: string): Promise<boolean> {
  const { me } = play.game;
  const playing = play.own?.id === id ? null : (play.own?.id ?? null);
  const marks = { playing, cast: recent(play).filter((other) => other !== id) };
  if (!me.lent.includes(id)) return play.mark(marks);
  return play.act({
    action: { type: "character.lent", character: id, device: me.id, lent: false },
    marks,
  });
}

export function playAs(play: Play, id: string | null): Promise<boolean> {
  const cast = [...new Set([...(id ? [id] : []), ...recent(play)])].slice(0, REMEMBERED);
  return play.mark({ playing: id, cast });
}

/** The character that this phone plays in a roll. A storyteller may stand in for anyone. */
export function ownIn(play: Play, roll: RollRecord): CharacterRecord | undefined {
  const answering = roll.actor.is_in && play.game.system.awaitsAnswer(roll);
  const cast = castOf(play);
  const defender = answering ? cast.find(({ id }) => id === roll.target?.character) : undefined;
  const own = defender ?? [play.own, ...cast].find((one) => one && sideOf(roll, one.id));
  const fallback = (roll.target ?? roll.actor).character;
  return own ?? (isStaff(play.game) ? characterOf(play.game, fallback) : undefined);
}
