import { type Game, nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { go } from "../../../ui/router";
import { Chip } from "../screens/controls";
import { changeFigure, figuresInPlay, sceneOf } from "../state";

export const inPeril = (game: Game) =>
  figuresInPlay(game).filter(({ falling, drowning }) => falling || drowning);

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
      {inPeril(game).map(({ character, falling }) => (
        <p key={character} class="banner alarm small">
          <span class="grow">
            {nameOf(game, character)} {falling ? "may fall" : "is drowning"}
          </span>
          <Chip onTap={() => go(`/play/figure/${character}?harm`)}>Damage</Chip>
          <Chip
            onTap={() =>
              changeFigure(play, character, falling ? { falling: false } : { drowning: false })
            }
          >
            {falling ? "No fall" : "Rescued"}
          </Chip>
        </p>
      ))}
    </>
  );
}
