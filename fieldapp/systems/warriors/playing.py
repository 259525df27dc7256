"""Moves reach the server: they join their roll, and the difference that they make is applied."""

from collections import Counter

from fieldapp.refusal import NotYet, Refusal
from fieldapp.systems.causes import Cause
from fieldapp.systems.table import Rolled, RollState, Table, Trust
from fieldapp.systems.warriors import checking, sheets, staging
from fieldapp.systems.warriors.actions import WarriorsPlayed, applies
from fieldapp.systems.warriors.aftermath import difference, gains
from fieldapp.systems.warriors.moves import (
    MOST_MOVES,
    Move,
    WarriorsExchange,
    alike,
    merged,
    people_in,
)
from fieldapp.systems.warriors.record import outcome_in
from fieldapp.systems.warriors.standing import Standing, standing


@applies(WarriorsPlayed)
def play(table: Table, action: WarriorsPlayed) -> None:
    known = table.roll(action.roll)
    old = known.terms if known else WarriorsExchange(id=action.roll, terms=action.terms, moves=[])
    if old.terms != action.terms:
        raise Refusal("conflict", "That roll has already been made, on other terms.")
    brought = _as_sent(table, action)
    new = old.model_copy(update={"moves": merged(old.moves, brought)})
    _check_whole(table, action, new)
    before, now = standing(old), standing(new)
    for move in brought:
        _check_move(table, action, old, new, now, move)
    taken = next((move for move in before.moves if move.kind == "absorb"), None)
    if taken and taken.by and taken.via != "scanned" and now.final and not before.final:
        for text in checking.of_absorbing(table, now, taken):
            table.doubt("against-rules", f"{table.sheet(taken.by).name} {text}", taken.by, new.id)
    if before.abandoned and not now.abandoned:
        text = "A roll that was called off had been answered, so it stands."
        table.doubt("overtaken", text, roll=new.id)
    _settle(table, new, before, now)

    terms = new.terms
    state: RollState = "settled" if now.final else "abandoned" if now.abandoned else "open"
    # Each keeps the figures that they had when the roll began.
    actor = known.actor if known else table.participant(terms.actor)
    target = known.target if known else table.participant(terms.target) if terms.target else None
    rolled = Rolled(new.id, new, actor, target, state, outcome_in(now), _trust(now))
    table.record(rolled, action.ask if table.plays(terms.actor) else None)
    if set(people_in(new)) - {terms.actor, terms.target}:
        table.put(f"roll:{new.id}", new)


def _as_sent(table: Table, action: WarriorsPlayed) -> list[Move]:
    """A storyteller's move counts only from a storyteller's phone, which will send it too."""
    if not table.by_storyteller:
        table.check_plays(action.character or "")
    for move in action.moves:
        if move.via == "own" or (move.by is None and move.via == "hand"):
            table.check_plays(move.by or "")
    return [move for move in action.moves if move.by or table.by_storyteller]


def _check_whole(table: Table, action: WarriorsPlayed, exchange: WarriorsExchange) -> None:
    moves = exchange.moves
    if not moves or moves[0].kind != "roll" or moves[0].by != exchange.terms.actor:
        raise NotYet("not-found", "This game has no such roll.", exchange.id)
    if len(moves) > MOST_MOVES:
        raise Refusal("too-large", f"A roll has at most {MOST_MOVES} moves.")
    if not table.by_storyteller and action.character not in people_in(exchange):
        raise Refusal("forbidden", "Only those in a roll can play in it.")
    for character in people_in(exchange):
        table.sheet(character)


def _check_move(
    table: Table,
    action: WarriorsPlayed,
    old: WarriorsExchange,
    new: WarriorsExchange,
    now: Standing,
    move: Move,
) -> None:
    """A move is held against its maker's sheet once, when it comes from where it was made."""
    checking.check_allowed(new, move)
    found: list[tuple[Cause, str]] = []
    if not alike(move, next(one for one in new.moves if one.id == move.id)):
        text = f"has a move ({move.kind}) that differs between two phones. The first stands."
        found = [("phones-differ", text)]
    elif move.via != "scanned" and move in new.moves and move not in old.moves:
        if move.kind == "invoke":
            checking.check_invoke(table, action, now, move)
        found = list(checking.doubts(table, action, now, move))
    for cause, text in found:
        text = f"{table.sheet(move.by).name if move.by else 'A storyteller'} {text}"
        if table.plays(move.by or ""):
            topic = "" if cause == "old-figures" else None
            table.doubt(cause, text, move.by, new.id, topic)
        else:
            # Otherwise a phone could learn a guest's figures by which of its guesses are flagged.
            table.confide(cause, text, move.by, new.id)


def _settle(table: Table, exchange: WarriorsExchange, before: Standing, now: Standing) -> None:
    """In a scene that has ended, things come out as its end would have left them."""
    scene = staging.scene_of(table, exchange.terms.scene)
    spent, owed = Counter(scene.spent), Counter(scene.owed)
    guests = {move.by for move in now.moves if move.via == "hand"}
    for due in difference(before, now):
        if due.what == "spent":
            spent[due.to] += due.by
        elif due.what == "owed" and not scene.ended:
            owed[due.to] += due.by
        elif due.what == "condition":
            sheets.take_condition(table, due.to, due.name)
        elif due.what != "stress":
            sheets.move(table, due.to, "grace", due.by)
        elif not scene.ended:
            sheets.move(table, due.to, "stress", due.by)
        if due.to in guests and due.what not in ("spent", "owed") and not table.plays(due.to):
            mark = due.name or f"{due.by:+} {due.what.capitalize()}"
            text = f"{table.sheet(due.to).name}'s sheet was marked from another phone: {mark}."
            table.doubt("marked-by-another", text, due.to, exchange.id, topic=due.to)
    had = gains(exchange.id, before)
    new = [aspect for aspect in gains(exchange.id, now) if aspect not in had]
    if scene.ended and not before.moves:
        text = f"A roll arrived after the end of '{scene.name}'. It leaves no Stress and no aspect."
        table.doubt("after-scene", text, exchange.terms.actor, exchange.id, topic="")
    staging.save(
        table,
        scene,
        exchange.id,
        cast=staging.with_cast(scene, *people_in(exchange)),
        aspects=[*scene.aspects, *new],
        spent=dict(+spent),
        owed=dict(+owed),
    )


def _trust(now: Standing) -> Trust:
    """Dice are open to both sides, so none is ever sealed."""
    draws = [getattr(move, "draw", None) for move in now.moves]
    real = any(draw and draw.method == "dice" for draw in draws)
    return "by-hand" if real or any(move.via == "hand" for move in now.moves) else "on-phone"
