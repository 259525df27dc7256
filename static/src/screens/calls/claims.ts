import { useEffect, useReducer } from "preact/hooks";
import type { CallRecord, Claim } from "../../api";
import { claimLasts } from "../../game/calls";
import { type Game, serverTime } from "../../game/game";
import { UNCONFIRMED } from "../../game/overlay/calls";

export function claimOn(game: Game, { claim }: CallRecord): Claim | null {
  return claim && claimLasts(game, claim) ? claim : null;
}

/** Draws the screen again when the next claim lapses, which no message from the server marks. */
export function useLapses(game: Game): void {
  const [round, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const ends = game.records.all("call").map((call) => call.open && claimOn(game, call)?.until);
  const next = Math.min(...ends.map((until) => until || UNCONFIRMED));
  useEffect(() => {
    if (next === UNCONFIRMED) return;
    const timer = setTimeout(redraw, next - serverTime(game) + 50);
    return () => clearTimeout(timer);
  }, [next, round]);
}
