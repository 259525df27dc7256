import type { Card, Part } from "../../../api";
import type { Play } from "../../../game/play";
import { remainingCards } from "../deck";
import { rulesOf } from "../state";

/** The cards gone from this phone's deck, where the house rule deals it down. */
export function dealt({ game, phone }: Play): Card[] | undefined {
  if (rulesOf(game).deck !== "dealt-down") return undefined;
  return (phone.held.marks.get("dealt") as Card[] | undefined) ?? [];
}

export function marksAfterDrawing(play: Play, { draw, by_hand }: Part): Record<string, unknown> {
  const gone = dealt(play);
  if (!gone || draw?.method !== "card" || by_hand) return {};
  return { dealt: gone.length + 1 < remainingCards().length ? [...gone, draw] : [] };
}
