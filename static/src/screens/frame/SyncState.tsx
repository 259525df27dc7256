import { usePlay } from "../../game/play";
import { count } from "../../game/wording";

const OFFLINE = {
  checking: null,
  ready: "Ready offline",
  "not-ready": "Not ready offline",
  insecure: "Keep this page open",
};

export function SyncState() {
  const { phone, link, installation } = usePlay();
  const waiting = phone.held.outbox.length;
  const live = link.signal === "live";
  const lost = link.problem ? "Server trouble" : "No signal";
  const signal = live ? "Connected" : link.signal === "connecting" ? "Connecting" : lost;
  const whole = phone.held.place.syncedAt > 0;
  const offline = whole && OFFLINE[installation.readiness];
  return (
    <p class={live ? "sync live" : "sync"}>
      <span>{waiting > 0 ? `${signal} · ${count(waiting, "action")} to send` : signal}</span>
      {waiting === 0 && offline && <span> · {offline}</span>}
    </p>
  );
}

/** Where the latest action on one record has got to. */
export function SavedWhere({ id }: { id: string }) {
  return <>{usePlay().game.unsent.has(id) ? "Saved on this phone" : "On the server"}</>;
}
