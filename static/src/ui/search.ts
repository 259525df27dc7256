export const ALPHABET = { compare: (one: string, other: string) => one.localeCompare(other) };

// Letters that Unicode does not split into a plain letter and an accent.
const STROKED: Record<string, string> = { ø: "o", ł: "l", đ: "d", ß: "ss", æ: "ae", œ: "oe" };

/** Drops case and accents, so that "soren" finds Søren on any keyboard. */
function plain(text: string): string {
  const bare = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return bare.replace(/[øłđßæœ]/g, (letter) => STROKED[letter] ?? letter);
}

export function matching(query: string): (text: string) => boolean {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => plain(text).includes(word));
}
