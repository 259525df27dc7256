"""What a roll does to a sheet: a power's cost is paid, whatever the verdict."""

from fieldapp.systems.consequences import Due, Fit, PoolMoved
from fieldapp.systems.rule_of_covenant.challenge import Terms
from fieldapp.systems.sheet import find
from fieldapp.systems.table import Table


def cost_of(table: Table, terms: Terms, actor: str) -> list[Due]:
    cost = terms.power.cost
    if cost and find(table.sheet(actor).pools, cost.pool):
        return [Due("cost", "either", PoolMoved(character=actor, pool=cost.pool, by=-cost.amount))]
    if cost:
        text = f"{table.name(actor)} used a power that costs {cost.pool}, and has no such pool."
        table.doubt("no-such-pool", text, actor, topic=actor)
    return []


def fit(table: Table, change: PoolMoved, forwards: bool) -> Fit:
    """A pool that a refund would overfill has been refilled since."""
    pool = table.pool(change.character, change.pool)
    if not pool:
        return "lapsed"
    return "built-on" if not forwards and pool.current - change.by > pool.max else "ready"


def enact(table: Table, roll: str, change: PoolMoved, forwards: bool) -> None:
    table.move_pool(change.character, change.pool, change.by if forwards else -change.by)
