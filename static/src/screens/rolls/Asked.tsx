import { useState } from "preact/hooks";
import type { AskRecord } from "../../api";
import { castOf } from "../../game/cast";
import { nameOf } from "../../game/game";
import { usePlay } from "../../game/play";
import { go } from "../../ui/router";

/** A storyteller's request for a roll, until it is made or put off. */
export function Asked() {
  const play = usePlay();
  const [putOff, setPutOff] = useState<string[]>([]);
  const cast = castOf(play).map(({ id }) => id);
  for (const ask of play.game.records.all("ask")) {
    const asked = ask.asked.find(({ character, roll }) => !roll && cast.includes(character));
    if (!asked || !ask.open || putOff.includes(ask.id)) continue;
    const later = () => setPutOff([...putOff, ask.id]);
    return <Request key={ask.id} ask={ask} character={asked.character} onLater={later} />;
  }
  return null;
}

function Request(props: { ask: AskRecord; character: string; onLater: () => void }) {
  const { ask, character, onLater } = props;
  const { game } = usePlay();
  return (
    <section class="incoming stack" aria-label="Request" aria-live="assertive">
      <div class="row spread">
        <h2 class="caption">{ask.by} asks for a roll</h2>
        <button type="button" class="quiet" onClick={onLater}>
          Later
        </button>
      </div>
      <p class="billing">
        {nameOf(game, character)}: <b>{game.system.requestText(game, ask)}</b>
      </p>
      <button
        type="button"
        class="primary"
        onClick={() => go(`/play/draw/${character}?ask=${ask.id}`)}
      >
        Roll it
      </button>
    </section>
  );
}
