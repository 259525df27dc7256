import { usePlay } from "../../../game/play";
import { count } from "../../../game/wording";
import { numeral, signed } from "../../../ui/numbers";
import { sum } from "../dice";
import { addedBy } from "../effort";
import type { Side } from "../moves";
import type { Standing } from "../standing";
import { whoIs } from "../state";
import { verdictText } from "../wording";
import type { Seat } from "./acting";
import { Dice } from "./Dice";

/** The result so far, as the one in this seat would tell it. */
export function Headline({ now, by }: Seat) {
  const { game } = usePlay();
  const { terms, awaited, answered, final, defender } = now;
  const defending = by !== null && (by === defender || by === terms.target);
  const dice = now.dice[defending ? "opposition" : "actor"];
  const lead = defending ? -now.shifts : now.shifts;
  const waitingFor = (answered ? awaited : [defender]).map((id) => whoIs(game, id)).join(" and ");
  function progress() {
    if (final) return `Final, by ${count(Math.abs(lead), "shift")}`;
    if (now.abandoned) return "Called off";
    if (now.stretched.length > 0) return "Paused: is that a stretch?";
    const mine = answered ? awaited.includes(by) : defending;
    return mine
      ? answered
        ? "So far. Invoke, or accept it"
        : "Resist, or relent"
      : `Waiting for ${waitingFor}`;
  }
  return (
    <div
      class={`result centred fate-result ${lead > 0 ? "won" : lead ? "lost" : "tied"}`}
      role="status"
    >
      {/* The unseen full stops part the lines when they are read aloud. */}
      {dice && (
        <p class="result-draw">
          Rolled {numeral(sum(dice))}
          <span class="unseen">. </span>
        </p>
      )}
      {answered && (
        <p class="result-verdict">
          {verdictText(lead)}
          <span class="unseen">. </span>
        </p>
      )}
      <p class="result-reason">{progress()}</p>
    </div>
  );
}

/** Both sides' dice and sums. */
export function Tally({ now }: { now: Standing }) {
  const { game } = usePlay();
  function panel(side: Side, who: string | null, total: number) {
    const [roll, dice] = [now.rolls[side], now.dice[side]];
    const invoked = addedBy(now.invokes.filter((invoke) => invoke.side === side));
    const parts = (roll?.stunts ?? []).map(({ name, bonus }): [string, number] => [name, bonus]);
    if (roll) parts.unshift([roll.trait ?? "Skill", roll.rating]);
    else if (invoked && !who) parts.push(["Set at", total - invoked]);
    if (roll?.effects) parts.push(["Effects", roll.effects]);
    if (invoked) parts.push(["Invokes", invoked]);
    const name = who ? whoIs(game, who) : "Difficulty";
    return (
      <section class="panel stack" aria-label={name}>
        <h2 class="caption">{name}</h2>
        {dice ? (
          <Dice faces={dice} />
        ) : (
          who && <p class="muted">{now.answered ? "Relents" : "Yet to roll"}</p>
        )}
        <dl class="figures">
          {parts.map(([source, figure], place) => (
            <div key={place}>
              <dt>{source}</dt>
              <dd>{signed(figure)}</dd>
            </div>
          ))}
        </dl>
        {(roll || now.answered) && (
          <p class="billing centred low">
            <b>{signed(total)}</b>
          </p>
        )}
      </section>
    );
  }
  return (
    <div class="sides">
      {panel("actor", now.terms.actor, now.effort)}
      {panel("opposition", now.defender, now.target)}
    </div>
  );
}
