import type { Event, Night } from "../../api";
import { change, type Game, UNSENT } from "../game";
import { nameKey } from "../sheet";

export function onNights(game: Game, { action, at, number }: Event): void {
  const { records, about } = game;
  const revise = (tonight: Partial<Night>, ...next: Night[]) => {
    const last = about.nights.slice(-1).map((night) => ({ ...night, ...tonight }));
    game.about = { ...about, nights: [...about.nights.slice(0, -1), ...last, ...next] };
  };
  const closeAll = (kind: "ask" | "notice") => {
    for (const { id, open } of records.all(kind)) {
      if (open) change(game, kind, id, () => ({ open: false }));
    }
  };

  switch (action.type) {
    case "places.changed": {
      const places = new Map(action.places.map((place) => [nameKey(place), place]));
      game.about = { ...about, places: [...places.values()] };
      break;
    }
    case "night.closed":
      revise({ closed: at });
      closeAll("ask");
      break;
    case "night.begun": {
      const everyone = records.all("character");
      revise(
        { not_out: everyone.filter(({ attendance }) => attendance === "in").map(({ id }) => id) },
        { number: action.night, position: UNSENT + number, began: at, closed: null, not_out: [] },
      );
      closeAll("notice");
      for (const { id, sheet, standing } of everyone) {
        const refill = standing === "active" ? action.refill.map(nameKey) : [];
        const pools = sheet.pools.map((pool) =>
          refill.includes(nameKey(pool.name)) ? { ...pool, current: pool.max } : pool,
        );
        const fresh = { sheet: { ...sheet, pools }, effects: [], attendance: null };
        change(game, "character", id, () => fresh);
      }
    }
  }
}
