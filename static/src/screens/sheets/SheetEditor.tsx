import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Sheet } from "../../api";
import { isStaff } from "../../game/game";
import { usePlay } from "../../game/play";
import { bytesIn, MOST_BYTES } from "../../sync/outbox";
import { Tick } from "../../ui/Tick";
import { Screen } from "../frame/Screen";
import { type Draft, draftOf, Mistake, NAME_LIMIT, sheetOf, TEXT_LIMIT } from "./draft";
import { LineFields } from "./LineFields";

interface Props {
  title: string;
  sheet: Sheet;
  /** `before` is the sheet as it was when typing began. It may throw a `Mistake`. */
  onSave: (after: Sheet, before: Sheet) => Promise<void>;
  /** Shown under the form. */
  children?: ComponentChildren;
}

export function SheetEditor({ title, sheet, onSave, children }: Props) {
  const staff = isStaff(usePlay().game);
  // Taken once, so that an update from the server never touches what is being typed.
  const [before] = useState(sheet);
  const [draft, setDraft] = useState(() => draftOf(sheet));
  const [error, setError] = useState<string | null>(null);
  const [saving, setSaving] = useState(false);
  const change = (part: Partial<Draft>) => setDraft((draft) => ({ ...draft, ...part }));

  async function save(event: Event) {
    event.preventDefault();
    setSaving(true);
    try {
      const after = sheetOf(draft, before);
      if (bytesIn(after) > MOST_BYTES * 0.9) throw new Mistake("The sheet is too long to send.");
      await onSave(after, before);
    } catch (mistake) {
      if (!(mistake instanceof Mistake)) throw mistake;
      setError(mistake.message);
    }
    setSaving(false);
  }

  const field = (key: "name" | "player" | "alias" | "notes" | "secrets", label: string) => {
    const long = key === "notes" || key === "secrets";
    const shared = {
      value: draft[key],
      maxLength: long ? TEXT_LIMIT : NAME_LIMIT,
      onInput: (event: { currentTarget: { value: string } }) =>
        change({ [key]: event.currentTarget.value }),
    };
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
      <label>
        {label}
        {long ? <textarea rows={3} {...shared} /> : <input autocomplete="off" {...shared} />}
      </label>
    );
  };

  const dock = (
    <>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      <button type="submit" form="sheet" class="primary" disabled={saving}>
        {staff ? "Save" : "Send for approval"}
      </button>
    </>
  );
  return (
    <Screen title={title} nested={location.pathname !== "/"} dock={dock} focused>
      <form id="sheet" class="stack" onSubmit={save}>
        {field("name", "Name")}
        {field("player", "Player")}
        {field("alias", "Alias, which other players see instead")}
        {staff && <Tick label="NPC" checked={draft.npc} onChange={(npc) => change({ npc })} />}
        {(["traits", "pools", "fields"] as const).map((group) => (
          <LineFields
            key={group}
            group={group}
            lines={draft[group]}
            onChange={(lines) => change({ [group]: lines })}
          />
        ))}
        {field("notes", "Notes")}
        {staff && field("secrets", "Secrets, for storytellers only")}
      </form>
      {children}
    </Screen>
  );
}
