import type { CallRecord, Disputer, Event } from "../../api";
import { callersOf } from "../calls";
import { change, type Game, isStaff, UNSENT } from "../game";

/** The `until` of a claim that the server has not heard of, and so has not granted. */
export const UNCONFIRMED = Number.POSITIVE_INFINITY;

export function onCalls(game: Game, event: Event): void {
  const { records } = game;
  const { action } = event;

  switch (action.type) {
    case "call.made": {
      const { call: id, character, place, safety } = action;
      if (records.of("call").has(id)) change(game, "call", id, () => ({ place }));
      else
        takeOver(
          game,
          newCall(game, event, { id, nature: safety ? "safety" : "call", character, place }),
        );
      break;
    }
    case "call.closed": {
      const call = records.of("call").get(action.call);
      closeCall(game, action.call, call && isOwn(game, call) ? "withdrawn" : "done");
      break;
    }
    case "device.revoked":
      for (const { id, device, nature } of records.all("call")) {
        if (device === action.device && nature !== "dispute") closeCall(game, id, "revoked");
      }
      break;
  }
}

export function opened({ me }: Game, { number, at }: Event) {
  return { position: UNSENT + number, at, open: true, by: me.label };
}

/** Players are not sent the ids of phones, nor any call or alert but their own. */
function isOwn(game: Game, call: CallRecord): boolean {
  return !isStaff(game) || call.device === game.me.id;
}

function newCall(
  game: Game,
  event: Event,
  call: Pick<CallRecord, "id" | "nature" | "character" | "place">,
): CallRecord {
  const blank = { claim: null, callers: [], first: null, ended: null };
  const device = isStaff(game) ? game.me.id : null;
  return { kind: "call", ...opened(game, event), ...call, ...blank, device };
}

/** A further call takes the place of this phone's open one. A storyteller has one a character. */
function takeOver(game: Game, fresh: CallRecord): void {
  const { records } = game;
  let call = fresh;
  for (const earlier of records.all("call")) {
    if (!earlier.open || earlier.nature !== call.nature || !isOwn(game, earlier)) continue;
    if (isStaff(game) && earlier.character !== call.character) continue;
    records.of("call").delete(earlier.id);
    call = {
      ...call,
      first: call.first ?? earlier.first ?? { position: earlier.position, at: earlier.at },
      claim: earlier.claim ?? call.claim,
      place: call.place ?? (call.nature === "safety" ? earlier.place : null),
    };
  }
  records.put(call);
}

/** Both sides' disputes of one roll share a call. */
export function callForDispute(game: Game, event: Event, id: string, caller: Disputer): void {
  if (game.records.of("call").get(id)?.open) {
    change(game, "call", id, (call) => ({
      place: call.place ?? caller.place,
      callers: [...callersOf(call), caller],
    }));
  } else {
    const call = newCall(game, event, { id, nature: "dispute", ...caller });
    game.records.put({ ...call, callers: [caller] });
  }
}

export function closeCall(game: Game, id: string, ended: CallRecord["ended"] = "done"): void {
  change(game, "call", id, ({ open }) => (open ? { open: false, ended } : {}));
}

/** The first roll that a character makes for a request is the one that counts. */
export function answerAsk(game: Game, ask: string | null, character: string, roll: string): void {
  if (!ask) return;
  change(game, "ask", ask, ({ asked }) => ({
    asked: asked.map((one) => (one.character === character && !one.roll ? { ...one, roll } : one)),
  }));
}
