// What a phone notes about a challenge, so that it can be finished with no server.
import type { Outcome, Part, Terms, Trait } from "../../api";
import type { Play } from "../../game/play";
import type { Opening, Receipt, Reply } from "./codes";

/** With the terms and the house rules as they were when it was scanned, whatever syncs since. */
export type Scanned = Opening & { terms: Terms; rules: string };

interface Slips {
  /** The actor's own input, with the traits that it adds. */
  drawn: { part: Part; sheet: string; traits: Trait[] };
  /** The defender's own input, which may not have reached the server. */
  answered: Part;
  /** A scanned challenge that is still to be answered. */
  opening: Scanned;
  /** A verdict that this phone reached for both sides. */
  settled: { outcome: Outcome; reply: Reply | null };
  /** On a storyteller's phone. */
  receipt: Receipt;
}

export function slip<K extends keyof Slips>({ phone }: Play, kind: K, roll: string) {
  return phone.held.marks.get(`${kind}:${roll}`) as Slips[K] | null | undefined;
}

/** As marks, to store with a deed. Null tears one up. */
export function slips(roll: string, notes: { [K in keyof Slips]?: Slips[K] | null }) {
  return Object.fromEntries(Object.entries(notes).map(([kind, note]) => [`${kind}:${roll}`, note]));
}

export function openings(marks: Map<string, unknown>): Scanned[] {
  return [...marks].flatMap(([name, note]) =>
    name.startsWith("opening:") && note ? [note as Scanned] : [],
  );
}
