"""From an action to its effect on the game."""

from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter, ValidationError

from fieldapp.play.characters import casting, effects, erasing, flags, sheets
from fieldapp.play.events import actions
from fieldapp.play.events.entry import Entry
from fieldapp.play.events.roles import check_may_send
from fieldapp.play.games import devices, games
from fieldapp.play.games.restoring import check_may_close
from fieldapp.play.nights import nights
from fieldapp.play.rolls import calls, challenges, notices, relayed, requests, rulings, solo, table
from fieldapp.store.database import db
from fieldapp.store.models import EventWords, LoggedEvent
from fieldapp.systems.seam import Act
from fieldapp.values import refusal_of

_ACTION: TypeAdapter[actions.Action] = TypeAdapter(actions.Action)


def apply(entry: Entry, action: actions.Action) -> None:
    check_may_send(entry.sender, action)
    try:
        EFFECTS.get(type(action), table.apply)(entry, action)
    except ValidationError as invalid:
        # A sound action can have a result that is past a limit, such as a sheet's length.
        raise refusal_of(invalid) from None


def logged_action(quarantined: LoggedEvent) -> actions.Action:
    words = db.session.get_one(EventWords, (quarantined.game_id, quarantined.id)).words
    return _ACTION.validate_python(quarantined.action | words)


def _close_flag(entry: Entry, action: actions.FlagClosed) -> None:
    """An accepted event is applied as the storyteller's own, so it cannot exceed their role."""
    check_may_close(entry.sender, action.flag)
    held = flags.close(entry.game, action.flag)
    if held and action.accept:
        accepted = logged_action(db.session.get_one(LoggedEvent, (entry.game.id, held)))
        apply(entry, accepted)
        entry.accepted.append(accepted)


EFFECTS: dict[type[Act], Callable[[Entry, Any], None]] = {
    actions.RollMade: solo.make,
    actions.ChallengeOpened: challenges.open_,
    actions.ChallengeDrawn: challenges.draw,
    actions.ChallengeAnswered: challenges.answer,
    actions.ChallengeScanned: relayed.scanned,
    actions.ChallengeHeard: relayed.heard,
    actions.ChallengeShared: relayed.shared,
    actions.ChallengeAbandoned: challenges.abandon,
    actions.RollDisputed: rulings.dispute,
    actions.RollRuled: rulings.rule,
    actions.CallMade: calls.make,
    actions.CallClaimed: calls.claim,
    actions.CallClosed: calls.close,
    actions.NoticeSent: notices.send,
    actions.NoticeEnded: notices.end,
    actions.AskMade: requests.make,
    actions.AskClosed: requests.close,
    actions.EffectGiven: effects.give,
    actions.EffectEnded: effects.end,
    actions.PoolChanged: sheets.change_pool,
    actions.SheetEdited: sheets.edit,
    actions.CharacterAdded: sheets.add,
    actions.CharacterProposed: sheets.propose,
    actions.CharacterReviewed: sheets.review,
    actions.CharacterRetired: casting.retire,
    actions.CharacterLent: casting.lend,
    actions.BadgeReissued: casting.reissue_badge,
    actions.PlayerErased: erasing.erase_player,
    actions.AttendanceMarked: nights.mark_attendance,
    actions.NightClosed: nights.close,
    actions.NightBegun: nights.begin,
    actions.PlacesChanged: games.change_places,
    actions.RulesChanged: games.change_rules,
    actions.DeviceRevoked: devices.revoke,
    actions.FlagClosed: _close_flag,
}
