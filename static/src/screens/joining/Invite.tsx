import { useEffect, useState } from "preact/hooks";
import type { Invitation } from "../../api";
import type { Session } from "../../game/session";
import { call, type Failure } from "../../sync/http";
import { Cover } from "../../ui/Cover";
import { go } from "../../ui/router";
import { attempt, useJoin } from "./join";

/**
 * Shows an invite. It is used only when Join is tapped, since chat apps open links to preview them.
 */
export function Invite({ session, token }: { session: Session; token: string }) {
  const [invitation, setInvitation] = useState<Invitation | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const { join, busy, error } = useJoin(session);

  const read = () =>
    call<Invitation>("/invites/read", { invite: token, attempt }).then(
      (read) => (read.yours ? go("/", true) : setInvitation(read)),
      setFailure,
    );
  useEffect(() => void read(), []);

  if (!invitation) {
    return (
      <Cover title="Your invite">
        {failure ? <p role="alert">{failure.message}</p> : <p class="muted">Reading it…</p>}
        {failure?.code === "unreachable" && (
          <button type="button" class="primary" onClick={read}>
            Try again
          </button>
        )}
        {failure && (
          <a class="button" href="/">
            Go to the app
          </a>
        )}
      </Cover>
    );
  }
  return (
    <Cover title={invitation.game}>
      <p class="muted">
        {invitation.role === "player" ? "You are invited to play" : "You are invited to run it as"}
      </p>
      <p class="billing">{invitation.name}</p>
      {session.game && (
        <p class="muted">This takes the place of who this phone is in {session.game.about.name}.</p>
      )}
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      <button
        type="button"
        class="primary"
        disabled={busy}
        onClick={() => join("/join/invite", { invite: token })}
      >
        Join
      </button>
    </Cover>
  );
}
