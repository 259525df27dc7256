// What a roll does to a sheet: a power's cost is paid, whatever the verdict.
import type { PoolMoved, Terms } from "../../api";
import { characterOf, type Game } from "../../game/game";
import { movePool } from "../../game/overlay/characters";
import { consequencesOf, type Due, type Fit } from "../../game/overlay/consequences";
import { find } from "../../game/sheet";

export function costOf({ power: { cost } }: Terms, character: string): Due[] {
  if (!cost) return [];
  const change = { kind: "pool", character, pool: cost.pool, by: -cost.amount } as const;
  return [{ id: "cost", when: "either", change }];
}

/**
 * A pool that a refund would overfill has been refilled since. One that a roll has paid from and the
 * sheet now lacks is taken to be renamed, since only the server knows former names.
 */
export function fit(game: Game, roll: string, change: PoolMoved, forwards: boolean): Fit {
  const pool = find(characterOf(game, change.character)?.sheet.pools ?? [], change.pool);
  if (!pool) return consequencesOf(game.records.of("roll").get(roll)).length ? "ready" : "lapsed";
  return !forwards && pool.current - change.by > pool.max ? "built-on" : "ready";
}

export function enact(game: Game, { character, pool, by }: PoolMoved, forwards: boolean): void {
  movePool(game, character, pool, forwards ? by : -by);
}

export function changeText(_: Game, { pool, by }: PoolMoved, forwards: boolean): string {
  return `${forwards ? "Costs" : "Returns"} ${-by} ${pool}`;
}
