import { useState } from "preact/hooks";
import type { CharacterRecord, CovenantChange } from "../../../api";
import { usePlay } from "../../../game/play";
import { Screen } from "../../../screens/frame/Screen";
import { back } from "../../../ui/router";
import { Segmented } from "../../../ui/Segmented";
import { PERIODS, type Period } from "../discipline";
import { Chip, Chips, Count } from "../screens/controls";
import { Losses } from "../screens/Losses";
import { SceneMap } from "../screens/SceneMap";
import { changeFigure, figureOf, rulesOf, sceneOf } from "../state";
import { titled } from "../tables";

/** All that the FM may set about one character. With `?harm`, only damage. */
export function FigureScreen({ character, address }: { character: CharacterRecord; address: URL }) {
  const play = usePlay();
  const { game } = play;
  const { id, sheet } = character;
  const [scene, figure] = [sceneOf(game), figureOf(game, id)];
  const [amount, setAmount] = useState(5);
  const [period, setPeriod] = useState<Period>("chapter");
  const [entered, setEntered] = useState(0);
  const onlyHarm = address.searchParams.has("harm");
  const set = (change: Partial<CovenantChange>) => changeFigure(play, id, change);

  async function lose(amount: number) {
    setEntered(entered + 1);
    if (!(await play.act({ action: { type: "covenant.lost", character: id, period, amount } })))
      return;
    if (figure.falling && amount > 0) await set({ falling: false });
    if (onlyHarm) back();
  }

  return (
    <Screen title={sheet.name} nested focused>
      {!onlyHarm && (
        <>
          <Chips label="Mark">
            {rulesOf(game).marks.map(
              ({ id: mark, name }) =>
                name && (
                  <Chip key={mark} on={figure[mark]} onTap={() => set({ [mark]: !figure[mark] })}>
                    {name}
                  </Chip>
                ),
            )}
          </Chips>
          {scene && (
            <section>
              <h2 class="caption">Tap to place, and again to take off</h2>
              <SceneMap
                scene={scene}
                here={figure.area}
                of={id}
                onTap={(cell) => set({ area: cell === figure.area ? 0 : cell })}
              />
            </section>
          )}
          <Segmented
            label="Stance"
            choices={rulesOf(game).stances.map((one) => one.id)}
            chosen={figure.stance}
            show={titled}
            onChoose={(stance) => set({ stance })}
          />
          <Count
            label="Next jump's limit in bases (0: the usual)"
            value={figure.limit}
            onChange={(limit) => set({ limit })}
          />
        </>
      )}
      <Losses id={id} />
      <Segmented
        label="Lost for"
        choices={PERIODS}
        chosen={period}
        show={titled}
        onChoose={setPeriod}
      />
      <Count label="Discipline" value={amount} onChange={setAmount} />
      <fieldset class="pair">
        <Chip onTap={() => lose(-amount)}>Give back</Chip>
        <button type="button" class="primary" onClick={() => lose(amount)}>
          Lose {amount}
        </button>
      </fieldset>
    </Screen>
  );
}
