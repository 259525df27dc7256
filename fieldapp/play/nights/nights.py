"""A game is a run of nights. Each is checked in to, checked out of and closed."""

from sqlalchemy import select

from fieldapp.play.characters import characters, effects, history
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.actions import AttendanceMarked, NightBegun, NightClosed
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.records import Change, Night
from fieldapp.play.games import games
from fieldapp.play.rolls import notices, requests
from fieldapp.play.rolls.table import GameTable
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Character, Game
from fieldapp.systems import SYSTEMS
from fieldapp.values import name_key


@applies(AttendanceMarked)
def mark_attendance(entry: Entry, action: AttendanceMarked) -> None:
    character = characters.involved(entry, action.character)
    if character.attendance != action.attendance:
        character.attendance = action.attendance
        checked = Change(what="Checked", before=None, after=action.attendance)
        history.note(entry, character.id, [checked])
        characters.republish(entry.game, character)


@applies(NightClosed)
def close(entry: Entry, action: NightClosed) -> None:
    """What phones send afterwards still counts for this night, until the next begins."""
    night = _tonight(entry.game)
    if night.number != action.night or night.closed is not None:
        raise Refusal("conflict", f"Night {action.night} is not open.")
    requests.close_all(entry.game)
    _replace_tonight(entry.game, night.model_copy(update={"closed": entry.at}))


@applies(NightBegun)
def begin(entry: Entry, action: NightBegun) -> None:
    game, last = entry.game, _tonight(entry.game)
    if last.closed is None or action.night != last.number + 1:
        raise Refusal("conflict", "A night begins once the one before it has been closed.")
    everyone = db.session.scalars(select(Character).filter_by(game_id=game.id)).all()
    not_out = [character.id for character in everyone if character.attendance == "in"]
    refill = {name_key(pool) for pool in action.refill}
    for character in everyone:
        _refresh(entry, character, refill if character.standing == "active" else set())
    notices.end_all(game)
    SYSTEMS[game.system].end_night(GameTable(entry))
    tonight = Night(number=action.night, position=entry.position, began=entry.at)
    _replace_tonight(game, last.model_copy(update={"not_out": not_out}), tonight)


def _refresh(entry: Entry, character: Character, refill: set[str]) -> None:
    sheet = sheet_of(character)
    pools = [
        pool.model_copy(update={"current": pool.max}) if name_key(pool.name) in refill else pool
        for pool in sheet.pools
    ]
    if character.effects or character.attendance:
        character.attendance = None
        effects.replace(entry, character, [])
    if pools != sheet.pools:
        characters.revise(entry, character, sheet.model_copy(update={"pools": pools}))


def _tonight(game: Game) -> Night:
    return Night.model_validate(game.nights[-1])


def _replace_tonight(game: Game, *nights: Night) -> None:
    game.nights = [*game.nights[:-1], *(night.model_dump() for night in nights)]
    games.republish(game)
