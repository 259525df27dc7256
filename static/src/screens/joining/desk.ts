import type { Game } from "../../game/game";

/** A warning for a game's only head storyteller, whom no phone could invite back. */
export function deskAtStake({ me, about, records }: Game): string | null {
  const another = records.all("phone").some(({ id, role }) => role === "head" && id !== me.id);
  if (me.role !== "head" || another) return null;
  return `This browser is the only head storyteller of ${about.name}. It would lose the desk, and only a command on the server could give it back.`;
}
