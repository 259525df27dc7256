import type { Event } from "../../api";
import { change, type Game, lastRuling } from "../game";
import { callForDispute } from "./calls";

/** A ruling that the player had not heard of has answered their dispute already. */
export function onDisputes(game: Game, event: Event): void {
  const { action } = event;
  if (action.type !== "roll.disputed") return;
  const { roll: id, character, place, after, guest = false } = action;
  const roll = game.records.of("roll").get(id);
  const last = roll?.rulings.at(-1);
  if (last && after !== last.id && after !== lastRuling(roll)) return;
  if (roll?.disputes.some((earlier) => earlier.character === character)) return;
  change(game, "roll", id, ({ disputes }) => ({
    disputes: [...disputes, { character, at: event.at, guest }],
  }));
  callForDispute(game, event, id, { character, place });
}
