import type { Card, Working } from "../../api";

export type Draw = Working["draw"];
export type Method = Draw["method"];
export type Suit = NonNullable<Card["suit"]>;

export const METHODS = ["stopwatch", "card", "fingers", "die"] as const;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"] as const;
export const SUITS = ["spades", "hearts", "diamonds", "clubs"] as const;
export const ONE_TO_TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

/** The number from 1 to 10 that a draw gives: its last digit, with 0 read as 10. */
export function drawn(draw: Draw): number {
  return numberOn(draw) % 10 || 10;
}

function numberOn(draw: Draw): number {
  switch (draw.method) {
    case "stopwatch":
      return draw.ms;
    case "card":
      return draw.rank === "A" ? 1 : Number(draw.rank);
    case "fingers":
      return draw.hands.reduce((sum, hand) => sum + hand, 0);
    case "die":
      return draw.face;
  }
}
