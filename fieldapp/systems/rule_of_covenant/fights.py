"""A fight: who is in it, their order of initiative, and whose turn it is.

Each action names the state that it wants, so two storytellers who tap at once skip nobody.
One that arrives after its fight has closed does nothing.
"""

from itertools import takewhile
from typing import Annotated, Literal

from pydantic import Field

from fieldapp import limits
from fieldapp.refusal import Refusal
from fieldapp.systems.action import Action
from fieldapp.systems.rule_of_covenant.actions import applies
from fieldapp.systems.rule_of_covenant.challenge import Attempt
from fieldapp.systems.table import Shown, Table
from fieldapp.values import Id, Value, Whole, omitted_if
from fieldapp.words import tc, tn

PREFIX = "fight:"

Characters = Annotated[list[Id], Field(min_length=1, max_length=limits.GROUP)]


class LaterRoll(Value):
    """It may be a reroll whose ruling has yet to arrive. `at` is by the server's clock."""

    roll: str
    at: int


class Fighter(Value):
    """`ask` is the request for their initiative. One who is `out` takes no turns."""

    character: str
    ask: str
    rolled: bool = False
    total: int | None = None
    out: bool = False
    later: list[LaterRoll] = omitted_if([])


class Fight(Value):
    """Storytellers get `fighters` in the order that they joined. Round 0 is for initiative."""

    id: str
    attempt: Attempt
    fighters: list[Fighter]
    round: int = 0
    turn: str | None = None


class FightOrder(Value):
    """What those in a fight see of it. It has no totals, which would hint at their figures."""

    order: list[str]
    round: int
    turn: str | None


class FightBegun(Action):
    """It asks them for initiative, by a request that has the fight's id."""

    CALLED = tc("action", "the start of a fight")
    SENDERS = "a storyteller"
    type: Literal["fight.begun"] = "fight.begun"
    fight: Id
    characters: Characters
    attempt: Attempt


class FightJoined(Action):
    """Latecomers are asked for the same roll, by a new request."""

    CALLED = tc("action", "an addition to a fight")
    SENDERS = "a storyteller"
    type: Literal["fight.joined"] = "fight.joined"
    fight: Id
    ask: Id
    characters: Characters


class FightPlaced(Action):
    """A storyteller's word on one fighter, which no roll replaces. Null leaves a part as it is."""

    CALLED = tc("action", "a place in a fight")
    SENDERS = "a storyteller"
    type: Literal["fight.placed"] = "fight.placed"
    fight: Id
    character: Id
    total: Whole | None = None
    out: bool | None = None


class FightTurned(Action):
    """One that the fight has passed does nothing, unless it is a step `back` to the last turn."""

    CALLED = tc("action", "a turn in a fight")
    SENDERS = "a storyteller"
    type: Literal["fight.turned"] = "fight.turned"
    fight: Id
    round: Annotated[int, Field(ge=1, lt=2**31)]
    character: Id
    back: bool = False


class FightClosed(Action):
    """It ends the scene of everyone who was in it, unless they are still in another."""

    CALLED = tc("action", "the end of a fight")
    SENDERS = "a storyteller"
    type: Literal["fight.closed"] = "fight.closed"
    fight: Id


@applies(FightBegun)
def begin(table: Table, action: FightBegun) -> None:
    fight = Fight(id=action.fight, attempt=action.attempt, fighters=[])
    _bring(table, fight, action.fight, action.characters)


@applies(FightJoined)
def join(table: Table, action: FightJoined) -> None:
    if fight := table.piece(PREFIX + action.fight):
        _bring(table, fight, action.ask, action.characters)


def _bring(table: Table, fight: Fight, ask: str, characters: list[str]) -> None:
    present = {one.character for one in fight.fighters}
    new = [one for one in dict.fromkeys(characters) if one not in present]
    if len(present) + len(new) > limits.GROUP:
        raise Refusal(
            "too-large",
            tn(
                limits.GROUP,
                "A fight has at most {n} character.",
                "A fight has at most {n} characters.",
            ),
        )
    if new:
        table.ask(ask, new, fight.attempt)
        fighters = [*fight.fighters, *(Fighter(character=one, ask=ask) for one in new)]
        _put(table, fight, fighters=fighters)


@applies(FightPlaced)
def place(table: Table, action: FightPlaced) -> None:
    fight = table.piece(PREFIX + action.fight)
    if fight and (fighter := fighter_in(fight, action.character)):
        changes = action.model_dump(include={"total", "out"}, exclude_none=True)
        change(table, fight, fighter, **changes)
        if action.total is not None or action.out:
            table.excuse(fighter.ask, fighter.character)


@applies(FightTurned)
def turn(table: Table, action: FightTurned) -> None:
    fight = table.piece(PREFIX + action.fight)
    if not fight or not fighter_in(fight, action.character):
        return
    places = {one.character: place for place, one in enumerate(_ranked(fight))}
    reached = fight.round, places.get(fight.turn or "", 0)
    if action.back:
        is_due = (action.round, action.character) == _last_turn(fight)
    else:
        is_due = (action.round, places[action.character]) >= reached
    if is_due:
        _put(table, fight, round=action.round, turn=action.character)


def _last_turn(fight: Fight) -> tuple[int, str] | None:
    """It passes over those who are out."""
    ranked = _ranked(fight)
    earlier = takewhile(lambda one: one.character != fight.turn, ranked)
    turns = [(fight.round - 1, one) for one in ranked] + [(fight.round, one) for one in earlier]
    return next(((round, one.character) for round, one in reversed(turns) if not one.out), None)


@applies(FightClosed)
def close(table: Table, action: FightClosed) -> None:
    fight = table.piece(PREFIX + action.fight)
    if not fight:
        return
    table.put(PREFIX + fight.id, None)
    for ask in dict.fromkeys(one.ask for one in fight.fighters):
        table.close_ask(ask)
    busy = {one for other in table.pieces(PREFIX).values() for one in order_of(other)}
    for one in fight.fighters:
        if one.character not in busy:
            table.end_scene(one.character)


def end_night(table: Table) -> None:
    for name in table.pieces(PREFIX):
        table.put(name, None)


def _ranked(fight: Fight) -> list[Fighter]:
    """Highest total first, and those with none last. Ties keep the order of joining."""
    return sorted(fight.fighters, key=lambda one: (one.total is None, -(one.total or 0)))


def order_of(fight: Fight) -> list[str]:
    return [one.character for one in _ranked(fight) if not one.out]


def shown(fight: Fight) -> Shown:
    """Only those in it see it, and they get no order until the first turn."""
    order = order_of(fight)
    theirs = FightOrder(order=order if fight.round else [], round=fight.round, turn=fight.turn)
    return Shown(storytellers=fight, own={one.character: theirs for one in fight.fighters})


def fighter_in(fight: Fight, character: str) -> Fighter | None:
    return next((one for one in fight.fighters if one.character == character), None)


def change(table: Table, fight: Fight, fighter: Fighter, **changes: object) -> None:
    changed = fighter.model_copy(update=changes)
    _put(table, fight, fighters=[changed if one is fighter else one for one in fight.fighters])


def _put(table: Table, fight: Fight, **changes: object) -> None:
    table.put(PREFIX + fight.id, fight.model_copy(update=changes))
