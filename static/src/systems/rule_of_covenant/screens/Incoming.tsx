import { useState } from "preact/hooks";
import { castOf, ownIn } from "../../../game/cast";
import { nameOf, newestFirst, sideOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { go } from "../../../ui/router";
import { TRAIT_ALONE } from "../challenge";
import { slip } from "../slips";
import type { Roll } from "../state";
import { awaitsAnswer, rollsOf } from "../state";
import { powerText, termsText } from "../wording";
import { answer, relenting } from "./answering";

const DRAWING = /^\/play\/(draw|share|group)\//;

/** A challenge that waits for this player. It never covers a draw in progress. */
export function Incoming({ address }: { address: URL }) {
  const play = usePlay();
  const rolls = rollsOf(play.game);
  const [putOff, setPutOff] = useState<string[]>([]);
  const cast = castOf(play).map(({ id }) => id);
  const shown = rolls.get(address.pathname.replace("/play/rolls/", ""));
  const later = (id: string) => () => setPutOff([...putOff, id]);

  if (shown && awaitsAnswer(shown) && address.searchParams.has("answer")) {
    return <Question key={shown.id} roll={shown} />;
  }
  const side = shown && sideOf(shown, ownIn(play, shown)?.id ?? null);
  const own = side && shown[side === "actor" ? "actor" : "target"];
  if (DRAWING.test(address.pathname) || (shown?.state === "open" && own && !own.is_in)) return null;

  const waiting: Roll[] = [];
  for (const roll of rolls.values()) {
    if (awaitsAnswer(roll) && cast.includes(roll.target?.character ?? "")) waiting.push(roll);
  }
  const roll = newestFirst(waiting).find(({ id }) => !putOff.includes(id));
  // With no signal, the player answers by scanning, so the question must not cover the scanner.
  const scanning = address.pathname === "/play/scan" && play.link.signal !== "live";
  if (roll && (!scanning || slip(play, "opening", roll.id))) {
    return <Question key={roll.id} roll={roll} onLater={later(roll.id)} />;
  }
  return null;
}

function Question({ roll, onLater }: { roll: Roll; onLater?: () => void }) {
  const play = usePlay();
  const { power } = roll.terms;
  const target = roll.target?.character ?? "";
  const who = target === play.own?.id ? "You are" : `${nameOf(play.game, target)} is`;
  const show = () => go(`/play/rolls/${roll.id}`, !onLater);
  return (
    <section class="incoming stack" aria-label="Incoming" aria-live="assertive">
      <div class="row spread">
        <h2 class="caption">{who} challenged</h2>
        <button type="button" class="quiet" onClick={onLater ?? (() => go("/", true))}>
          Later
        </button>
      </div>
      <p class="billing">
        <span class="name">{nameOf(play.game, roll.actor.character)}</span> uses{" "}
        <b>{termsText(roll)}</b>
      </p>
      {power.id !== TRAIT_ALONE && <p class="muted">{powerText(power, "your")}</p>}
      <fieldset class="pair">
        <button
          type="button"
          class="tall"
          onClick={async () => (await play.act(answer(play, roll, relenting()))) && show()}
        >
          Relent
        </button>
        <button type="button" class="primary" onClick={show}>
          Resist
        </button>
      </fieldset>
    </section>
  );
}
