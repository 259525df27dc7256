import type { Event } from "../../api";
import { claimLasts } from "../../game/calls";
import { change, type Game } from "../../game/game";
import { opened, UNCONFIRMED } from "../../game/overlay/calls";

const close = () => ({ open: false });

/** Claims, notices, requests and flags. */
export function onAffairs(game: Game, event: Event): void {
  const { records, me } = game;
  const { action } = event;
  const fresh = opened(game, event);

  switch (action.type) {
    case "call.claimed":
      change(game, "call", action.call, ({ claim, open }) =>
        !open || (claim && claimLasts(game, claim) && claim.device !== me.id)
          ? {}
          : { claim: { by: me.label, device: me.id, until: UNCONFIRMED } },
      );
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
      for (const id of [action.flag, ...(action.also ?? [])]) records.of("flag").delete(id);
      break;
  }
}
