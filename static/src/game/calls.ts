import type { CallRecord, Disputer } from "../api";
import { type Game, nameOf } from "./game";

/** Who is waiting, and where. Only a dispute lists them, and one from an earlier release does not. */
export function callersOf(call: CallRecord): Disputer[] {
  const { callers, character, place } = call;
  return callers?.length ? callers : [{ character: character ?? "", place }];
}

/** The caller's name, and whose phone it was if the character is not that phone's own. */
export function callerOf(game: Game, call: CallRecord): string {
  if (!call.character) return call.by;
  const name = nameOf(game, call.character);
  const phone = game.records.of("phone").get(call.device ?? "");
  if (!phone || game.heldOut || phone.character === call.character) return name;
  return `${name} (sent by ${phone.character ? nameOf(game, phone.character) : phone.label})`;
}
