import { type Game, nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { go } from "../../../ui/router";
import { Chip } from "../screens/controls";
import { changeFigure, figuresInPlay, sceneOf } from "../state";

const PERILS = [
  { mark: "falling", told: "may fall", over: "No fall" },
  { mark: "drowning", told: "is drowning", over: "Rescued" },
] as const;

/** Each fall and each drowning that the FM has yet to deal with. One character may have both. */
export const inPeril = (game: Game) =>
  figuresInPlay(game).flatMap((figure) =>
    PERILS.filter(({ mark }) => figure[mark]).map((one) => ({
      ...one,
      character: figure.character,
    })),
  );

/** At the top of the FM's queue: the scene, and whoever is falling or drowning. */
export function Running() {
  const play = usePlay();
  const { game } = play;
  const scene = sceneOf(game);
  return (
    <>
      <a class="button tall" href="/play/scene">
        {scene ? `${scene.name} · round ${scene.round}` : "Scenes and chapters"}
      </a>
      {inPeril(game).map(({ character, mark, told, over }) => (
        <p key={character + mark} class="banner alarm small peril">
          <span class="grow">
            {nameOf(game, character)} {told}
          </span>
          <Chip onTap={() => go(`/play/figure/${character}?harm=${mark}`)}>Damage</Chip>
          <Chip onTap={() => changeFigure(play, character, { [mark]: false })}>{over}</Chip>
        </p>
      ))}
    </>
  );
}
