import type { WarriorsAspect, WarriorsScene } from "../../../api";
import { nameOf } from "../../../game/game";
import { usePlay } from "../../../game/play";
import { count } from "../../../game/wording";
import { aspectsIn } from "../state";
import { Tap } from "./controls";

interface Listed {
  scene: WarriorsScene;
  onRemove?: (aspect: WarriorsAspect) => unknown;
}

export function SceneAspects({ scene, onRemove }: Listed) {
  const { game } = usePlay();
  return (
    <ul class="lines">
      {aspectsIn(scene).map((aspect) => {
        const { id, name, owner, holder, free, boost } = aspect;
        const facts = [
          owner && `On ${nameOf(game, owner)}`,
          boost ? "A boost" : free && count(free, "free invoke"),
          free && holder && `for ${nameOf(game, holder)}`,
        ];
        return (
          <li key={id}>
            <p class="grow">
              {name}
              <small class="call-facts">{facts.filter(Boolean).join(" · ")}</small>
            </p>
            {onRemove && (
              <Tap look="quiet" onTap={() => onRemove(aspect)}>
                Remove
              </Tap>
            )}
          </li>
        );
      })}
    </ul>
  );
}
