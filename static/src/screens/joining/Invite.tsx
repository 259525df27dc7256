import { useEffect, useState } from "preact/hooks";
import type { Invitation } from "../../api";
import type { Session } from "../../game/session";
import { call, type Failure } from "../../sync/http";
import { Confirmed } from "../../ui/Confirmed";
import { Cover } from "../../ui/Cover";
import { go } from "../../ui/router";
import { deskAtStake } from "./desk";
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
  const { game } = session;
  const staysHead = invitation.role === "head" && invitation.game === game?.about.name;
  const atStake = game && !staysHead && deskAtStake(game);
  return (
    <Cover title={invitation.game}>
      <p class="muted">
        {invitation.role === "player" ? "You are invited to play" : "You are invited to run it as"}
      </p>
      <p class="billing">{invitation.name}</p>
      {atStake && (
        <p class="error" role="alert">
          {atStake} To try this invite, open it in a private window or on another phone.
        </p>
      )}
      {game && !atStake && (
        <p class="muted">
          This takes the place of who this phone is in {game.about.name}.
          {game.me.role !== "player" && invitation.role === "player" && " It would lose the desk."}
        </p>
      )}
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      {atStake ? (
        <>
          <a class="button primary" href="/">
            Stay head storyteller
          </a>
          <Confirmed
            label="Give up the desk and join"
            warning={`${game.about.name} will have no head storyteller.`}
            onConfirm={() => join("/join/invite", { invite: token, give_up_desk: true })}
          />
        </>
      ) : (
        <button
          type="button"
          class="primary"
          disabled={busy}
          onClick={() => join("/join/invite", { invite: token })}
        >
          Join
        </button>
      )}
    </Cover>
  );
}
