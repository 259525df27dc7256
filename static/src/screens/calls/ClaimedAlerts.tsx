import { callerOf } from "../../game/calls";
import { isStaff } from "../../game/game";
import { usePlay } from "../../game/play";
import { ClaimState } from "./ClaimState";

/** Keeps open safety alerts on a storyteller's screen. The queue lists them itself. */
export function ClaimedAlerts() {
  const { game, own } = usePlay();
  if (!isStaff(game) || (!own && location.pathname === "/")) return null;
  const alerts = game.records
    .all("call")
    .filter(({ open, nature, device }) => open && nature === "safety" && device !== game.me.id);
  // With several, the one that this storyteller is going to matters most.
  const call = alerts.find(({ claim }) => claim?.device === game.me.id) ?? alerts[0];
  if (!call) return null;
  return (
    <a class="claimed-alert" href={own ? "/play/switch" : "/"}>
      <b>Safety · {call.place ?? "Place not given"}</b>
      <span>
        {callerOf(game, call)} · <ClaimState call={call} />
        {alerts.length > 1 && ` · ${alerts.length - 1} more in the queue`}
      </span>
    </a>
  );
}
