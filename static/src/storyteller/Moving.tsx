import { useEffect, useState } from "preact/hooks";
import type { CharacterRecord, InviteLink } from "../api";
import { usePlay } from "../game/play";
import { Screen } from "../screens/frame/Screen";
import { call, type Failure } from "../sync/http";
import { QrCode } from "../ui/QrCode";

/** Shows an invite that moves a character to another phone. Both phones need signal. */
export function Moving({ character }: { character: CharacterRecord }) {
  const { records } = usePlay().game;
  const [link, setLink] = useState<string | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const phones = records.all("phone").filter((phone) => phone.character === character.id);
  const [before] = useState(phones.map(({ id }) => id));
  const invite = () =>
    call<InviteLink>("/invites", { role: "player", character: character.id, replaces: true }).then(
      (made) => setLink(made.link),
      setFailure,
    );
  useEffect(() => void invite(), []);

  return (
    <Screen title={`Move ${character.sheet.name}`} nested>
      <div class="pause stack">
        {phones.some(({ id }) => !before.includes(id)) ? (
          <p class="billing" role="status">
            Moved to the new phone
          </p>
        ) : link ? (
          <>
            <QrCode text={link} label="Invite" />
            <p>They scan this with the new phone and tap Join. That revokes the old one.</p>
          </>
        ) : failure ? (
          <>
            <p role="alert">{failure.message} Until then, you can roll for them.</p>
            <button type="button" onClick={invite}>
              Try again
            </button>
          </>
        ) : (
          <p class="muted">Asking the server for an invite…</p>
        )}
      </div>
    </Screen>
  );
}
