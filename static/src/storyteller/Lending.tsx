import type { CharacterRecord } from "../api";
import { usePlay } from "../game/play";
import { Screen } from "../screens/frame/Screen";
import { SavedWhere } from "../screens/frame/SyncState";
import { Picker } from "../ui/Picker";
import { ALPHABET } from "../ui/search";
import { holderOf } from "./phones";

export function Lending({ character: { id, sheet } }: { character: CharacterRecord }) {
  const { game, act } = usePlay();
  const phones = game.records.all("phone").filter(({ character }) => character !== id);
  const holders = phones.filter(({ lent }) => lent.includes(id)).map((phone) => phone.id);
  function lend(chosen: string[]) {
    for (const { id: device } of phones) {
      const lent = chosen.includes(device);
      if (lent !== holders.includes(device)) {
        void act({ action: { type: "character.lent", character: id, device, lent } });
      }
    }
  }
  const people = phones
    .map((phone) => ({ id: phone.id, name: holderOf(game, phone) }))
    .sort((one, other) => ALPHABET.compare(one.name, other.name));
  return (
    <Screen title={`Lend ${sheet.name}`} nested>
      <p class="muted">
        A ticked phone can play this NPC, and sees the sheet without its secrets.{" "}
        <SavedWhere id={id} />.
      </p>
      <Picker people={people} chosen={holders} onChange={lend} />
    </Screen>
  );
}
