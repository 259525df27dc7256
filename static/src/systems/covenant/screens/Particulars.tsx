// The parts of a bid that only a jump, a Dash or a load has.
import type { CovenantTerms } from "../../../api";
import { nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { Segmented } from "../../../ui/Segmented";
import { Tick } from "../../../ui/Tick";
import { wayBetween } from "../scenes";
import { figuresInPlay, sceneOf } from "../state";
import { titled } from "../tables";
import { times } from "../terms";
import { Chip, Chips, Count } from "./controls";
import type { Choices } from "./draft";

interface Props {
  choices: Choices;
  set: (changes: Partial<Choices>) => void;
}

export function Jumping({ choices: { direction, tenths, ledge, waived }, set }: Props) {
  return (
    <>
      <Segmented
        label="Direction"
        choices={["distance", "height"]}
        chosen={direction}
        show={titled}
        onChoose={(direction) => set({ direction, tenths: direction === "height" ? 5 : 20 })}
      />
      <Count
        key={direction}
        label="Metres"
        value={tenths / 10}
        least={0.1}
        decimals={1}
        step={direction === "height" ? 0.1 : 0.5}
        onChange={(metres) => set({ tenths: Math.round(metres * 10) })}
      />
      <div class="row">
        {direction === "height" && (
          <Tick label="Pull up to a ledge" checked={ledge} onChange={(ledge) => set({ ledge })} />
        )}
        <Tick
          label="The FM waives the limit"
          checked={waived}
          onChange={(waived) => set({ waived })}
        />
      </div>
    </>
  );
}

export function Moving({ choices, set, terms, id }: Props & { terms: CovenantTerms; id: string }) {
  const { game } = usePlay();
  const scene = sceneOf(game);
  const others = figuresInPlay(game).filter(
    ({ character, area, hidden }) => area === terms.start && character !== id && !hidden,
  );
  return (
    <>
      {times(choices, "dash") > 0 && (
        <Chips label="Dash on to">
          {scene?.areas
            .filter(({ cell }) => wayBetween(scene, choices.to, cell))
            .map(({ cell, name }) => (
              <Chip key={cell} on={cell === choices.beyond} onTap={() => set({ beyond: cell })}>
                {name}
              </Chip>
            ))}
        </Chips>
      )}
      {terms.bid.load && (
        <>
          <Chips label="The load">
            {[null, ...others.map(({ character }) => character)].map((passenger) => (
              <Chip
                key={passenger}
                on={passenger === choices.passenger}
                onTap={() => set({ passenger })}
              >
                {passenger ? nameOf(game, passenger) : "A thing"}
              </Chip>
            ))}
          </Chips>
          <div class="places">
            <Count label="Its size" value={choices.size} onChange={(size) => set({ size })} />
            <Count
              label="Helpers"
              value={choices.helpers}
              onChange={(helpers) => set({ helpers })}
            />
          </div>
        </>
      )}
    </>
  );
}
