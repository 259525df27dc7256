import type { CallRecord, CharacterRecord, FlagRecord, RollRecord } from "../api";
import { characterOf, type Game } from "./game";

export type Matter = CallRecord | RollRecord | CharacterRecord | FlagRecord;

const oldestFirst = (one: { position: number }, other: { position: number }) =>
  one.position - other.position;

/**
 * What waits for a storyteller: safety alerts, then calls and rolls that people are waiting on,
 * then new characters and flags. Calls, rolls and flags come oldest first.
 */
export function queueOf(game: Game): Matter[] {
  const { records, me } = game;
  const calls = records.all("call").filter(({ open }) => open);
  const onPhones = new Set(records.all("phone").flatMap((one) => [one.character, ...one.lent]));
  const unanswered = (roll: RollRecord) => {
    const target = game.system.awaitsAnswer(roll)
      ? characterOf(game, roll.target?.character ?? null)
      : null;
    return target?.sheet.npc && !onPhones.has(target.id);
  };
  const rolls = records.all("roll");
  return [
    ...calls.filter(({ nature }) => nature === "safety").sort(oldestFirst),
    ...[
      ...calls.filter(({ nature }) => nature !== "safety"),
      ...rolls.filter((roll) => unanswered(roll) || (me.role === "head" && roll.rivals.length > 0)),
    ].sort(oldestFirst),
    ...records.all("character").filter((character) => character.standing === "pending"),
    ...records.all("flag").sort(oldestFirst),
  ];
}

export function leftForLater({ records }: Game): RollRecord[] {
  return records
    .all("roll")
    .filter(({ rulings, disputes }) => rulings.at(-1)?.decision === "defer" && !disputes.length);
}
