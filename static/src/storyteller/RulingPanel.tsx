import { useState } from "preact/hooks";
import type { Ruling } from "../api";
import { lastRuling } from "../game/game";
import { usePlay } from "../game/play";
import { newId } from "../random";

type Decision = Ruling["decision"];

const CHOICES: Record<Decision, { verb: string; reasons: string[] }> = {
  uphold: { verb: "Uphold", reasons: ["The roll was right", "Raised too late"] },
  overturn: { verb: "Overturn", reasons: ["Wrong trait or modifier", "It could not be tried"] },
  reroll: { verb: "Reroll", reasons: ["The draw was unclear", "The terms were not agreed"] },
  defer: { verb: "After the game", reasons: ["It stands for now", "It needs a longer talk"] },
};
const REASON_LIMIT = 2000;

/**
 * Makes a ruling in two taps: the decision, then a reason. If it is made from a scanned receipt,
 * `receipt` is the character who showed it.
 */
export function RulingPanel({ roll, receipt }: { roll: string; receipt?: string }) {
  const { game, act } = usePlay();
  // The last ruling that the storyteller saw before deciding. Another may arrive while they choose
  // a reason.
  const [after, setAfter] = useState<string | null>(null);
  const [decision, setDecision] = useState<Decision | null>(null);
  const [typed, setTyped] = useState("");
  const [once, setOnce] = useState(newId);

  function decide(choice: Decision) {
    setAfter(lastRuling(game.records.of("roll").get(roll)));
    setDecision(choice);
  }

  if (!decision) {
    return (
      <fieldset class="pair">
        {(Object.keys(CHOICES) as Decision[]).map((choice) => (
          <button key={choice} type="button" class="tall reason" onClick={() => decide(choice)}>
            {CHOICES[choice].verb}
          </button>
        ))}
      </fieldset>
    );
  }

  const rule = async (reason: string) => {
    const action = {
      type: "roll.ruled",
      roll,
      decision,
      reason,
      after,
      receipt: receipt ?? null,
    } as const;
    if (await act({ once, action, marks: receipt ? { [`ruled:${roll}`]: decision } : {} })) {
      setDecision(null);
      setTyped("");
      setOnce(newId());
    }
  };
  const { verb, reasons } = CHOICES[decision];
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void rule(typed);
      }}
    >
      <fieldset class="stack">
        <div class="row spread">
          <h2 class="caption">Why? Both players will read it</h2>
          <button type="button" class="quiet" onClick={() => setDecision(null)}>
            Cancel
          </button>
        </div>
        <div class="pair">
          {reasons.map((reason) => (
            <button key={reason} type="button" class="tall reason" onClick={() => rule(reason)}>
              {reason}
            </button>
          ))}
        </div>
        <div class="code-entry">
          <input
            aria-label="Reason"
            placeholder="Or in your own words"
            maxLength={REASON_LIMIT}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit">{verb}</button>
        </div>
      </fieldset>
    </form>
  );
}
