// Sheet edits, applied as the server applies them, so that one can be shown before it is sent.
import type { CharacterRecord, Detail, Pool, Renaming, Sheet, SheetEdit } from "../api";
import { mergedText } from "./merging";
import { find, nameKey, RATING_LIMIT } from "./sheet";

export type Group = Renaming["group"];
type Named = { name: string };

const among = (names: string[], name: string) => names.map(nameKey).includes(nameKey(name));
export const without = <L extends Named>(lines: L[], dropped: string[]) =>
  lines.filter(({ name }) => !among(dropped, name));
const including = <L extends Named>(lines: L[], changed: L[]) => [
  ...new Map([...lines, ...changed].map((line) => [nameKey(line.name), line])).values(),
];
const written = (was: string | null | undefined, mine: string, theirs: string) =>
  mergedText(was ?? theirs, mine, theirs);

export function edited(
  { sheet, effects }: CharacterRecord,
  sent: SheetEdit,
): Pick<CharacterRecord, "sheet" | "effects"> {
  // An edit that an earlier release left in the outbox has none of these.
  const { renamed = [], cap_pools = [], was = { notes: null, secrets: null, fields: [] } } = sent;
  const edit = { ...sent, renamed, cap_pools, was };
  const text = (key: "notes" | "secrets") => {
    const mine = edit[key] ?? null;
    return mine === null ? sheet[key] : written(was[key], mine, sheet[key]);
  };
  const kept = without(sheet.traits, edit.drop_traits);
  const traits = renaming(kept, "traits", renamed);
  const followed = (name: string) =>
    traits.find((line, place) => line !== kept[place] && among([name], kept[place]?.name ?? ""));
  return {
    sheet: {
      name: edit.name ?? sheet.name,
      player: edit.player ?? sheet.player,
      alias: edit.alias ?? sheet.alias,
      npc: edit.npc ?? sheet.npc,
      notes: text("notes"),
      secrets: text("secrets"),
      traits: including(traits, edit.traits),
      pools: editedPools(sheet.pools, edit),
      fields: editedFields(sheet.fields, edit),
    },
    effects: effects.map((effect) => ({
      ...effect,
      trait: (effect.trait && followed(effect.trait)?.name) ?? effect.trait,
    })),
  };
}

function editedPools(pools: Pool[], edit: SheetEdit): Pool[] {
  const kept = renaming(without(pools, edit.drop_pools), "pools", edit.renamed);
  const changed = edit.pools.map((pool) => {
    const { current } = find(edit.renamed.length ? kept : pools, pool.name) ?? pool;
    const capped = among(edit.cap_pools, pool.name);
    return { ...pool, current: capped ? Math.min(current, pool.max) : current };
  });
  return including(kept, changed);
}

function editedFields(fields: Detail[], edit: SheetEdit): Detail[] {
  const was = (name: string) => find(edit.was.fields, name)?.text;
  const taken = newNames("fields", edit.renamed);
  const left = fields.flatMap((field) => {
    if (!among(edit.drop_fields, field.name)) return [field];
    const text = !among(taken, field.name) && written(was(field.name), "", field.text);
    return text ? [{ ...field, text }] : [];
  });
  const kept = renaming(left, "fields", edit.renamed);
  const changed = edit.fields.map(({ name, text }) => ({
    name,
    text: written(was(name), text, find(kept, name)?.text ?? ""),
  }));
  return including(kept, changed);
}

function newNames(group: Group, renamed: Renaming[]): string[] {
  return renamed.filter((one) => one.group === group).map((one) => one.new);
}

function renamingOf(group: Group, renamed: Renaming[], name: string): Renaming | undefined {
  return renamed.find((one) => one.group === group && among([one.old], name));
}

/** Renames lines in place. If two would then share a name, they all keep their own. */
function renaming<L extends Named>(lines: L[], group: Group, renamed: Renaming[]): L[] {
  const after = lines.map((line) => {
    const name = renamingOf(group, renamed, line.name)?.new;
    return name ? { ...line, name } : line;
  });
  return including(after, []).length < lines.length ? lines : after;
}

/**
 * The edit from one sheet to another. It holds only what differs, so that it keeps changes that
 * someone else has made meanwhile.
 */
export function editFrom(
  before: Sheet,
  after: Sheet,
  renamed: Renaming[] = [],
  capped: string[] = [],
): SheetEdit {
  const differs = (key: keyof Sheet) => before[key] !== after[key];
  const single = <K extends keyof Sheet>(key: K) => (differs(key) ? after[key] : null);
  function compared<L extends Named>(group: Group, old: L[], now: L[]) {
    const taken = newNames(group, renamed);
    const stays = ({ name }: L) =>
      renamingOf(group, renamed, name) || (find(now, name) && !among(taken, name));
    const kept = renaming(old.filter(stays), group, renamed);
    const same = (line: L) => JSON.stringify(line) === JSON.stringify(find(kept, line.name));
    const dropped = old.filter((line) => !stays(line));
    return { kept, dropped, changed: now.filter((line) => !same(line)) };
  }
  const names = (lines: Named[]) => lines.map(({ name }) => name);
  const traits = compared("traits", before.traits, after.traits);
  const pools = compared("pools", before.pools, after.pools);
  const fields = compared("fields", before.fields, after.fields);
  const found = ({ name }: Detail) => ({ name, text: find(fields.kept, name)?.text ?? "" });
  return {
    name: single("name"),
    player: single("player"),
    alias: single("alias"),
    npc: single("npc"),
    notes: single("notes"),
    secrets: single("secrets"),
    traits: traits.changed,
    pools: pools.changed,
    fields: fields.changed,
    drop_traits: names(traits.dropped),
    drop_pools: names(pools.dropped),
    drop_fields: names(fields.dropped),
    renamed,
    cap_pools: capped,
    was: {
      notes: differs("notes") ? before.notes : null,
      secrets: differs("secrets") ? before.secrets : null,
      fields: including(fields.dropped, fields.changed.map(found)),
    },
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
