import { useState } from "preact/hooks";
import { usePlay } from "../../game/play";
import { newId } from "../../random";
import { Icon } from "../../ui/Icon";
import { Takeover } from "../../ui/Takeover";
import { CallState } from "./CallState";
import { Places } from "./Places";

/**
 * The safety button, which is on every screen. It shows what to do at once, without waiting for
 * storage or signal.
 */
export function Safety() {
  const { game, phone, own, act } = usePlay();
  const [raised, setRaised] = useState<{ id: string; stored: boolean | null } | null>(null);
  const call = game.records.of("call").get(raised?.id ?? "");
  const send = (id: string, place: string | null) =>
    act({
      action: { type: "call.made", call: id, character: own?.id ?? null, place, safety: true },
    });

  async function raise() {
    const id = newId();
    setRaised({ id, stored: null });
    const stored = await send(id, null);
    setRaised((now) => now && { id, stored });
  }

  if (!raised) {
    return (
      <button type="button" class="safety-button" onClick={raise}>
        <Icon name="warning" />
        Safety
      </button>
    );
  }
  const refused = phone.held.refused.some(
    ({ event: { action } }) => action.type === "call.made" && action.call === raised.id,
  );
  const withdraw = () => {
    if (call?.open) void act({ action: { type: "call.closed", call: call.id } });
    setRaised(null);
  };
  return (
    <Takeover title="Shout now. Stop play.">
      <p>Use your voice: a phone can fail. If anyone is in danger, call the emergency services.</p>
      {call?.open ? (
        <>
          <CallState call={call} />
          <Places chosen={call.place} onChoose={(place) => send(call.id, place)} />
        </>
      ) : (
        <p class="billing">
          {raised.stored && !refused ? "A storyteller has closed this alert." : "Not sent"}
        </p>
      )}
      <div class="pair low">
        <button type="button" class="tall" onClick={withdraw}>
          False alarm
        </button>
        <button type="button" class="tall" onClick={() => setRaised(null)}>
          Close
        </button>
      </div>
    </Takeover>
  );
}
