import { nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { RollList } from "../../../screens/rolls/RollList";
import { go } from "../../../ui/router";
import { Tap } from "../screens/controls";
import { compelsOf, sceneName, scenesOf } from "../state";

/** For storytellers: the scenes, compels and rolls that are in play. */
export function Running() {
  const { game } = usePlay();
  const open = game.records.all("roll").filter(({ state }) => state === "open");
  const link = (path: string, label: string, look?: string) => (
    <Tap key={path} look={look} onTap={() => go(`/play/${path}`)}>
      {label}
    </Tap>
  );
  return (
    <>
      <div class="handling">
        {scenesOf(game).map((scene) => link(`scene/${scene.id}`, sceneName(scene)))}
        {link("frame", "New scene", "faint")}
        {compelsOf(game).map(
          ({ offer, reply }) =>
            !reply && link(`offer/${offer.id}`, `Offered to ${nameOf(game, offer.character)}`),
        )}
      </div>
      {open.length > 0 && <RollList rolls={open} of={null} atFirst={3} />}
    </>
  );
}
