"""The meanings that a game's organisers have chosen for columns, which later imports reuse."""

from collections.abc import Mapping
from typing import cast

from sqlalchemy import select

from fieldapp.play.views.publishing import tick
from fieldapp.roster.choices import Meaning
from fieldapp.store.database import db
from fieldapp.store.models import ColumnChoice, Game


def recall(game_id: str) -> dict[str, Meaning]:
    """Each meaning by its `heading_key`."""
    rows = db.session.scalars(select(ColumnChoice).filter_by(game_id=game_id))
    return {row.heading: cast(Meaning, row.meaning) for row in rows}


def remember(game: Game, meanings: Mapping[str, Meaning]) -> None:
    """Call it under the game's lock."""
    for heading, meaning in meanings.items():
        db.session.merge(ColumnChoice(game_id=game.id, heading=heading, meaning=meaning))
    if meanings:
        tick(game)  # So that the next automatic backup sees a change.
