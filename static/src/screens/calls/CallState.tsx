import type { CallRecord } from "../../api";
import { UNSENT } from "../../game/game";
import { usePlay } from "../../game/play";
import { claimOn } from "./claims";

const NATURES: Record<CallRecord["nature"], string> = {
  call: "Your call",
  dispute: "Disputed",
  safety: "Your alert",
};

/**
 * How far a call has got. A call that the server has is not said to be seen until it is claimed.
 */
export function CallState({ call }: { call: CallRecord }) {
  const { game } = usePlay();
  const claim = claimOn(game, call);
  const unsent = call.position > UNSENT;
  const [state, advice] = unsent
    ? ["Not sent", "It goes when there is signal. Until then, find a storyteller yourself."]
    : claim
      ? [`${claim.by} is coming`, "Stay where you are."]
      : ["Received", "The server has it. No storyteller has answered yet."];
  return (
    <section class={unsent ? "panel call-state alarm" : "panel call-state"} aria-live="polite">
      <h2 class="caption">{[NATURES[call.nature], call.place].filter(Boolean).join(" · ")}</h2>
      <p class="billing">{state}</p>
      <p class="small">{advice}</p>
      {!unsent && call.nature === "safety" && game.unsent.has(call.id) && (
        <p class="error">The place is not sent. Nobody knows where you are yet.</p>
      )}
    </section>
  );
}
