import { nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { RATING_LIMIT } from "../../../game/sheet";
import { Confirmed } from "../../../ui/Confirmed";
import { Workings } from "../screens/Workings";
import { changeFigure, type Roll, rulesOf, sceneOf } from "../state";

/** A bid as the FM sees it, with controls to move the character, which a ruling does not do. */
export function Settling({ roll: { id, actor, terms, outcome } }: { roll: Roll }) {
  const play = usePlay();
  const { game, phone } = play;
  const { character } = actor;
  const once = `${id}:taken-back`;

  async function takeBack() {
    const period = rulesOf(game).house.cost_lasts;
    const amount = -Math.min(outcome.cost, RATING_LIMIT);
    const action = { type: "covenant.lost", character, period, amount } as const;
    if (!(await play.act({ once, action, marks: { [once]: true } }))) return;
    const place = outcome.areas > 0 && { area: terms.start, stopped: false };
    await changeFigure(play, character, { stance: terms.bid.stance, ...place });
  }

  return (
    <>
      <h2 class="caption centred">{nameOf(game, character)}</h2>
      <Workings terms={terms} outcome={outcome} />
      <div class="handling">
        <a class="button" href={`/play/figure/${character}`}>
          Place or harm
        </a>
        {phone.held.marks.has(once) ? (
          <p>Taken back.</p>
        ) : (
          terms.scene === (sceneOf(game)?.id ?? null) && (
            <Confirmed
              label="Take it back"
              warning="They return to where and how they stood, and get the cost back."
              onConfirm={takeBack}
            />
          )
        )}
      </div>
    </>
  );
}
