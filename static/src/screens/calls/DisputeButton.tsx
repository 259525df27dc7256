import type { RollRecord } from "../../api";
import { ownIn } from "../../game/cast";
import { lastRuling } from "../../game/game";
import { type Play, usePlay } from "../../game/play";
import type { Deed } from "../../sync/outbox";
import { go } from "../../ui/router";

export function disputeOf(play: Play, roll: RollRecord, place: string | null): Deed {
  const [character, after] = [ownIn(play, roll)?.id ?? "", lastRuling(roll)];
  return {
    once: `${roll.id}:disputed:${after}`,
    action: { type: "roll.disputed", roll: roll.id, character, place, after },
  };
}

export function DisputeButton({ roll }: { roll: RollRecord }) {
  const play = usePlay();
  const own = ownIn(play, roll)?.id;
  if (!roll.outcome || roll.disputes.some(({ character }) => character === own)) return null;
  const inView = location.pathname === `/play/rolls/${roll.id}`;
  // One tap is enough only if the roll is on screen and there is no place to choose. Otherwise the
  // next screen names the roll and asks.
  const dispute = () =>
    inView && play.game.about.places.length === 0
      ? play.act(disputeOf(play, roll, null))
      : go(`/play/dispute/${roll.id}`, inView);
  return (
    <button type="button" class="tall" onClick={dispute}>
      Dispute
    </button>
  );
}
