// Sheet edits, applied as the server applies them, so that one can be shown before it is sent.
import type { Pool, Sheet, SheetEdit } from "../api";
import { find, nameKey, RATING_LIMIT } from "./sheet";

export function edited(sheet: Sheet, edit: SheetEdit): Sheet {
  const pools = edit.pools.map((pool) => ({
    ...pool,
    current: (find(sheet.pools, pool.name) ?? pool).current,
  }));
  return {
    name: edit.name ?? sheet.name,
    player: edit.player ?? sheet.player,
    alias: edit.alias ?? sheet.alias,
    npc: edit.npc ?? sheet.npc,
    notes: edit.notes ?? sheet.notes,
    secrets: edit.secrets ?? sheet.secrets,
    traits: merged(sheet.traits, edit.traits, edit.drop_traits),
    pools: merged(sheet.pools, pools, edit.drop_pools),
    fields: merged(sheet.fields, edit.fields, edit.drop_fields),
  };
}

export function without<L extends { name: string }>(lines: L[], names: string[]): L[] {
  const gone = new Set(names.map(nameKey));
  return lines.filter((line) => !gone.has(nameKey(line.name)));
}

function merged<L extends { name: string }>(lines: L[], changed: L[], dropped: string[]): L[] {
  const kept = without(lines, dropped);
  return [...new Map([...kept, ...changed].map((line) => [nameKey(line.name), line])).values()];
}

/**
 * The edit from one sheet to another. It holds only what differs, so that it keeps changes that
 * someone else has made meanwhile.
 */
export function editFrom(before: Sheet, after: Sheet): SheetEdit {
  const single = <K extends keyof Sheet>(key: K) =>
    before[key] === after[key] ? null : after[key];
  const changed = <L extends { name: string }>(old: L[], now: L[]) =>
    now.filter((line) => JSON.stringify(line) !== JSON.stringify(find(old, line.name)));
  const dropped = (old: { name: string }[], now: { name: string }[]) =>
    old.map((line) => line.name).filter((name) => !find(now, name));
  return {
    name: single("name"),
    player: single("player"),
    alias: single("alias"),
    npc: single("npc"),
    notes: single("notes"),
    secrets: single("secrets"),
    traits: changed(before.traits, after.traits),
    pools: changed(before.pools, after.pools),
    fields: changed(before.fields, after.fields),
    drop_traits: dropped(before.traits, after.traits),
    drop_pools: dropped(before.pools, after.pools),
    drop_fields: dropped(before.fields, after.fields),
  };
}

/** A pool may pass its ends, but not the limit of any figure. */
export function moved(pool: Pool, by: number): Pool {
  return { ...pool, current: Math.max(-RATING_LIMIT, Math.min(RATING_LIMIT, pool.current + by)) };
}

export function withPoolMoved(sheet: Sheet, name: string, by: number): Sheet {
  const named = find(sheet.pools, name);
  return { ...sheet, pools: sheet.pools.map((pool) => (pool === named ? moved(pool, by) : pool)) };
}
