import type { CharacterRecord } from "../../api";
import { usePlay } from "../../game/play";
import type { PoolControl } from "../../game/system";
import { Icon } from "../../ui/Icon";
import { numeral } from "../../ui/numbers";

export function Pools({ character }: { character: CharacterRecord }) {
  const { act, game } = usePlay();
  const pools: PoolControl[] = game.system.poolsOf?.(game, character) ?? character.sheet.pools;
  if (pools.length === 0) return null;
  const move = (pool: string, by: number, moving: PoolControl["moving"]) =>
    act({ action: moving?.(by) ?? { type: "pool.changed", character: character.id, pool, by } });
  return (
    <div class="pool-tiles" data-repeats>
      {pools.map(({ name, current, max, boundless, moving }) => (
        <fieldset key={name} class="pool" aria-label={name}>
          <button
            type="button"
            aria-label={`Spend ${name}`}
            disabled={current <= 0}
            onClick={() => move(name, -1, moving)}
          >
            <Icon name="minus" />
          </button>
          <p>
            <span>{name}</span>
            <b>
              {numeral(current)}
              <small>/{max}</small>
            </b>
            {current > max && !boundless && <span>{current - max} over</span>}
          </p>
          <button
            type="button"
            aria-label={`Restore ${name}`}
            disabled={current >= max && !boundless}
            onClick={() => move(name, 1, moving)}
          >
            <Icon name="plus" />
          </button>
        </fieldset>
      ))}
    </div>
  );
}
