import type { CallRecord, Event } from "../../api";
import { change, type Game, serverTime, UNSENT } from "../game";

/** The `until` of a claim that the server has not heard of, and so has not granted. */
export const UNCONFIRMED = Number.POSITIVE_INFINITY;

export function onAffairs(game: Game, { action, at, number }: Event): void {
  const { records, me } = game;
  const fresh = { position: UNSENT + number, at, open: true, by: me.label };
  const call = (id: string, about: Pick<CallRecord, "nature" | "character" | "place">) => {
    if (records.of("call").get(id)?.open) change(game, "call", id, () => ({ place: about.place }));
    else records.put({ kind: "call", id, ...fresh, ...about, device: me.id, claim: null });
  };
  const close = () => ({ open: false });

  switch (action.type) {
    case "call.made": {
      const { character, place, safety } = action;
      call(action.call, { nature: safety ? "safety" : "call", character, place });
      break;
    }
    case "roll.disputed":
      call(action.roll, { nature: "dispute", character: action.character, place: action.place });
      break;
    case "call.claimed":
      change(game, "call", action.call, ({ claim }) =>
        claim && claim.until > serverTime(game)
          ? {}
          : { claim: { by: me.label, device: me.id, until: UNCONFIRMED } },
      );
      break;
    case "call.closed":
      change(game, "call", action.call, close);
      break;
    case "roll.ruled":
      change(game, "call", action.roll, close);
      break;
    case "notice.sent": {
      const { notice: id, nature, text } = action;
      records.put({ kind: "notice", id, ...fresh, nature, text });
      break;
    }
    case "notice.ended":
      change(game, "notice", action.notice, close);
      break;
    case "ask.made": {
      const asked = action.characters.map((character) => ({ character, roll: null }));
      // Only a request that an earlier release left in the outbox has an `attempt` to read.
      const attempt = action.attempt ?? { power: null, trait: null, situational: 0 };
      const request = action.request ?? null;
      records.put({ kind: "ask", id: action.ask, ...fresh, request, attempt, asked });
      break;
    }
    case "roll.made": {
      const { ask, character, roll } = action;
      if (!ask) break;
      change(game, "ask", ask, ({ asked }) => ({
        asked: asked.map((one) => (one.character === character ? { character, roll } : one)),
      }));
      break;
    }
    case "ask.closed":
      change(game, "ask", action.ask, close);
      break;
    case "flag.closed":
      records.of("flag").delete(action.flag);
      break;
  }
}
