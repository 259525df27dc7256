// A scene's aspects. Each roll that earns free invokes of one adds an entry, with its own holder.
import type { WarriorsAspect } from "../../api";
import { among } from "./character";

type Named = Pick<WarriorsAspect, "name" | "owner">;

/** Whether two entries are one aspect. */
export const areOne = (one: WarriorsAspect, other: WarriorsAspect) =>
  one.id === other.id ||
  (!one.boost && !other.boost && one.owner === other.owner && among([one.name], other.name));

/** The aspect that an advantage would add to. One that is on somebody else is another aspect. */
export function knownAs(aspects: WarriorsAspect[], { name, owner }: Named) {
  const named = aspects.filter((one) => !one.boost && among([name], one.name));
  return named.find((one) => one.owner === owner) ?? named.find((one) => !(one.owner && owner));
}

/**
 * Whether `by` may use an entry's free invokes for one side of a roll. They are never for use
 * against their holder, nor for whoever they were won against.
 */
export function mayUse(
  { holder, owner, against }: WarriorsAspect,
  by: string | null,
  own: (string | null)[],
  foes: (string | null)[],
): boolean {
  if (!holder) return true;
  const helped = [by, ...own];
  const victim = [owner, against].some((one) => one && helped.includes(one));
  return !foes.includes(holder) && (helped.includes(holder) || !victim);
}
