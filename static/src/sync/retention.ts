// Chooses which finished records a phone drops. It keeps the latest, and the server keeps them all.
import type { Records } from "./held";
import type { AnyRecord } from "./storage";

// The server sends a phone no more than this many.
const KEPT = 5_000;
const SLACK = 500;
const KINDS = ["roll", "revision", "call", "notice", "ask"] as const;

export function faded(records: Records): AnyRecord[] {
  if (KINDS.reduce((sum, kind) => sum + records.of(kind).size, 0) <= KEPT + SLACK) return [];
  return KINDS.flatMap((kind) => records.all(kind))
    .filter((record) => {
      if (record.kind === "roll") return record.disputes.length + record.rulings.length === 0;
      return record.kind === "revision" || !record.open;
    })
    .sort((one, other) => other.position - one.position)
    .slice(KEPT);
}
