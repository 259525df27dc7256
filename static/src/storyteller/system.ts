import type { Game } from "../game/game";
import type { StorytellersSystem } from "../game/system";

/** The game's system, which on a storyteller's phone always has the storytellers' screens. */
export const systemOf = (game: Game) => game.system as StorytellersSystem;
