import type { CallRecord, Event } from "../../api";
import { change, type Game, isStaff, serverTime, UNSENT } from "../game";

/** The `until` of a claim that the server has not heard of, and so has not granted. */
export const UNCONFIRMED = Number.POSITIVE_INFINITY;

const close = () => ({ open: false });

export function onAffairs(game: Game, event: Event): void {
  const { records, me } = game;
  const { action } = event;
  const fresh = opened(game, event);

  switch (action.type) {
    case "call.made": {
      const { call: id, character, place, safety } = action;
      if (records.of("call").has(id)) change(game, "call", id, () => ({ place }));
      else putCall(game, event, { id, nature: safety ? "safety" : "call", character, place });
      break;
    }
    case "call.claimed":
      change(game, "call", action.call, ({ claim, open }) =>
        !open || (claim && claim.until > serverTime(game))
          ? {}
          : { claim: { by: me.label, device: me.id, until: UNCONFIRMED } },
      );
      break;
    case "call.closed":
      closeCall(game, action.call);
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
    case "ask.closed":
      change(game, "ask", action.ask, close);
      break;
    case "flag.closed":
      records.of("flag").delete(action.flag);
      break;
  }
}

function opened({ me }: Game, { number, at }: Event) {
  return { position: UNSENT + number, at, open: true, by: me.label };
}

export function putCall(
  game: Game,
  event: Event,
  call: Pick<CallRecord, "id" | "nature" | "character" | "place">,
): void {
  const device = isStaff(game) ? game.me.id : null;
  game.records.put({ kind: "call", ...opened(game, event), ...call, device, claim: null });
}

export function closeCall(game: Game, id: string): void {
  change(game, "call", id, close);
}

/** The first roll that a character makes for a request is the one that counts. */
export function answerAsk(game: Game, ask: string | null, character: string, roll: string): void {
  if (!ask) return;
  change(game, "ask", ask, ({ asked }) => ({
    asked: asked.map((one) => (one.character === character && !one.roll ? { ...one, roll } : one)),
  }));
}
