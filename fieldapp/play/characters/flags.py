"""What the server brings to storytellers' notice."""

from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.actions import Action, CallMade, PoolChanged, RollRuled, SheetEdited
from fieldapp.play.events.entry import Doubt, Entry
from fieldapp.play.events.ids import new_id
from fieldapp.play.events.roles import Member
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish, tick
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Character, Flag, Game
from fieldapp.systems.seam import OwnAct

SENT = {
    "roll.made": "a roll",
    "challenge.opened": "a challenge",
    "challenge.drawn": "a draw in a challenge",
    "challenge.answered": "an answer to a challenge",
    "challenge.scanned": "a scanned challenge",
    "challenge.heard": "a scanned verdict",
    "challenge.shared": "an answer given on the challenger's phone",
    "challenge.abandoned": "the end of a challenge",
    "roll.disputed": "a dispute",
    "roll.ruled": "a ruling",
    "call.made": "a call",
    "call.claimed": "a claim on a call",
    "call.closed": "the end of a call",
    "notice.sent": "a message to everyone",
    "notice.ended": "the end of a message to everyone",
    "ask.made": "a request for a roll",
    "ask.closed": "the end of a request for a roll",
    "effect.given": "an effect",
    "effect.ended": "the end of an effect",
    "pool.changed": "a change to a pool",
    "sheet.edited": "a change to a sheet",
    "character.added": "a new character",
    "character.proposed": "a sheet for approval",
    "character.reviewed": "a decision on a sheet",
    "character.retired": "a retirement",
    "character.lent": "the loan of a character",
    "badge.reissued": "a new badge",
    "player.erased": "the erasure of a player's details",
    "attendance.marked": "a check in or out",
    "night.closed": "the close of the night",
    "night.begun": "the start of a night",
    "places.changed": "a change to the places",
    "rules.changed": "a change to the house rules",
    "device.revoked": "the removal of a phone",
    "flag.closed": "the closing of a flag",
}


def raise_flag(
    entry: Entry, doubt: Doubt, held_event: str | None = None, awaits: str | None = None
) -> str:
    flag = Flag(
        game_id=entry.game.id,
        id=new_id(),
        position=tick(entry.game),
        at=entry.at,
        text=doubt.text,
        character_id=doubt.character,
        roll_id=doubt.roll,
        held_event_id=held_event,
        awaits=awaits,
        closed=False,
    )
    db.session.add(flag)
    publish(entry.game, "flag", flag.id, visibility.of_flag(flag))
    return flag.id


def close(game: Game, id: str) -> str | None:
    """Returns the event that the flag held, unless it was closed already."""
    flag = db.session.get(Flag, (game.id, id))
    if not flag:
        raise Refusal("not-found", "This game has no such flag.")
    held = None if flag.closed or flag.awaits else flag.held_event_id
    flag.closed = True
    publish(game, "flag", flag.id, visibility.of_flag(flag))
    return held


def phone_of(member: Member) -> str:
    return f"{_name(member.game, member.character) or member.label}'s phone"


def quarantine_doubt(sender: Member, action: Action | None, refusal: Refusal) -> Doubt:
    """Says what accepting the event would do."""
    what = "something unreadable"
    if action:
        what = action.CALLED if isinstance(action, OwnAct) else SENT[action.type]
    if subject := _name(sender.game, getattr(action, "character", None)):
        what += f" for {subject}"
    if detail := action and _detail(action):
        what += f" ({detail[:300]})"
    text = f"{phone_of(sender)} sent {what}, which has had no effect. It was told: {refusal}"
    return Doubt(text, sender.character, getattr(action, "roll", None))


def _name(game: str, id: str | None) -> str | None:
    character = id and db.session.get(Character, (game, id))
    return sheet_of(character).name if character else None


def _detail(action: Action) -> str | None:
    match action:
        case PoolChanged():
            return f"{action.pool} {action.by:+}"
        case CallMade(safety=True):
            return f"a SAFETY alert, at {action.place or 'no place given'}"
        case RollRuled():
            return action.decision
        case SheetEdited():
            others = action.edit.model_dump(exclude_defaults=True, exclude={"traits"})
            traits = [f"{trait.name} {trait.rating}" for trait in action.edit.traits]
            return ", ".join(traits + [key.replace("_", " ") for key in others])
    return None
