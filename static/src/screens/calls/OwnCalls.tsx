import { isStaff, UNSENT } from "../../game/game";
import { usePlay } from "../../game/play";
import { CallState } from "./CallState";

/** The calls that this phone is waiting on. */
export function OwnCalls() {
  const { game, act } = usePlay();
  const calls = game.records.all("call").filter(({ open, position, device }) => {
    return open && (!isStaff(game) || (position > UNSENT && device === game.me.id));
  });
  return (
    <>
      {calls.map((call) => (
        <div key={call.id} class="own-call">
          <CallState call={call} />
          {call.nature !== "dispute" && (
            <button
              type="button"
              class="quiet"
              onClick={() => act({ action: { type: "call.closed", call: call.id } })}
            >
              Cancel
            </button>
          )}
        </div>
      ))}
    </>
  );
}
