/** A storyteller's request that this character has yet to answer, more often than not. */
export function askFor({ random, all }, character) {
  const waits = ({ asked }) => asked.some((one) => one.character === character && !one.roll);
  return random.oneIn(3)
    ? undefined
    : random.one(all("ask").filter((ask) => ask.open && waits(ask)));
}
