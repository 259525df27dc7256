// The twin of the server's merging of two people's changes to one text.

/** Each line, under a key that also counts the lines like it that come before. */
function linesOf(text: string): Map<string, string> {
  const seen = new Map<string, number>();
  const lines = new Map<string, string>();
  for (const line of text ? text.split("\n") : []) {
    const count = seen.get(line) ?? 0;
    seen.set(line, count + 1);
    lines.set(`${count} ${line}`, line);
  }
  return lines;
}

/** Keeps every line that either added, and drops every line that either removed. */
export function mergedText(was: string, mine: string, theirs: string): string {
  if (theirs === was || theirs === mine) return mine;
  const [old, own, other] = [linesOf(was), linesOf(mine), linesOf(theirs)];
  const before = new Map<string, string[]>();
  const added: string[] = [];
  for (const [key, line] of own) {
    if (other.has(key)) before.set(key, added.splice(0));
    else if (!old.has(key)) added.push(line);
  }
  const kept = [...other].filter(([key]) => own.has(key) || !old.has(key));
  const lines = kept.flatMap(([key, line]) => [...(before.get(key) ?? []), line]);
  return [...lines, ...added].join("\n").trim();
}
