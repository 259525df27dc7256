import { useState } from "preact/hooks";
import type { CharacterRecord, Sheet } from "../api";
import type { Game } from "../game/game";
import { usePlay } from "../game/play";
import { nameKey } from "../game/sheet";
import { newId } from "../random";
import { BLANK, Mistake } from "../screens/sheets/draft";
import { SheetEditor, type Typed } from "../screens/sheets/SheetEditor";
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
  async function add({ sheet, marks }: Typed) {
    checkName(game, id, sheet);
    if (await act({ once: id, marks, action: { type: "character.added", character: id, sheet } })) {
      go(`/play/characters/${id}`, true);
    }
  }
  return (
    <SheetEditor
      id="new"
      title="New character"
      sheet={{ ...BLANK, ...game.system.starter }}
      onSave={add}
    />
  );
}

export function EditCharacter({ character: { id, sheet } }: { character: CharacterRecord }) {
  const { game, act } = usePlay();
  async function save({ sheet: after, edit, marks }: Typed) {
    checkName(game, id, after);
    if (await act({ marks, action: { type: "sheet.edited", character: id, edit } })) back();
  }
  // An erasure starts the editor afresh, or it would keep the details that it was showing.
  const erased = game.records.of("erasure").get(id)?.at;
  return (
    <SheetEditor key={erased} id={id} title={`Edit ${sheet.name}`} sheet={sheet} onSave={save} />
  );
}
