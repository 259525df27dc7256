"""Keeps each audience's views as versioned records, and reads them back."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Executable, Row, bindparam, select, union_all

from fieldapp.play.events.records import (
    AnyRecord,
    AskRecord,
    CallRecord,
    FlagRecord,
    NoticeRecord,
    RevisionRecord,
    RollRecord,
)
from fieldapp.play.events.roles import Member
from fieldapp.play.views import news, visibility
from fieldapp.store import ledger
from fieldapp.store.database import db, read
from fieldapp.store.models import Game, Published
from fieldapp.values import Value

R = TypeVar("R", bound=Value)

# How many of the records that fade a phone is sent. The desk still has them all.
KEPT_ON_A_PHONE = 5_000
_IN_THE_TIMELINE = (RollRecord, RevisionRecord, CallRecord, NoticeRecord, AskRecord, FlagRecord)


def tick(game: Game) -> int:
    game.counter += 1
    return game.counter


def publish(game: Game, kind: str, id: str, views: visibility.Views, new: bool = False) -> None:
    """A view that is unchanged keeps its version, so that nobody learns that a secret changed.

    `new` saves looking for earlier views of something that has only just been made.
    """
    rows = ledger.current()
    for audience, view in views.items():
        body = view.model_dump_json() if view else None
        earlier = None if new else rows.get(Published, game.id, audience, kind, id)
        if _same(body, earlier["body"] if earlier else None):
            continue
        news.concerns(audience)
        place = view.position if isinstance(view, _IN_THE_TIMELINE) else None
        key = {"game_id": game.id, "audience": audience, "kind": kind, "id": id}
        rows.put(
            Published,
            key | {"version": tick(game), "position": place, "fades": _fades(view), "body": body},
        )


def _same(one: str | None, other: str | None) -> bool:
    return json.loads(one) == json.loads(other) if one and other else one == other


def _fades(view: AnyRecord | None) -> bool:
    match view:
        case RollRecord():
            return not (view.disputes or view.rulings)
        case CallRecord() | NoticeRecord() | AskRecord():
            return not view.open
    return isinstance(view, RevisionRecord)


def changes(game: Game, audiences: list[str], after: int, most: int) -> Sequence[Row[Any]]:
    """Each has a `kind`, an `id`, a `version`, and a `body` of JSON text or None."""
    if not audiences or after == game.counter:
        return []
    values = {"game": game.id, "after": after, "until": game.counter, "most": most}
    values |= {f"audience_{place}": audience for place, audience in enumerate(audiences)}
    # Only storytellers get everyone's rolls, so only they can be this far behind.
    far_behind = game.counter - after > KEPT_ON_A_PHONE and visibility.STAFF in audiences
    values["faded"] = _newest_faded(game) if far_behind else 0
    return read(_page_for(len(audiences)), values).all()


@cache
def _page_for(audiences: int) -> Executable:
    """One range of the index for each audience, so that other people's records are never read."""
    table = Published.__table__.c
    ranges = [
        select(table.kind, table.id, table.version, ledger.as_text(table.body)).where(
            table.game_id == bindparam("game"),
            table.audience == bindparam(f"audience_{place}"),
            table.version > bindparam("after"),
            table.version <= bindparam("until"),
            ~table.fades | (table.version > bindparam("faded")),
        )
        for place in range(audiences)
    ]
    return union_all(*ranges).order_by("version").limit(bindparam("most"))


def _newest_faded(game: Game) -> int:
    fading = select(Published.version).filter_by(
        game_id=game.id, audience=visibility.STAFF, fades=True
    )
    newest_first = fading.order_by(Published.version.desc())
    return db.session.scalar(newest_first.offset(KEPT_ON_A_PHONE).limit(1)) or 0


def visible(member: Member, kind: type[R]) -> list[R]:
    bodies = db.session.scalars(
        select(Published.body)
        .where(Published.game_id == member.game, Published.body.is_not(None))
        .where(Published.audience.in_(visibility.audiences(member)))
        .where(Published.kind == kind.model_fields["kind"].default)
    )
    return [kind.model_validate(body) for body in bodies]
