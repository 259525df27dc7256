import type { Event, RollDisputed, RollRecord, RollRuled, Ruling } from "../../api";
import { change, type Game, lastRuling, UNSENT } from "../game";
import { callForDispute, closeCall } from "./calls";
import { mend, standingRuling } from "./consequences";

export function onRulings(game: Game, event: Event): void {
  const { action, at, id } = event;
  if (action.type === "roll.disputed") dispute(game, event, action);
  if (action.type === "roll.ruled") {
    // An earlier release may have left it in the outbox, without the last two.
    const { decision, reason, mends = null, again = true } = action;
    const [by, position] = [game.me.label, UNSENT + event.number];
    const ruling = { id, decision, reason, by, at, position, mends, again };
    change(game, "roll", action.roll, (roll) => ({
      disputes: [],
      ...withRuling(game, roll, ruling, action),
    }));
    const stands = standingRuling(game.records.of("roll").get(action.roll)) === ruling;
    if (stands && mends) mend(game, action.roll, ruling);
    closeCall(game, action.roll);
  }
}

/** A ruling that the player had not heard of has answered their dispute already. */
function dispute(game: Game, event: Event, action: RollDisputed) {
  const { roll: id, character, place, after, guest = false } = action;
  const roll = game.records.of("roll").get(id);
  const last = roll?.rulings.at(-1);
  if (last && after !== last.id && after !== lastRuling(roll)) return;
  if (roll?.disputes.some((earlier) => earlier.character === character)) return;
  change(game, "roll", id, ({ disputes }) => ({
    disputes: [...disputes, { character, at: event.at, guest }],
  }));
  callForDispute(game, event, id, { character, place });
}

/** The first of two clashing rulings stands, until the head storyteller has seen both. */
function withRuling(
  { me }: Game,
  roll: RollRecord,
  ruling: Ruling,
  { after, receipt }: RollRuled,
): Partial<RollRecord> {
  const { rulings, rivals } = roll;
  const contested = rivals.length > 0;
  // A phone that had only the receipt held no record of its own last ruling.
  const correctsOwn = receipt && !contested && rulings.at(-1)?.by === me.label;
  const informed = after === lastRuling(roll) || correctsOwn;
  const standing = standingRuling(roll);

  if (ruling.decision === "defer") {
    const place = standing && !informed ? -1 : rulings.length;
    return { rulings: [...rulings.slice(0, place), ruling, ...rulings.slice(place)] };
  }
  if (contested && informed && me.role === "head") {
    return { rulings: [...rulings, ...rivals, ruling], rivals: [] };
  }
  const clashes = !informed && standing && standing.decision !== ruling.decision;
  return contested || clashes ? { rivals: [...rivals, ruling] } : { rulings: [...rulings, ruling] };
}
