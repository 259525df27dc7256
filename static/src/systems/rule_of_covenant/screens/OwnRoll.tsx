import { ownIn } from "../../../game/cast";
import { sideOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { Missing } from "../../../screens/frame/Missing";
import type { Roll } from "../state";
import { awaitsAnswer } from "../state";
import { ActorsDraw } from "./ActorsDraw";
import { DefendersDraw } from "./DefendersDraw";
import { Verdict } from "./Verdict";
import { Waiting } from "./Waiting";

/** One roll, at whichever step this player has got to. */
export function OwnRoll({ roll }: { roll: Roll }) {
  const own = ownIn(usePlay(), roll);
  const side = own && sideOf(roll, own.id);
  if (!own || !side) return <Missing what="roll of yours" />;
  if (roll.outcome) return <Verdict roll={roll} outcome={roll.outcome} own={own.id} side={side} />;
  if (side === "actor" && roll.state === "open" && !roll.actor.is_in) {
    return <ActorsDraw own={own} roll={roll} />;
  }
  if (side === "defender" && awaitsAnswer(roll)) return <DefendersDraw own={own} roll={roll} />;
  return <Waiting roll={roll} side={side} />;
}
