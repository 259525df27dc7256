import { useEffect, useState } from "preact/hooks";
import { usePlay } from "../game/play";
import { timeText } from "../game/wording";
import { claimOn } from "../screens/calls/claims";
import { Takeover } from "../ui/Takeover";
import { callerOf, claimText } from "./CallLine";

/** A safety alert, over whatever a storyteller is doing. It comes back if a claim lapses. */
export function Alarm() {
  const { game, act } = usePlay();
  const [seen, setSeen] = useState<string[]>([]);
  const call = game.records.all("call").find((call) => {
    if (!call.open || call.nature !== "safety" || call.device === game.me.id) return false;
    const claim = claimOn(game, call);
    return !claim || (claim.device !== game.me.id && !seen.includes(call.id));
  });
  useEffect(() => {
    if (call && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([400, 200, 400]);
  }, [call?.id]);
  if (!call) return null;
  const claimed = claimOn(game, call);
  const answer = () =>
    claimed
      ? setSeen([...seen, call.id])
      : act({ action: { type: "call.claimed", call: call.id } });
  return (
    <Takeover key={call.id} title="Safety alert">
      <p class="billing clamped">{callerOf(game, call)}</p>
      <p class="billing clamped">
        <b>{call.place ?? "Place not given"}</b>
      </p>
      <p>
        {timeText(call.at)} · {claimText(game, call)}
      </p>
      <button type="button" class="primary low" onClick={answer}>
        {claimed ? "Close" : "Claim"}
      </button>
    </Takeover>
  );
}
