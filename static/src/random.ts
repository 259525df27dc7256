// Only `getRandomValues` is used: `randomUUID` and `crypto.subtle` are missing on plain HTTP.

const WORDS = 2 ** 32;
const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

/** A random whole number from 0 to `count - 1`, each as likely as the next. */
export function randomBelow(count: number): number {
  if (!Number.isInteger(count) || count < 1 || count > WORDS) {
    throw new RangeError(`There is no fair choice among ${count} things.`);
  }
  // Words past the last whole multiple of `count` would favour the low numbers.
  const fair = WORDS - (WORDS % count);
  for (;;) {
    const [word = fair] = crypto.getRandomValues(new Uint32Array(1));
    if (word < fair) return word % count;
  }
}

export function randomOneToTen(): number {
  return randomBelow(10) + 1;
}

export function randomChoice<T>(choices: readonly T[]): T {
  return choices[randomBelow(choices.length)] as T;
}

/** 96 random bits in 16 characters. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join("");
}
