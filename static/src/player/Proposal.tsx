import { useState } from "preact/hooks";
import type { CharacterRecord, Sheet } from "../api";
import { usePlay } from "../game/play";
import { newId } from "../random";
import { Screen } from "../screens/frame/Screen";
import { Delivery } from "../screens/frame/SyncState";
import { BLANK } from "../screens/sheets/draft";
import { Figures } from "../screens/sheets/Figures";
import { SheetEditor } from "../screens/sheets/SheetEditor";
import { Writing } from "../screens/sheets/Writing";

/** A player who came in by the game's code: they type a sheet, and wait for a storyteller. */
export function Proposal({ character }: { character: CharacterRecord | undefined }) {
  const { act, game } = usePlay();
  const [editing, setEditing] = useState(false);
  const [freshId] = useState(newId);

  async function propose(typed: Sheet) {
    // Nothing has been spent yet, so every pool is full.
    const pools = typed.pools.map((pool) => ({ ...pool, current: pool.max }));
    const sheet = { ...typed, npc: false, pools };
    const id = character?.id ?? freshId;
    if (await act({ action: { type: "character.proposed", character: id, sheet } })) {
      setEditing(false);
    }
  }

  if (!character || editing) {
    return (
      <SheetEditor
        title="Your character"
        sheet={character?.sheet ?? { ...BLANK, ...game.system.starter }}
        onSave={propose}
      />
    );
  }
  const { sheet, standing } = character;
  const edit = (
    <button type="button" class="tall" onClick={() => setEditing(true)}>
      Change the sheet
    </button>
  );
  return (
    <Screen title={sheet.name} focused dock={edit}>
      <div class="pause stack" role="status">
        <p class="billing">{standing === "declined" ? "Not approved" : "Waiting for approval"}</p>
        <p class="muted">
          {standing === "declined" ? (
            "Talk to a storyteller, then change the sheet and send it again."
          ) : (
            <Delivery id={character.id} />
          )}
        </p>
      </div>
      <Figures traits={sheet.traits} pools={sheet.pools} />
      <Writing sheet={sheet} />
    </Screen>
  );
}
