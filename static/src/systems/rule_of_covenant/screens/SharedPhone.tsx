import { useState } from "preact/hooks";
import type { Part } from "../../../api";
import { nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { Missing } from "../../../screens/frame/Missing";
import { Screen } from "../../../screens/frame/Screen";
import { useHeldOut } from "../../../screens/scanning/HeldOut";
import type { Deed } from "../../../sync/outbox";
import { Stepper } from "../../../ui/Stepper";
import { Tick } from "../../../ui/Tick";
import { judge } from "../challenge";
import { slip, slips } from "../slips";
import type { Roll } from "../state";
import { rulesOf } from "../state";
import { termsText } from "../wording";
import { relenting } from "./answering";
import { GamePad } from "./GamePad";
import { GuestsVerdict } from "./GuestsVerdict";

/** The defender has no phone, and gives their part on the challenger's. */
export function SharedPhone({ roll }: { roll: Roll }) {
  const play = usePlay();
  useHeldOut();
  const [resisting, setResisting] = useState(false);
  const [later, setLater] = useState(false);
  const [typed, setTyped] = useState(new Map<string, number | null>());
  const drawn = slip(play, "drawn", roll.id);
  if (!drawn || !roll.target) return <Missing what="challenge" />;
  // It may also have been answered on another phone, or called off, while this one was handed over.
  if (roll.state !== "open" || slip(play, "guest", roll.id)) {
    return <GuestsVerdict roll={roll} guest={roll.target.character} />;
  }

  const { defends, subtracts, resistible } = roll.terms.power;
  const needed = [...new Set([...(resisting ? defends : []), ...(subtracts ? [subtracts] : [])])];
  const ready = later || needed.every((name) => typeof typed.get(name) === "number");

  const deedFor = (part: Part | null): Deed => {
    const traits = needed.map((name) => ({ name, rating: typed.get(name) ?? 0 }));
    const rules = rulesOf(play.game);
    const seen = later ? null : judge(roll.terms, rules, drawn.part, drawn.traits, part, traits);
    return {
      once: `${roll.id}:shared`,
      action: { type: "challenge.shared", roll: roll.id, part, seen },
      marks: slips(roll.id, { guest: { part }, settled: seen && { outcome: seen, reply: null } }),
    };
  };
  const give = (part: Part | null) => play.act(deedFor(part));

  const choices = (
    <div class="pair">
      <button
        type="button"
        class="tall"
        disabled={!ready}
        onClick={() => give(resistible ? relenting() : null)}
      >
        {resistible ? "Relent" : "Show the verdict"}
      </button>
      {resistible && (
        <button type="button" class="primary" onClick={() => setResisting(true)}>
          Resist
        </button>
      )}
    </div>
  );
  const pad = <GamePad opposed disabled={!ready} deedFor={deedFor} />;
  return (
    <Screen
      title={`Hand this to ${nameOf(play.game, roll.target.character)}`}
      nested
      focused
      dock={resisting ? pad : choices}
    >
      {!resisting && (
        <p class="billing centred">
          You are challenged with <b>{termsText(roll)}</b>
        </p>
      )}
      {!later &&
        needed.map((name) => (
          <Stepper
            key={name}
            masked
            label={`Your ${name}, kept hidden`}
            value={typed.get(name) ?? null}
            onChange={(value) => setTyped(new Map(typed).set(name, value))}
          />
        ))}
      {needed.length > 0 && (
        <Tick label="Wait for the server, which has my sheet" checked={later} onChange={setLater} />
      )}
    </Screen>
  );
}
