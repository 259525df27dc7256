import type { CharacterRecord } from "../../api";
import { usePlay } from "../../game/play";
import { QrCode } from "../../ui/QrCode";

export function Badge({ character }: { character: CharacterRecord }) {
  const { publicUrl } = usePlay().phone.held.place;
  const name = character.sheet.alias || character.sheet.name;
  if (!character.badge) return <p class="empty">The badge comes when the server has the sheet.</p>;
  return (
    <figure class="badge stack">
      <h2>{name}</h2>
      <QrCode text={`${publicUrl}/b/${character.badge}`} label={`Badge of ${name}`} />
      <figcaption class="code">{character.code}</figcaption>
    </figure>
  );
}
