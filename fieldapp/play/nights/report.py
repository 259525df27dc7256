"""What happened in one night, for storytellers."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Select, String, cast, func, select

from fieldapp.play.events.records import AnyRecord, Night, RollRecord
from fieldapp.play.events.roles import Member, check_staff
from fieldapp.play.rolls.rulings import is_unsettled
from fieldapp.play.views.visibility import STAFF
from fieldapp.store.database import db
from fieldapp.store.models import Published, Roll

_RECORD: TypeAdapter[AnyRecord] = TypeAdapter(AnyRecord)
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


def timeline(member: Member, span: Span, only: Filter, most: int) -> list[AnyRecord]:
    conditions = [
        Published.position >= max(span.first, only.after + 1),
        Published.position < span.end,
    ]
    if only.kind:
        conditions.append(Published.kind == only.kind)
    if only.character:
        mention = f'"{only.character}"'
        conditions.append(cast(Published.body, String).contains(mention, autoescape=True))
    return _read(_records(member, *conditions).limit(most))


def open_disputes(member: Member) -> list[RollRecord]:
    """From every night, since one left until after the game is still owed a ruling."""
    disputed = _read(_records(member, Published.kind == "roll", ~Published.fades))
    return [roll for roll in disputed if isinstance(roll, RollRecord) and is_unsettled(roll)]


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


def _records(member: Member, *conditions: ColumnElement[bool]) -> Select[object]:
    check_staff(member)
    staff_views = select(Published.body).filter_by(game_id=member.game, audience=STAFF)
    return staff_views.where(*conditions).order_by(Published.position)


def _read(bodies: Select[object]) -> list[AnyRecord]:
    return [_RECORD.validate_python(body) for body in db.session.scalars(bodies)]
