import type { Event } from "../../api";
import { change, type Game } from "../game";

export function onRulings(game: Game, { action, at, id }: Event): void {
  if (action.type === "roll.disputed") {
    change(game, "roll", action.roll, ({ disputes }) => ({
      disputes: [...disputes, { character: action.character, at }],
    }));
  }
  if (action.type === "roll.ruled") {
    const ruling = { id, decision: action.decision, reason: action.reason, by: game.me.label, at };
    change(game, "roll", action.roll, ({ rulings, rivals }) => ({
      disputes: [],
      ...(rivals.length > 0 && game.me.role !== "head"
        ? { rivals: [...rivals, ruling] }
        : { rulings: [...rulings, ...rivals, ruling], rivals: [] }),
    }));
  }
}
