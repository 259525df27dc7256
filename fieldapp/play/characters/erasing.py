"""Erasing a player's personal details, or a whole game. Backups are not touched."""

from typing import Any

from sqlalchemy import delete, select, update

from fieldapp.play.characters import characters, history
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.actions import PlayerErased
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.ids import new_id
from fieldapp.play.events.records import Change
from fieldapp.play.events.roles import Member, check_head
from fieldapp.play.games import games
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import Refusal
from fieldapp.store import events
from fieldapp.store.database import Base, db, flush_erased
from fieldapp.store.models import Device, Game, Revision
from fieldapp.systems.sheet import SheetEdit, edited
from fieldapp.values import name_key, tidy_name


@applies(PlayerErased)
def erase_player(entry: Entry, action: PlayerErased) -> None:
    """Erases details from the sheet, its history and its events' words. The log holds none."""
    game, character = entry.game, characters.by_id(entry.game, action.character)
    edit = SheetEdit(player="", notes="" if action.notes else None, drop_fields=action.fields)
    characters.revise(entry, character, edited(sheet_of(character), edit))

    singles = ["player", "notes"] if action.notes else ["player"]
    fields = {name_key(field) for field in action.fields}
    revisions = select(Revision).filter_by(game_id=game.id, character_id=character.id)
    for revision in db.session.scalars(revisions).all():
        revision.changes = [
            {**change, "before": None, "after": "erased"}
            if name_key(change["what"]) in {*singles, *fields}
            else change
            for change in revision.changes
        ]
        publish(game, "revision", str(revision.position), visibility.of_revision(revision))

    events.rewrite_words(
        game.id,
        character.id,
        lambda said: {
            key: _without(words, singles, fields) if key in ("sheet", "edit") else words
            for key, words in said.items()
        },
    )
    erased = Change(what="Personal details", before=None, after="erased")
    history.note(entry, character.id, [erased])


def _without(sheet: dict[str, Any], singles: list[str], fields: set[str]) -> dict[str, Any]:
    kept = [field for field in sheet["fields"] if name_key(field["name"]) not in fields]
    return {key: value for key, value in sheet.items() if key not in singles} | {"fields": kept}


def erase_game(member: Member, typed_name: str) -> None:
    check_head(member)
    with games.changing(member.game) as game:
        if name_key(tidy_name(typed_name)) != name_key(game.name):
            raise Refusal(
                "malformed", "Name of the game: That is not its name, so nothing is erased."
            )
        for table in reversed(Base.metadata.sorted_tables):
            if "game_id" in table.c and table is not Device.__table__:
                db.session.execute(delete(table).where(table.c.game_id == game.id))
        blank: dict[str, object] = {"label": "", "character_id": None, "lent": []}
        db.session.execute(update(Device).filter_by(game_id=game.id).values(revoked=True, **blank))
        _blank(game)
    flush_erased()


def _blank(game: Game) -> None:
    game.erased, game.name, game.key, game.join_code = True, "", "", new_id()
    game.places, game.nights, game.secret = [], [], ""
