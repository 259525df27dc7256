"""A game is a run of nights. Each is checked in to, checked out of and closed."""

from dataclasses import replace

from sqlalchemy import select

from fieldapp.play.characters import characters, effects, history
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.actions import AttendanceMarked, NightBegun, NightClosed
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.records import Arrival, Night
from fieldapp.play.games import games
from fieldapp.play.nights import awards
from fieldapp.play.rolls import calls, notices, requests
from fieldapp.play.rolls.table import GameTable
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Attendance, Character, Game
from fieldapp.systems import SYSTEMS
from fieldapp.values import name_key
from fieldapp.words import t


@applies(AttendanceMarked)
def mark_attendance(entry: Entry, action: AttendanceMarked) -> None:
    """Between nights a check-in waits for the next night, and a check-out counts for the last."""
    character, night = characters.involved(entry, action.character), _tonight(entry.game)
    if _is_of_a_past_night(entry, action):
        raise Refusal("conflict", t("Night {number} is not open.", number=action.night or 0))
    others = [one for one in night.arrivals if one.character != character.id]
    has_arrived = others != night.arrivals
    if action.attendance == "in" and night.closed is not None and action.night != night.number:
        if not has_arrived:
            arrival = Arrival(character=character.id, at=entry.at, by=entry.sender.label)
            _replace_tonight(entry.game, night.model_copy(update={"arrivals": [*others, arrival]}))
        return
    if action.attendance == "out" and has_arrived:
        _replace_tonight(entry.game, night.model_copy(update={"arrivals": others}))
        if not character.attendance:
            return  # They were not at the last night, so its report has nothing to say of them.
    if night.award and not character.attendance and action.night == night.number:
        awards.give(entry, character, night.award)  # Their check-in has come late.
    _check(entry, character, action.attendance)


def _is_of_a_past_night(entry: Entry, action: AttendanceMarked) -> bool:
    """A phone that has not heard of the new night names the last one, but may mean tonight."""
    past = (Night.model_validate(night) for night in entry.game.nights[:-1])
    return any(one.number == action.night and entry.now < (one.closed or 0) for one in past)


def _check(entry: Entry, character: Character, attendance: Attendance) -> None:
    if character.attendance != attendance:
        character.attendance = attendance
        change = history.CHECKED_IN if attendance == "in" else history.CHECKED_OUT
        history.note(entry, character.id, [change])
        characters.republish(entry.game, character)


@applies(NightClosed)
def close(entry: Entry, action: NightClosed) -> None:
    """What phones send afterwards still counts for this night, until the next begins."""
    night = _tonight(entry.game)
    if night.number != action.night or night.closed is not None:
        raise Refusal("conflict", t("Night {number} is not open.", number=action.night))
    requests.close_all(entry.game)
    closed = {"closed": entry.at, "closed_position": entry.position, "award": action.award}
    if action.award:
        everyone = select(Character).filter_by(game_id=entry.game.id).order_by(Character.id)
        for character in db.session.scalars(
            everyone.where(Character.attendance.is_not(None))
        ).all():
            awards.give(entry, character, action.award)
    _replace_tonight(entry.game, night.model_copy(update=closed))


@applies(NightBegun)
def begin(entry: Entry, action: NightBegun) -> None:
    game, last = entry.game, _tonight(entry.game)
    if last.closed is None or action.night != last.number + 1:
        raise Refusal("conflict", t("A night begins once the one before it has been closed."))
    everyone = db.session.scalars(select(Character).filter_by(game_id=game.id)).all()
    not_out = [character.id for character in everyone if character.attendance == "in"]
    refill = {name_key(pool) for pool in action.refill}
    for character in everyone:
        _refresh(entry, character, refill if character.standing == "active" else set())
    for arrival in last.arrivals:
        as_made = replace(entry, at=arrival.at, sender=replace(entry.sender, label=arrival.by))
        _check(as_made, characters.by_id(game, arrival.character), "in")
    notices.end_all(game)
    calls.end_night(game, last.closed_position)
    SYSTEMS[game.system].end_night(GameTable(entry))
    tonight = Night(number=action.night, position=entry.position, began=entry.at)
    _replace_tonight(game, last.model_copy(update={"not_out": not_out, "arrivals": []}), tonight)


def _refresh(entry: Entry, character: Character, refill: set[str]) -> None:
    sheet = sheet_of(character)
    pools = [
        pool.model_copy(update={"current": pool.max}) if name_key(pool.name) in refill else pool
        for pool in sheet.pools
    ]
    character.attendance = None
    if pools != sheet.pools:
        characters.store_pools(entry, character, pools)
    effects.end_night(entry, character)


def _tonight(game: Game) -> Night:
    return Night.model_validate(game.nights[-1])


def _replace_tonight(game: Game, *nights: Night) -> None:
    game.nights = [*game.nights[:-1], *(night.model_dump() for night in nights)]
    games.republish(game)
