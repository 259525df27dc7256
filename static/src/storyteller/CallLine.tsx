import type { CallRecord } from "../api";
import { callerOf, callersOf } from "../game/calls";
import { nameOf } from "../game/game";
import { usePlay } from "../game/play";
import { timeText } from "../game/wording";
import { ClaimState } from "../screens/calls/ClaimState";
import { claimOn } from "../screens/calls/claims";

/** One call, with its buttons. `summary` leaves out the caller, for screens that name them. */
export function CallLine({ call, summary }: { call: CallRecord; summary?: boolean }) {
  const { game, act } = usePlay();
  const claim = claimOn(game, call);
  const dispute = call.nature === "dispute";
  const what = { call: "calls", dispute: "disputes a roll", safety: "needs help: SAFETY" };
  const callers = callersOf(call).map(({ character, place }) => ({
    name: nameOf(game, character),
    place: place ?? "no place given",
  }));
  const both = callers.length > 1;
  const heading = both
    ? `${callers.map(({ name }) => name).join(" and ")} dispute a roll`
    : `${callerOf(game, call)} ${what[call.nature]}`;
  const apart = callers.some(({ place }) => place !== callers[0]?.place);
  const where = apart
    ? callers.map(({ name, place }) => `${name}: ${place}`).join(" · ")
    : call.place;
  const button = (label: string, type: "call.claimed" | "call.closed") => (
    <button
      type="button"
      class={summary ? undefined : "tall"}
      onClick={() => act({ action: { type, call: call.id } })}
    >
      {label}
    </button>
  );
  return (
    <li class={call.nature === "safety" ? "panel alarm" : undefined}>
      <p class="grow">
        {!summary &&
          (dispute ? <a href={`/play/rolls/${call.id}`}>{heading}</a> : <b>{heading}</b>)}
        <span class="call-facts">
          {where && <b>{where} · </b>}
          {call.first && `${timeText(call.first.at)}, again at `}
          {timeText(call.at)} · <ClaimState call={call} />
        </span>
      </p>
      <div class="call-answers">
        {!claim && button("Claim", "call.claimed")}
        {claim && !dispute && button("Done", "call.closed")}
        {claim?.device === game.me.id && button("Renew", "call.claimed")}
      </div>
    </li>
  );
}
