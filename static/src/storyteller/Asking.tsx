import { useState } from "preact/hooks";
import type { AskRecord } from "../api";
import { cardsOf, characterOf, nameOf, newestFirst, UNSENT } from "../game/game";
import { usePlay } from "../game/play";
import { nameKey } from "../game/sheet";
import { timeText } from "../game/wording";
import { newId } from "../random";
import { Screen } from "../screens/frame/Screen";
import { RollList } from "../screens/rolls/RollList";
import { Picker } from "../ui/Picker";
import { go } from "../ui/router";
import { Stepper } from "../ui/Stepper";
import { ALPHABET } from "../ui/search";
import { useSteady } from "../ui/useSteady";

/** First whom to ask, then for what. */
export function Asking() {
  const { game, act } = usePlay();
  const [ask] = useState(newId);
  const [characters, setCharacters] = useState<string[]>([]);
  const [picked, setPicked] = useState(false);
  const [situational, setSituational] = useState<number | null>(0);
  const steady = useSteady(picked);

  if (!picked) {
    const people = cardsOf(game)
      .filter(({ retired }) => !retired)
      .sort((one, other) => ALPHABET.compare(one.name, other.name));
    const next = (
      <button
        type="button"
        class="primary"
        disabled={characters.length === 0}
        onClick={() => setPicked(true)}
      >
        Next
      </button>
    );
    return (
      <Screen title="Ask for a roll" nested focused dock={next}>
        {newestFirst(game.records.all("ask").filter(({ open }) => open)).map((earlier) => (
          <a key={earlier.id} class="button" href={`/play/asks/${earlier.id}`}>
            {game.system.attemptText(game, earlier.attempt)}, asked at {timeText(earlier.at)}
          </a>
        ))}
        <Picker people={people} chosen={characters} onChange={setCharacters} />
      </Screen>
    );
  }

  async function send(trait: string | null) {
    const attempt = { trait, power: null, situational: situational ?? 0 };
    if (await act({ once: ask, action: { type: "ask.made", ask, characters, attempt } })) {
      go(`/play/asks/${ask}`, true);
    }
  }
  const traits = characters.flatMap((id) => characterOf(game, id)?.sheet.traits ?? []);
  const names = [...new Map(traits.map(({ name }) => [nameKey(name), name])).values(), null];
  return (
    <Screen title="What do they roll?" nested focused>
      <Stepper
        label={game.system.askedFigure ?? "Modifier"}
        value={situational}
        onChange={setSituational}
      />
      <fieldset class="tiles guarded" disabled={situational === null || !steady}>
        {names.map((name) => (
          <button key={name} type="button" onClick={() => send(name)}>
            <span>{name ?? "Untrained"}</span>
          </button>
        ))}
      </fieldset>
    </Screen>
  );
}

export function AskResults({ ask }: { ask: AskRecord }) {
  const { game, act } = usePlay();
  const rolls = ask.asked.flatMap(({ roll }) => game.records.of("roll").get(roll ?? "") ?? []);
  const waiting = ask.asked.filter(({ roll }) => !roll);
  const close = ask.open && (
    <button
      type="button"
      class="tall"
      onClick={() => act({ action: { type: "ask.closed", ask: ask.id } })}
    >
      {waiting.length > 0 ? "Stop asking" : "Done"}
    </button>
  );
  return (
    <Screen title={game.system.attemptText(game, ask.attempt)} nested dock={close}>
      <p class="billing centred" role="status">
        {ask.position > UNSENT
          ? "Not sent"
          : `${ask.asked.length - waiting.length} of ${ask.asked.length} have rolled`}
      </p>
      {rolls.length > 0 && <RollList rolls={rolls} of={null} atFirst={rolls.length} />}
      <ul class="lines">
        {waiting.map(({ character }) => (
          <li key={character}>
            <span class="grow muted">{nameOf(game, character)}</span>
            {ask.open && (
              <a class="button quiet" href={`/play/draw/${character}?ask=${ask.id}`}>
                Roll for them
              </a>
            )}
          </li>
        ))}
      </ul>
    </Screen>
  );
}
