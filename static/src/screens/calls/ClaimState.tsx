import type { CallRecord } from "../../api";
import { usePlay } from "../../game/play";
import { Delivery } from "../frame/Delivery";
import { claimOn } from "./claims";

/** Who is going to a call, as storytellers read it. */
export function ClaimState({ call }: { call: CallRecord }) {
  const { game } = usePlay();
  const claim = claimOn(game, call);
  if (!claim) return <>{call.claim ? `${call.claim.by}'s claim has lapsed` : "Unclaimed"}</>;
  if (claim.device !== game.me.id) return <>{claim.by} is going</>;
  return (
    <Delivery
      of={(action) => action.type === "call.claimed" && action.call === call.id}
      unsent="Your claim is not sent"
    >
      You are going
    </Delivery>
  );
}
