import { newId } from "../random";
import { type Action, eventsOf, type Saved, type Storage } from "./storage";

// The server's limits for one sync, less room for the rest of the request.
const MOST_EVENTS = 500;
export const MOST_BYTES = 990_000;

export interface Deed {
  action: Action;
  once?: string;
  /** Marks that are stored in the same transaction as the event. */
  marks?: Record<string, unknown>;
}

/** Resolves once the event is on the disk, or with null if its `once` has been used. */
export async function commit(
  storage: Storage,
  game: string,
  { action, once, marks = {} }: Deed,
  at: number,
): Promise<Saved | null> {
  const writing = storage.transaction(["events", "marks"], "readwrite", { durability: "strict" });
  const events = writing.objectStore("events");
  async function write(): Promise<Saved | null> {
    const [last, repeated] = await Promise.all([
      events.openKeyCursor(eventsOf(game), "prev"),
      once && events.index("once").getKey(once),
    ]);
    if (repeated) return null;
    const event = { id: newId(), number: (last?.key[1] ?? 0) + 1, at, action };
    const saved: Saved = { game, event, state: "waiting", ...(once && { once }) };
    const writes = [
      events.add(saved),
      ...Object.entries(marks).map(([name, value]) =>
        writing.objectStore("marks").put({ name, value }),
      ),
    ];
    writing.commit(); // Saves waiting for each write's result before the commit begins.
    await Promise.all(writes);
    return saved;
  }
  const [saved] = await Promise.all([write(), writing.done]);
  return saved;
}

export function bytesIn(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** As much of the outbox as one sync takes. Always the oldest, so numbers arrive in order. */
export function nextPart(outbox: readonly Saved[]): Saved[] {
  let bytes = 0;
  return outbox.slice(0, MOST_EVENTS).filter(({ event }, place) => {
    bytes += bytesIn(event) + 1;
    return place === 0 || bytes <= MOST_BYTES;
  });
}
