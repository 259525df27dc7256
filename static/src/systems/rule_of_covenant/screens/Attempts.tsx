import type { Power, Sheet } from "../../../api";
import { usePlay } from "../../../game/play";
import { find, rating } from "../../../game/sheet";
import { signed } from "../../../ui/numbers";
import { go } from "../../../ui/router";
import { rulesOf } from "../state";
import { powerText } from "../wording";

export type Choice = { trait: string | null; power: string | null };

interface Props {
  sheet: Sheet;
  /**
   * Whether there is a target. With none, powers that subtract a target's figure cannot be used.
   */
  targeted: boolean;
  onChoose: (choice: Choice) => void;
}

export function modifierOf({ adds }: Power, sheet: Sheet): number {
  return adds.reduce((sum, name) => sum + rating(sheet.traits, name), 0);
}

/** Everything that a character can roll. */
export function Attempts({ sheet, targeted, onChoose }: Props) {
  const { game, own } = usePlay();
  const powers = rulesOf(game).powers.filter(
    ({ adds }) => adds.length === 0 || adds.some((name) => find(sheet.traits, name)),
  );
  return (
    <>
      {own && !targeted && <h2 class="caption">Tap a trait to roll it</h2>}
      <div class="tiles">
        {sheet.traits.map(({ name, rating }) => (
          <button key={name} type="button" onClick={() => onChoose({ trait: name, power: null })}>
            <span>{name}</span> <b>{signed(rating)}</b>
          </button>
        ))}
        <button type="button" class="faint" onClick={() => onChoose({ trait: null, power: null })}>
          <span>Untrained</span> <b>+0</b>
        </button>
      </div>
      {powers.length > 0 && <h2 class="caption">Powers</h2>}
      {powers.map((power) => (
        <button
          key={power.id}
          type="button"
          class="power"
          disabled={!targeted && power.subtracts !== null && !own}
          onClick={() =>
            targeted || !power.subtracts
              ? onChoose({ trait: null, power: power.id })
              : go("/play/people")
          }
        >
          <span class="grow">
            {power.name}{" "}
            <small>
              {powerText(power)}
              {!targeted && power.subtracts && ". Needs a target"}
            </small>
          </span>{" "}
          <b>{signed(modifierOf(power, sheet))}</b>
        </button>
      ))}
    </>
  );
}
