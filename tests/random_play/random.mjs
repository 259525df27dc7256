// Seeded choices, so that a night of random play can be played again.

export function seeded(seed) {
  let state = BigInt(seed);
  const below = (count) => {
    state = (state * 6364136223846793005n + 1442695040888963407n) % 2n ** 64n;
    return Number(state >> 33n) % count;
  };
  return {
    below,
    between: (low, high) => low + below(high - low + 1),
    oneIn: (count) => below(count) === 0,
    /** Undefined if there is nothing to choose from. */
    one: (choices) => choices[below(choices.length || 1)],
    some: (choices) => choices.filter(() => below(2)),
    id: (length = 16) => Array.from({ length }, () => below(36).toString(36)).join(""),
  };
}
