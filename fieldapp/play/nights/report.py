"""What happened in one night, for storytellers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field, TypeAdapter
from sqlalchemy import ColumnElement, Select, String, cast, func, select

from fieldapp.play.events.records import Line, Night, RollRecord
from fieldapp.play.events.roles import Member, check_staff
from fieldapp.play.rolls.rulings import is_unsettled
from fieldapp.play.views.visibility import STAFF
from fieldapp.store.database import db
from fieldapp.store.models import Published, Roll

PAGE = 500

_LINE: TypeAdapter[Line] = TypeAdapter(Annotated[Line, Field(discriminator="kind")])
_NO_END = 2**62


@dataclass(frozen=True)
class Span:
    """The positions of one night: from `first` up to, but not including, `end`."""

    first: int
    end: int


@dataclass(frozen=True)
class Filter:
    kind: str | None = None
    character: str | None = None
    after: int = -1


def span_of(nights: Sequence[Night], number: int) -> Span:
    end = nights[number].position if number < len(nights) else _NO_END
    return Span(nights[number - 1].position, end)


def timeline(member: Member, span: Span, only: Filter) -> tuple[list[Line], bool]:
    """A page of the timeline, and whether more may follow.

    The next page starts after a position, so the lines of one position are never parted.
    """
    lines = _read(_lines(member, span, only).limit(PAGE + 1))
    if len(lines) <= PAGE:
        return lines, False
    last = lines[PAGE - 1].position
    if lines[PAGE].position != last:
        return lines[:PAGE], True
    before = [line for line in lines if line.position < last]
    return before + _read(_lines(member, Span(last, last + 1), only)), True


def whole_timeline(member: Member, span: Span, only: Filter) -> Iterator[Line]:
    """Reads a page at a time, so that a long night's records are never all in memory."""
    while True:
        lines, more = timeline(member, span, only)
        yield from lines
        if not more:
            return
        only = replace(only, after=lines[-1].position)


def open_disputes(member: Member, span: Span) -> list[RollRecord]:
    """Those raised in this night or an earlier one, which are still owed a ruling."""
    calls = _records(member, Published.kind == "call", Published.position >= span.end)
    later = {call.id for call in _read(calls)}
    kept = _records(member, Published.kind == "roll", Published.position < span.end)
    return [
        roll
        for roll in _read(kept.where(~Published.fades))
        if isinstance(roll, RollRecord) and is_unsettled(roll) and roll.id not in later
    ]


def draws_by_method(member: Member, span: Span) -> dict[str, Counter[int]]:
    check_staff(member)
    alike = select(Roll.draws, func.count()).where(
        Roll.game_id == member.game, Roll.position >= span.first, Roll.position < span.end
    )
    tallies: dict[str, Counter[int]] = defaultdict(Counter)
    for draws, count in db.session.execute(alike.group_by(Roll.draws)):
        for draw in draws.split():
            method, _, value = draw.partition(":")
            tallies[method][int(value)] += count
    return dict(sorted(tallies.items()))


def _lines(member: Member, span: Span, only: Filter) -> Select[object]:
    conditions = [
        Published.position >= max(span.first, only.after + 1),
        Published.position < span.end,
    ]
    if only.kind:
        conditions.append(Published.kind == only.kind)
    if only.character:
        mention = f'"{only.character}"'
        conditions.append(cast(Published.body, String).contains(mention, autoescape=True))
    return _records(member, *conditions)


def _records(member: Member, *conditions: ColumnElement[bool]) -> Select[object]:
    check_staff(member)
    staff_views = select(Published.body).filter_by(game_id=member.game, audience=STAFF)
    return staff_views.where(*conditions).order_by(Published.position)


def _read(bodies: Select[object]) -> list[Line]:
    return [_LINE.validate_python(body) for body in db.session.scalars(bodies)]
