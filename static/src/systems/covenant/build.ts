// What these rules read from the common sheet.
import type { CovenantRules, Sheet, Trait } from "../../api";
import { find, rating } from "../../game/sheet";
import { type Mode, riding } from "./tables";

/** Traits that are measurements, and so never an advantage. */
export const MEASURES = [
  { name: "Size", rating: 5 },
  { name: "Height cm", rating: 180 },
  { name: "Ride height cm", rating: 0 },
  { name: "Velocity", rating: 0 },
];

export function sizeOf(traits: Trait[], rules: CovenantRules): number {
  return find(traits, "Size")?.rating ?? rules.human_size;
}

/** A character's height in metres. For a rider, it is the height of the mount or vehicle. */
export function heightOf(traits: Trait[], mode: Mode, rules: CovenantRules): number {
  const given = rating(traits, riding(mode) ? "Ride height cm" : "Height cm");
  return (given > 0 ? given : rules.house.usual_height) / 100;
}

export function velocityOf(traits: Trait[]): number {
  return rating(traits, "Velocity");
}

export function hasMode({ traits, fields }: Sheet, mode: Mode): boolean {
  if (mode === "flying") return rating(traits, "Flying") > 0;
  return mode === "foot" || Boolean(find(fields, mode)?.text);
}
