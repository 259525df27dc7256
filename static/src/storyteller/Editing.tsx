import { useState } from "preact/hooks";
import type { CharacterRecord, Sheet } from "../api";
import type { Game } from "../game/game";
import { usePlay } from "../game/play";
import { nameKey } from "../game/sheet";
import { editFrom } from "../game/sheet_edits";
import { newId } from "../random";
import { BLANK, Mistake } from "../screens/sheets/draft";
import { SheetEditor } from "../screens/sheets/SheetEditor";
import { back, go } from "../ui/router";

export function namesake({ records }: Game, id: string, name: string): boolean {
  return records
    .all("character")
    .some(
      (other) =>
        other.id !== id &&
        other.standing === "active" &&
        nameKey(other.sheet.name) === nameKey(name),
    );
}

/** Refuses a name that is taken. The server would too, but by then the form would have closed. */
function checkName(game: Game, id: string, { name }: Sheet): void {
  if (namesake(game, id, name)) throw new Mistake(`Name: there is already a ${name}.`);
}

export function NewCharacter() {
  const { game, act } = usePlay();
  const [id] = useState(newId);
  async function add(sheet: Sheet) {
    checkName(game, id, sheet);
    if (await act({ once: id, action: { type: "character.added", character: id, sheet } })) {
      go(`/play/characters/${id}`, true);
    }
  }
  return (
    <SheetEditor title="New character" sheet={{ ...BLANK, ...game.system.starter }} onSave={add} />
  );
}

export function EditCharacter({ character: { id, sheet } }: { character: CharacterRecord }) {
  const { game, act } = usePlay();
  async function save(after: Sheet, before: Sheet) {
    checkName(game, id, after);
    const edit = editFrom(before, after);
    if (await act({ action: { type: "sheet.edited", character: id, edit } })) back();
  }
  return <SheetEditor title={`Edit ${sheet.name}`} sheet={sheet} onSave={save} />;
}
