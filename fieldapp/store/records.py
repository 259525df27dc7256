"""The rows of published records. JSON is given and returned as text."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, Row, bindparam, select, union_all

from fieldapp import limits
from fieldapp.store import ledger
from fieldapp.store.database import db, read
from fieldapp.store.models import Published


class Key(NamedTuple):
    game_id: str
    audience: str
    kind: str
    id: str


class Page(NamedTuple):
    """Each row has a `kind`, an `id`, a `version`, and a `body` or None."""

    rows: Sequence[Row[Any]]
    more: bool


def body_of(key: Key) -> str | None:
    row = ledger.current().get(Published, *key)
    return row["body"] if row else None


def put(key: Key, version: int, position: int | None, fades: bool, body: str | None) -> None:
    names = {"game_id": key.game_id, "audience": key.audience, "kind": key.kind, "id": key.id}
    row = {"version": version, "position": position, "fades": fades, "body": body}
    ledger.current().put(Published, names | row)


def page(
    game: str, audiences: Sequence[str], after: int, until: int, faded: int, most: int
) -> Page:
    """These audiences' records in order of version, less those that fade up to version `faded`.

    It ends at `most` records, or before the one that would take it past the limit in bytes. The
    first is taken whatever its size, so that a phone always gets further.
    """
    values = {"game": game, "after": after, "until": until, "faded": faded, "most": most}
    values |= {f"audience_{place}": audience for place, audience in enumerate(audiences)}
    rows: list[Row[Any]] = []
    size = 0
    with read(_page_for(len(audiences)), values) as found:
        for row in found:
            size += len((row.body or "").encode())
            if rows and size > limits.REPLY_BYTES:
                return Page(rows, more=True)
            rows.append(row)
    return Page(rows, more=len(rows) == most)


def newest_faded(game: str, audience: str, kept: int) -> int:
    """The version up to which records have faded, if the latest `kept` are to remain."""
    fading = select(Published.version).filter_by(game_id=game, audience=audience, fades=True)
    return db.session.scalar(fading.order_by(Published.version.desc()).offset(kept).limit(1)) or 0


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
