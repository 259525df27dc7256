"""Marking sheets. What cannot be, such as Grace below 0, is marked all the same, with a doubt."""

from fieldapp.systems.sheet import pool_topic
from fieldapp.systems.table import Table
from fieldapp.systems.warriors.character import (
    Track,
    conditions_of,
    pool_of,
    with_condition,
    with_pool_moved,
    without_condition,
)
from fieldapp.values import name_key


def move(table: Table, character: str, track: Track, by: int) -> None:
    """Grace may rise above the refresh."""
    if not by:
        return
    sheet = table.sheet(character)
    pool = pool_of(sheet, track, table.rules())
    if by < 0 and pool.current + by < 0:
        text = f"{sheet.name}'s {pool.name} is at {pool.current + by} of {pool.max}."
        table.doubt("overspent", text, character, topic=pool_topic(character, pool))
    table.revise(character, with_pool_moved(sheet, pool, by))


def clear_stress(table: Table, character: str) -> None:
    pool = pool_of(table.sheet(character), "stress", table.rules())
    move(table, character, "stress", max(0, pool.max - pool.current))


def has_condition(table: Table, character: str, name: str) -> bool:
    return name_key(name) in map(name_key, conditions_of(table.sheet(character)))


def clear_condition(table: Table, character: str, name: str) -> None:
    table.revise(character, without_condition(table.sheet(character), name))


def take_condition(table: Table, character: str, name: str) -> None:
    sheet = table.sheet(character)
    if has_condition(table, character, name):
        text = f"{sheet.name} took {name}, which they had already."
        table.doubt("overtaken", text, character)
    else:
        table.revise(character, with_condition(sheet, name))


def absorbed_by(table: Table, stress: int, conditions: list[str]) -> int:
    worth = {name_key(one.name): one.absorbs for one in table.rules().conditions}
    return stress + sum(worth.get(name, 0) for name in set(map(name_key, conditions)))
