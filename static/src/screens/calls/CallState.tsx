import type { CallRecord } from "../../api";
import { callersOf } from "../../game/calls";
import { castOf } from "../../game/cast";
import { nameOf } from "../../game/game";
import { type Play, usePlay } from "../../game/play";
import { type Actions, Delivery } from "../frame/Delivery";
import { claimOn } from "./claims";

const NATURES: Record<CallRecord["nature"], string> = {
  call: "Your call",
  dispute: "Disputed",
  safety: "Your alert",
};

/** The actions of this phone's that open a call, or say where it is from. */
export const making =
  (id: string): Actions =>
  (action) =>
    (action.type === "call.made" && action.call === id) ||
    (action.type === "roll.disputed" && action.roll === id);

export const closing =
  (id: string): Actions =>
  (action) =>
    action.type === "call.closed" && action.call === id;

/** How far a call has got. That the server has it does not mean that anyone has seen it. */
export function CallState({ call, guest }: { call: CallRecord; guest?: string }) {
  const play = usePlay();
  const { game } = play;
  const own = ownPart(play, call, guest);
  const caption = own
    ? NATURES[call.nature]
    : `Disputed by ${callersOf(call)
        .map(({ character }) => nameOf(game, character))
        .join(" and ")}`;
  const card = (state: string, advice: string, alarm = false, more?: string) => (
    <section class={alarm ? "panel call-state alarm" : "panel call-state"} aria-live="polite">
      <h2 class="caption">{[caption, own?.place].filter(Boolean).join(" · ")}</h2>
      <p class="billing">{state}</p>
      <p class="small">{advice}</p>
      {more && <p class="error">{more}</p>}
    </section>
  );
  const [state, advice] = answerTo(play, call, guest);
  // An alert goes at once with no place, and its place follows as an action of its own.
  const raising: Actions = (action) =>
    making(call.id)(action) && !(action.type === "call.made" && action.safety && action.place);
  const notCancelled = "That is not sent, so a storyteller may still come. Tell one yourself.";
  const notSent = "It goes when there is signal. Until then, find a storyteller yourself.";
  const noPlace = "The place is not sent. Storytellers do not know that you are here.";
  return (
    <Delivery of={closing(call.id)} unsent={card("Not cancelled", notCancelled, true)}>
      <Delivery of={raising} unsent={card("Not sent", notSent, true)}>
        <Delivery of={making(call.id)} unsent={card(state, advice, false, noPlace)}>
          {card(state, advice)}
        </Delivery>
      </Delivery>
    </Delivery>
  );
}

/** The reader's own part in a call. In a dispute that only the other side has made, it has none. */
function ownPart(play: Play, call: CallRecord, guest?: string) {
  const cast = guest ? [guest] : castOf(play).map(({ id }) => id);
  return callersOf(call)
    .filter(({ character }) => call.nature !== "dispute" || cast.includes(character))
    .at(-1);
}

/** Someone is said to be coming only to the place that the call was first made from. */
function answerTo(play: Play, call: CallRecord, guest?: string): [state: string, advice: string] {
  const [claim, own] = [claimOn(play.game, call), ownPart(play, call, guest)];
  if (!claim) {
    return [own ? "Received" : "Awaiting a ruling", "No storyteller has answered yet."];
  }
  if (!own) return [`${claim.by} has taken it`, "Their ruling will show here."];
  const [first] = callersOf(call);
  if (!first?.place || own.place === first.place) {
    return [`${claim.by} is coming`, "Stay where you are."];
  }
  return [`${claim.by} has taken it`, `They may go first to the other side, at ${first.place}.`];
}
