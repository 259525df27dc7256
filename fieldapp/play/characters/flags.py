"""What the server brings to storytellers' notice."""

from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.entry import Doubt, Entry
from fieldapp.play.events.ids import new_id
from fieldapp.play.events.roles import Member
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish, tick
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Character, Flag, Game
from fieldapp.systems.action import Action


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
    what = action.CALLED if action else "something unreadable"
    if subject := _name(sender.game, getattr(action, "character", None)):
        what += f" for {subject}"
    if detail := action and action.detail():
        what += f" ({detail[:300]})"
    text = f"{phone_of(sender)} sent {what}, which has had no effect. It was told: {refusal}"
    return Doubt(text, sender.character, getattr(action, "roll", None))


def _name(game: str, id: str | None) -> str | None:
    character = id and db.session.get(Character, (game, id))
    return sheet_of(character).name if character else None
