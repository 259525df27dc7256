import type { CallRecord } from "../api";
import { type Game, nameOf } from "../game/game";
import { UNCONFIRMED } from "../game/overlay/calls";
import { usePlay } from "../game/play";
import { timeText } from "../game/wording";
import { claimOn } from "../screens/calls/claims";

export function callerOf(game: Game, call: CallRecord): string {
  return call.character ? nameOf(game, call.character) : call.by;
}

export function claimText(game: Game, call: CallRecord): string {
  const claim = claimOn(game, call);
  if (!claim) return call.claim ? `${call.claim.by}'s claim has lapsed` : "Unclaimed";
  if (claim.device !== game.me.id) return `${claim.by} is going`;
  return claim.until === UNCONFIRMED ? "Your claim is not sent" : "You are going";
}

/** One call, with its buttons. `summary` leaves out the caller, for screens that name them. */
export function CallLine({ call, summary }: { call: CallRecord; summary?: boolean }) {
  const { game, act } = usePlay();
  const claim = claimOn(game, call);
  const dispute = call.nature === "dispute";
  const what = { call: "calls", dispute: "disputes a roll", safety: "needs help: SAFETY" };
  const heading = `${callerOf(game, call)} ${what[call.nature]}`;
  return (
    <li class={call.nature === "safety" ? "panel alarm" : undefined}>
      <p class="grow">
        {!summary &&
          (dispute ? <a href={`/play/rolls/${call.id}`}>{heading}</a> : <b>{heading}</b>)}
        <span class="call-facts">
          {call.place && <b>{call.place} · </b>}
          {timeText(call.at)} · {claimText(game, call)}
        </span>
      </p>
      {!(claim && dispute) && (
        <button
          type="button"
          class={summary ? undefined : "tall"}
          onClick={() =>
            act({ action: { type: claim ? "call.closed" : "call.claimed", call: call.id } })
          }
        >
          {claim ? "Done" : "Claim"}
        </button>
      )}
    </li>
  );
}
