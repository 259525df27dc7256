"""A storyteller's private message to one character or several, and who has read it.

A reading may arrive before its message, which was scanned or is being sent again after a restore.
"""

from sqlalchemy import select

from fieldapp.play.characters import characters
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.private_words import (
    MessageRead,
    MessageRecord,
    MessageSent,
    MessageWithdrawn,
    SentMessageRecord,
)
from fieldapp.play.events.roles import check_plays
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import NotYet, Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Affair, Game
from fieldapp.words import t

# The kinds of row: a message, and a reading that has come before its message.
_SENT, _EARLY = "sent-message", "early-reading"


@applies(MessageSent)
def send(entry: Entry, action: MessageSent) -> None:
    game = entry.game
    if _find(game, action.message):
        raise Refusal("conflict", t("That message has already been sent."))
    read: dict[str, int | None] = {}
    for id in dict.fromkeys(action.characters):
        characters.involved(entry, id)
        early = db.session.get(Affair, (game.id, _EARLY, f"{action.message}:{id}"))
        read[id] = early.state["read"] if early else None
        if early:
            db.session.delete(early)
    sent = SentMessageRecord(
        id=action.message,
        at=entry.now,
        by=entry.sender.label,
        text=action.text,
        group=action.group,
        read=read,
        withdrawn=False,
    )
    _store(game, sent, *read)


@applies(MessageRead)
def note_reading(entry: Entry, action: MessageRead) -> None:
    """The first reading counts."""
    check_plays(entry.sender, action.character)
    game, character = entry.game, characters.by_id(entry.game, action.character).id
    sent = _find(game, action.message)
    if sent and not sent.text:
        entry.erased.add("text")
    if not sent:
        _read_early(entry, action)
    elif character not in sent.read:
        raise Refusal("forbidden", t("That message is for someone else."))
    elif sent.read[character] is None:
        read = sent.read | {character: entry.now}
        _store(game, sent.model_copy(update={"read": read}), character)


@applies(MessageWithdrawn)
def withdraw(entry: Entry, action: MessageWithdrawn) -> None:
    sent = _find(entry.game, action.message)
    if not sent:
        raise NotYet("not-found", t("This game has no such message."), action.message)
    _store(entry.game, sent.model_copy(update={"withdrawn": True}), *sent.read)


def erase(game: Game, character: str) -> None:
    """Empties the messages that were for this character alone, and whatever they have scanned."""
    rows = select(Affair).filter_by(game_id=game.id).where(Affair.kind.in_((_SENT, _EARLY)))
    for row in db.session.scalars(rows.order_by(Affair.id)).all():
        if row.kind == _SENT and list(row.state["read"]) == [character]:
            emptied = row.state | {"text": "", "group": ""}
            _store(game, SentMessageRecord.model_validate(emptied), character)
        elif row.kind == _EARLY and row.state["character"] == character:
            _store_early(game, MessageRecord.model_validate(row.state | {"text": ""}))


def _read_early(entry: Entry, action: MessageRead) -> None:
    id, character, now = f"{action.message}:{action.character}", action.character, entry.now
    if not db.session.get(Affair, (entry.game.id, _EARLY, id)):
        copy = MessageRecord(
            id=id, character=character, at=now, by=None, text=action.text, read=now
        )
        _store_early(entry.game, copy)


def _store_early(game: Game, copy: MessageRecord) -> None:
    state = copy.model_dump(mode="json")
    db.session.merge(Affair(game_id=game.id, kind=_EARLY, id=copy.id, open=True, state=state))
    publish(game, copy.kind, copy.id, visibility.of_scanned_message(copy))


def _find(game: Game, id: str) -> SentMessageRecord | None:
    row = db.session.get(Affair, (game.id, _SENT, id))
    return SentMessageRecord.model_validate(row.state) if row else None


def _store(game: Game, sent: SentMessageRecord, *changed_for: str) -> None:
    state = sent.model_dump(mode="json")
    db.session.merge(Affair(game_id=game.id, kind=_SENT, id=sent.id, open=True, state=state))
    publish(game, sent.kind, sent.id, visibility.of_sent_message(sent))
    for character in changed_for:
        id = f"{sent.id}:{character}"
        publish(game, "message", id, visibility.of_message(id, character, sent))
