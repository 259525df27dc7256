import type { WarriorsOffer, WarriorsReply } from "../../../api";
import { usePlay } from "../../../game/play";
import { leftOf } from "../state";
import { Absorbing } from "./Absorbing";
import { Tap } from "./controls";

export function Replying({ offer }: { offer: WarriorsOffer }) {
  const { game, act } = usePlay();
  const penniless = leftOf(game, offer.character, "grace") < 1;
  const send = (reply: WarriorsReply) =>
    act({
      once: `${offer.id}:replied`,
      action: { type: "warriors.replied", offer, reply },
      marks: { [`replied:${offer.id}`]: true },
    });
  return (
    <div class="stack close">
      <p class="billing">
        <b>{offer.aspect}</b>
      </p>
      <p>
        {offer.complication} Accepting earns 1 Grace
        {offer.conscience > 0 && `, and risks ${offer.conscience} Conscience Stress`}.
      </p>
      <Absorbing
        character={offer.character}
        shifts={offer.conscience}
        track="conscience"
        verb="Accept"
        onAbsorb={(taken) => send({ accepted: true, ...taken })}
      />
      <Tap
        look="tall"
        disabled={penniless}
        onTap={() => send({ accepted: false, stress: 0, conditions: [] })}
      >
        {penniless ? "No Grace to refuse with" : "Refuse, for 1 Grace"}
      </Tap>
    </div>
  );
}
