import type { CharacterRecord, Event, Sheet } from "../../api";
import { change, type Game } from "../game";
import { edited, without, withPoolMoved } from "../sheet_edits";

export function onCharacters(game: Game, { action }: Event): void {
  const update = (changes: (character: CharacterRecord) => Partial<CharacterRecord>) =>
    "character" in action && change(game, "character", action.character ?? "", changes);

  switch (action.type) {
    case "pool.changed":
      movePool(game, action.character, action.pool, action.by);
      break;
    case "sheet.edited":
      update((character) => edited(character, action.edit));
      break;
    case "character.added":
      add(game, action.character, action.sheet, "active");
      break;
    case "character.proposed":
      if (game.me.character) update(() => ({ sheet: action.sheet, standing: "pending" }));
      else add(game, action.character, action.sheet, "pending");
      game.me = { ...game.me, character: action.character };
      break;
    case "character.reviewed":
      update(({ standing }) =>
        standing === "active" || standing === "retired"
          ? {}
          : { standing: action.approved ? "active" : "declined" },
      );
      break;
    case "character.retired":
      update(() => ({ standing: action.retired ? "retired" : "active" }));
      break;
    case "character.lent": {
      const lend = ({ lent }: { lent: string[] }) => {
        const { character } = action;
        const all = [...new Set([...lent, character])];
        return { lent: action.lent ? all : lent.filter((id) => id !== character) };
      };
      game.unsent.add(action.character);
      change(game, "phone", action.device, lend);
      if (action.device === game.me.id) game.me = { ...game.me, ...lend(game.me) };
      break;
    }
    case "player.erased":
      update(({ sheet }) => {
        const fields = without(sheet.fields, action.fields);
        const notes = action.notes ? "" : sheet.notes;
        const secrets = action.secrets ? "" : sheet.secrets;
        return { sheet: { ...sheet, player: "", notes, secrets, fields } };
      });
      break;
    case "badge.reissued":
      update(() => ({ badge: "", code: "" }));
      break;
    case "effect.given":
      update(({ effects }) => ({
        effects: [...effects.filter(({ id }) => id !== action.effect.id), action.effect],
      }));
      break;
    case "effect.ended":
      update(({ effects }) => ({ effects: effects.filter(({ id }) => id !== action.effect) }));
      break;
    case "device.revoked":
      game.leaving ||= action.device === game.me.id;
      game.records.of("phone").delete(action.device);
      break;
  }
}

export function movePool(game: Game, character: string, pool: string, by: number): void {
  change(game, "character", character, ({ sheet }) => ({ sheet: withPoolMoved(sheet, pool, by) }));
}

function add(game: Game, id: string, sheet: Sheet, standing: CharacterRecord["standing"]): void {
  const blank = { badge: "", code: "", effects: [], attendance: null };
  game.records.put({ kind: "character", id, standing, sheet, ...blank });
  game.unsent.add(id);
}
