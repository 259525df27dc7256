// What an action looks like until the server answers it. The server's records then replace this.
import type { Event } from "../../api";
import type { Game } from "../game";
import { Refusal } from "../refusal";
import { onAffairs } from "./calls";
import { onCharacters } from "./characters";
import { onNights } from "./nights";
import { onRulings } from "./rulings";

export function layOver(game: Game, event: Event): void {
  unlessRefused(() => {
    game.system.layOver(game, event);
    onRulings(game, event);
    onCharacters(game, event);
    onAffairs(game, event);
    onNights(game, event);
  });
}

/** The rules changed meanwhile. The server still has those that the action was made under. */
export function unlessRefused(lay: () => void): void {
  try {
    lay();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
