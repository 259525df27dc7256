import { useState } from "preact/hooks";
import type { Session } from "../../game/session";
import { newId } from "../../random";
import { call, Failure } from "../../sync/http";
import { go } from "../../ui/router";

/** The same on a retry and after a reload, so that a reply lost to the signal wastes no invite. */
export const attempt = (() => {
  try {
    const id = sessionStorage.getItem("fieldapp.attempt") ?? newId();
    sessionStorage.setItem("fieldapp.attempt", id);
    return id;
  } catch {
    return newId();
  }
})();

export function useJoin(session: Session) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function join(path: string, body: object) {
    setBusy(true);
    try {
      // Whatever is waiting belongs to whoever this phone was, so it goes first.
      if (session.phone.held.outbox.length > 0) await session.link.sync();
      const handedIn = session.link.signal === "live" && session.phone.held.outbox.length === 0;
      await call(path, { ...body, attempt });
      if (handedIn) await session.phone.forget();
      await session.link.sync();
      if (session.link.signal === "unknown") {
        setError("This browser refused the app's cookie. Allow cookies, then try again.");
      } else {
        go("/", true);
      }
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      setError(failure.message);
    } finally {
      setBusy(false);
    }
  }

  return { join, busy, error };
}
