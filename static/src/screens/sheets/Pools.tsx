import type { CharacterRecord } from "../../api";
import { usePlay } from "../../game/play";
import { Icon } from "../../ui/Icon";
import { numeral } from "../../ui/numbers";

export function Pools({ character }: { character: CharacterRecord }) {
  const { act } = usePlay();
  if (character.sheet.pools.length === 0) return null;
  const move = (pool: string, by: number) =>
    act({ action: { type: "pool.changed", character: character.id, pool, by } });
  return (
    <div class="pool-tiles" data-repeats>
      {character.sheet.pools.map(({ name, current, max }) => (
        <fieldset key={name} class="pool" aria-label={name}>
          <button
            type="button"
            aria-label={`Spend ${name}`}
            disabled={current <= 0}
            onClick={() => move(name, -1)}
          >
            <Icon name="minus" />
          </button>
          <p>
            <span>{name}</span>
            <b>
              {numeral(current)}
              <small>/{max}</small>
            </b>
            {current > max && <span>{current - max} over</span>}
          </p>
          <button
            type="button"
            aria-label={`Restore ${name}`}
            disabled={current >= max}
            onClick={() => move(name, 1)}
          >
            <Icon name="plus" />
          </button>
        </fieldset>
      ))}
    </div>
  );
}
