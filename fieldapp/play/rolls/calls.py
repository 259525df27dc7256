"""Calls for a storyteller: plain ones, disputes, and safety alerts."""

from fieldapp.play.events.actions import CallClaimed, CallClosed, CallMade
from fieldapp.play.events.clock import now
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.records import CallRecord, Claim
from fieldapp.play.events.whole_roll import WholeRoll
from fieldapp.play.games import devices
from fieldapp.play.rolls import affairs, rolls
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Character, Game

# Long enough to cross a site on foot. Claiming again renews it.
CLAIM_LASTS_MS = 5 * 60_000


@applies(CallMade)
def make(entry: Entry, action: CallMade) -> None:
    """Anyone in the game may call. A character that is not theirs, or not known, is left off."""
    sender, character = entry.sender, action.character
    known = character and db.session.get(Character, (entry.game.id, character))
    if character and not (known and (sender.is_staff or character in sender.characters)):
        character = sender.character
    if earlier := affairs.find(entry.game, CallRecord, action.call):
        _check_own(entry, earlier)
        _save(entry.game, earlier, place=action.place)
        return
    call = _new(entry, action.call, character, action.place)
    _save(entry.game, call, nature="safety" if action.safety else "call")


def for_dispute(entry: Entry, roll: WholeRoll, character: str, place: str | None) -> None:
    earlier = affairs.find(entry.game, CallRecord, roll.id)
    if earlier and earlier.open and earlier.nature == "dispute":
        _save(entry.game, earlier, place=earlier.place or place)
    else:
        _save(entry.game, _new(entry, roll.id, character, place), nature="dispute")


def end_dispute(game: Game, roll: str) -> None:
    call = affairs.find(game, CallRecord, roll)
    if call and call.nature == "dispute":
        _save(game, call, open=False)


@applies(CallClaimed)
def claim(entry: Entry, action: CallClaimed) -> None:
    """The first claim wins. A later one changes nothing, and its sender sees who has the call."""
    call, sender = affairs.load(entry.game, CallRecord, action.call), entry.sender
    taken = call.claim and call.claim.until > now() and call.claim.device != sender.device
    if call.open and not taken:
        claim = Claim(by=sender.label, device=sender.device, until=now() + CLAIM_LASTS_MS)
        _save(entry.game, call, claim=claim)


@applies(CallClosed)
def close(entry: Entry, action: CallClosed) -> None:
    call = affairs.load(entry.game, CallRecord, action.call)
    _check_own(entry, call)
    if call.nature == "dispute":
        raise Refusal("conflict", "A dispute is closed by a ruling.")
    _save(entry.game, call, open=False)


def _check_own(entry: Entry, call: CallRecord) -> None:
    if not entry.sender.is_staff and call.device != entry.sender.device:
        raise Refusal("forbidden", "That is not your call.")


def _new(entry: Entry, id: str, character: str | None, place: str | None) -> CallRecord:
    return CallRecord(
        id=id,
        position=entry.position,
        at=entry.at,
        open=True,
        nature="call",
        character=character,
        device=entry.sender.device,
        by=entry.sender.label,
        place=place,
        claim=None,
    )


def _save(game: Game, call: CallRecord, **changes: object) -> None:
    call = call.model_copy(update=changes)
    affairs.store(game, call)
    publish(game, "call", call.id, visibility.of_call(call, _waiting_on(game, call)))


def _waiting_on(game: Game, call: CallRecord) -> list[str]:
    if call.nature == "dispute":
        roll = rolls.load(game, call.id)
        return [visibility.player_of(side.character) for side in (roll.actor, roll.target) if side]
    if call.device and devices.by_id(game, call.device).role == "player":
        return [visibility.holder_of(call.device)]
    return []
