// Marks are notes that never leave the phone. These say whom its player has met.
import type { CardRecord } from "../api";
import { cardOf, newestFirst, sideOf } from "./game";
import type { Play } from "./play";

function noted<T>({ phone }: Play, name: string): T[] {
  return (phone.held.marks.get(name) as T[] | undefined) ?? [];
}

/** The characters met: those whose badges were read, then those from rolls, latest first. */
export function met(play: Play): CardRecord[] {
  const { game, own } = play;
  const rolls = game.records
    .all("roll")
    .filter((roll) => roll.target && sideOf(roll, own?.id ?? null));
  const inRolls = newestFirst(rolls).flatMap(({ actor, target }) => [
    actor.character,
    target?.character ?? "",
  ]);
  const ids = new Set([...noted<string>(play, "met"), ...inRolls]);
  const cards = [...ids].flatMap((id) => cardOf(game, id) ?? []);
  return cards.filter(({ id, retired }) => id !== own?.id && !retired);
}

export function meet(play: Play, id: string): Promise<boolean> {
  return play.mark({ met: [id, ...noted(play, "met").filter((other) => other !== id)] });
}
