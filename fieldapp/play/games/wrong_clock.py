"""Notices a server's clock that cannot be right, as on a Pi with no clock battery."""

import time
from collections.abc import Iterable

from sqlalchemy import func, select

from fieldapp.play.events import clock
from fieldapp.store.database import db
from fieldapp.store.models import LoggedEvent

TOLERATED_MS = 10 * 60_000
# Only so many count, so that a clock which was once ahead is not held against it for ever.
LATEST_EVENTS = 1_000
REMEDY = (
    "Set the clock in that computer's settings, or on Linux with "
    'sudo date --set "YYYY-MM-DD HH:MM"'
)


def doubt(games: Iterable[str]) -> str | None:
    """Why the clock cannot be right, going by the calendar and by these games' logs."""
    says = f"The server's clock says {written(clock.now())}"
    if clock.is_unset():
        return f"{says}, so it has not been set."
    latest = max(map(_latest_recorded, games), default=0)
    if latest > clock.now() + TOLERATED_MS:
        return (
            f"{says}, but it has already recorded play on {written(latest)}. "
            "It is behind now, or was ahead then."
        )
    return None


def written(milliseconds: int) -> str:
    return time.strftime("%d %b %Y, %H:%M %Z", time.localtime(milliseconds / 1000))


def _latest_recorded(game: str) -> int:
    newest_first = select(LoggedEvent.received).order_by(LoggedEvent.position.desc())
    latest = newest_first.filter_by(game_id=game).limit(LATEST_EVENTS).subquery()
    return db.session.scalar(select(func.max(latest.c.received))) or 0
