// What phones show each other: all of a roll so far, a scene or a compel.
// A long one is cut into parts, since phones read poorly past 200 characters.
import type { WarriorsOffer, WarriorsScene } from "../../api";
import { Reader, Writer } from "../../game/codes/bytes";
import type { Exchange } from "./moves";

export type Message =
  Omit<Exchange, "kind"> | WarriorsOffer | Pick<WarriorsScene, "id" | "name" | "aspects">;

const PART_BYTES = 110;
const BYTES = Array.from({ length: 256 }, (_, byte) => byte);

// Phones must agree on these two lists. An object is written as the first shape that it fits.
const SHAPES = [
  "id terms moves",
  "actor target difficulty action aim known scene",
  "id by kind trait rating effects stunts draw",
  "id by kind side aspect owner source pay effect draw",
  "id by kind stress conditions out",
  "id by kind invoke",
  "id by kind seen",
  "id by kind ally",
  "id by kind forms",
  "id by kind",
  "method values",
  "name bonus cost",
  "id character aspect complication conscience",
  "id name aspects",
  "id name owner holder free boost",
].map((shape) => shape.split(" "));
const WORDS = `overcome create-advantage attack defend stopwatch card fingers dice roll invoke pass
  actor opposition grace free bonus reroll absorb stretch retract at-large`.split(/\s+/);

// Each value begins with a tag. A tag of 0 or more is its place in the list of values already
// known. The next three are these types, and lower tags are the shapes.
const [NUMBER, TEXT, LIST] = [-1, -2, -3];
const atFirst = (): unknown[] => [null, true, false, -1, 0, 1, 2, 3, 4, ...WORDS];

export function write(message: Message): Writer[] {
  const [writer, known] = [new Writer(), atFirst()];
  function put(value: unknown): void {
    if (known.includes(value)) writer.number(known.indexOf(value));
    else if (typeof value === "number") writer.number(NUMBER).number(value);
    else if (typeof value === "string") {
      known.push(value);
      writer.number(TEXT);
      if (/^[\w-]+$/.test(value) && value.length === 16) writer.id(value);
      else writer.text(value, Number.POSITIVE_INFINITY);
    } else if (Array.isArray(value)) {
      writer.number(LIST).number(value.length);
      value.forEach(put);
    } else {
      const object = value as Record<string, unknown>;
      const shape = SHAPES.findIndex((keys) => keys.every((key) => key in object));
      writer.number(LIST - 1 - shape);
      for (const key of SHAPES[shape] ?? []) put(object[key]);
    }
  }
  put(message);
  const { bytes } = writer;
  const check = checkOf(bytes);
  const count = Math.ceil(bytes.length / PART_BYTES);
  return Array.from({ length: count }, (_, place) => {
    const own = bytes.slice(place * PART_BYTES, (place + 1) * PART_BYTES);
    const part = new Writer().number(check).number(place).number(count).number(own.length);
    part.bytes.push(...own);
    return part;
  });
}

const checkOf = (bytes: number[]) => bytes.reduce((all, byte) => (all * 257 + byte) % 8191, 0);

let gathered: { check: number; parts: (number[] | null)[] } | undefined;

/** Takes one part, in any order. Until it has them all, it returns how many are still to come. */
export function read(reader: Reader): Message | number {
  const [check, place, count] = [reader.number(), reader.number(), reader.number()];
  const parts = gathered?.check === check ? gathered.parts : Array(count).fill(null);
  parts[place] = Array.from({ length: reader.number() }, () => reader.choice(BYTES));
  const missing = parts.filter((part) => !part).length;
  gathered = missing ? { check, parts } : undefined;
  if (missing) return missing;
  if (checkOf(parts.flat()) !== check) throw new RangeError("Parts of different codes.");

  const [whole, known] = [new Reader(Uint8Array.from(parts.flat())), atFirst()];
  function get(): unknown {
    const tag = whole.number();
    if (tag >= 0) return known[tag];
    if (tag === NUMBER) return whole.number();
    if (tag === TEXT) return known[known.push(whole.id()) - 1];
    if (tag === LIST) return Array.from({ length: whole.number() }, get);
    return Object.fromEntries((SHAPES[LIST - 1 - tag] ?? []).map((key) => [key, get()]));
  }
  return get() as Message;
}
