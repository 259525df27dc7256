"""The append-only log. Every change to a game comes through here, from a phone or the desk."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import TypeGuard

from sqlalchemy import func, select

from fieldapp.play.characters import flags
from fieldapp.play.events import replaying
from fieldapp.play.events.clock import now
from fieldapp.play.events.entry import Doubt, Entry
from fieldapp.play.events.ids import new_id
from fieldapp.play.events.roles import Member, revocation
from fieldapp.play.sync import quarantine
from fieldapp.play.sync.dispatch import Event, apply, parsed_action, try_to_apply
from fieldapp.play.views import news
from fieldapp.play.views.publishing import tick
from fieldapp.refusal import Code, Refusal, for_the_reader
from fieldapp.store import events, rolls
from fieldapp.store.database import db
from fieldapp.store.models import Game, LoggedEvent, Status
from fieldapp.systems.action import Action
from fieldapp.values import ID_PATTERN, Value, digest, omitted_if, parse
from fieldapp.words import joined, t, tn

_ID = re.compile(ID_PATTERN)


class Answer(Value):
    """Only a quarantined event has a code and a message: a flag's cause is for storytellers.

    `message` is English. `said` is the same in the request's language, if that is another.
    """

    id: str
    status: Status
    code: Code | None
    message: str | None
    said: str | None = omitted_if(None)


def expect(game: Game, outboxes: Sequence[tuple[str, Sequence[object]]]) -> None:
    """Looks up these installations' events and rolls at once. They have not been parsed yet."""
    for installation, _ in outboxes:
        events.last_number(game.id, installation)
    readable = [event for _, outbox in outboxes for event in outbox if isinstance(event, dict)]
    actions = [action for event in readable if isinstance(action := event.get("action"), dict)]
    events.expect(game.id, [id for event in readable if _is_id(id := event.get("id"))])
    rolls.expect(game.id, [id for action in actions if _is_id(id := action.get("roll"))])


def receive(
    game: Game,
    sender: Member,
    installation: str,
    raw: object,
    named: set[str],
    wary: bool,
    out_of_turn: bool = False,
) -> Answer:
    """Answers one event from a phone. A retry changes nothing.

    If it takes effect, the ids that it names are added to `named`. Unless `wary`, an event that
    is refused raises its refusal, which saves a savepoint for each that is not. The number of
    one that is `out_of_turn` is not checked.
    """
    id = id_of(raw)
    if game.erased:
        gone = t("This game has been erased.")
        said = for_the_reader(gone)
        return Answer(id=id, status="quarantined", code="revoked", message=gone, said=said)
    if logged := events.find(game.id, id):
        return _answer(logged)
    try:
        event = parse(Event, raw)
    except Refusal as malformed:
        refusal = revocation(sender) or malformed
        entry = Entry(game, sender, id, tick(game), now())
        quarantine.report(entry, None, refusal)
        words = json.dumps({"unreadable": json.dumps(raw)})
        return _answer(_append(entry, "{}", words, refusal, installation, number_of(raw)))
    entry, refused = Entry(game, sender, id, tick(game), event.at, event.skew), None
    if wary:
        refused = try_to_apply(entry, event.action)
    else:
        apply(entry, event.action)
    if not refused:
        named.update(*(one.named_ids() for one in (event.action, *entry.accepted)))
    if not out_of_turn:
        _check_number(entry, installation, event.number)
    return _answer(_log(entry, event.action, refused, installation, event.number))


def perform(game: Game, sender: Member, actions: Iterable[Action]) -> None:
    """Applies and logs actions from the desk or the command line. A refusal stores nothing."""
    for action in actions:
        entry = Entry(game, sender, new_id(), tick(game), now())
        apply(entry, action)
        _log(entry, action, None, None, None)


def perform_again(game: Game, sender: Member, id: str, at: int, raw: object) -> set[str]:
    """Performs an action that a restore lost, as the event that it was. Returns the ids named."""
    entry, action = Entry(game, sender, id, tick(game), at), parsed_action(raw)
    apply(entry, action)
    _log(entry, action, None, None, None)
    return action.named_ids()


def count_from_revoked(sender: Member) -> int:
    count = select(func.count()).select_from(LoggedEvent)
    return db.session.execute(
        count.filter_by(game_id=sender.game, device_id=sender.device, code="revoked")
    ).scalar_one()


def _check_number(entry: Entry, installation: str, number: int) -> None:
    """Doubts a number that is skipped or repeated. The last of the skipped ones ends the doubt."""
    game, sender = entry.game.id, entry.sender
    expected = events.last_number(game, installation) + 1
    if number == expected or sender.revoked:
        return
    if number < expected and not events.has_number(game, installation, number):
        if events.lacks_numbers(game, installation) == 1:
            flags.withdraw(entry, "missing-actions", installation)
        return
    text = t(
        "{name}'s phone sent action number {number} when {expected} was next.",
        name=quarantine.owner_of(sender),
        number=number,
        expected=expected,
    )
    if number > expected:
        # Translators: {n} counts a phone's actions.
        missing = tn(number - expected, "{n} never arrived.", "{n} never arrived.")
        text = joined(" ", [text, missing])
    entry.doubts.append(Doubt("missing-actions", text, sender.character, topic=installation))


def _log(
    entry: Entry,
    action: Action,
    refusal: Refusal | None,
    installation: str | None,
    number: int | None,
) -> events.Logged:
    quarantine.raise_all(entry, entry.doubts)
    if entry.erased:
        action = action.model_copy(update=dict.fromkeys(entry.erased, ""))
    apart = set(action.WORDS)
    figures = action.model_dump_json(exclude=apart)
    words = action.model_dump_json(include=apart) if apart else "{}"
    return _append(entry, figures, words, refusal, installation, number)


def _append(
    entry: Entry,
    figures: str,
    words: str,
    refusal: Refusal | None,
    installation: str | None,
    number: int | None,
) -> events.Logged:
    past = replaying.current()
    logged = events.Logged(
        game_id=entry.game.id,
        id=entry.id,
        position=entry.position,
        device_id=entry.sender.device,
        installation=installation,
        number=number,
        at=entry.at,
        skew=entry.skew,
        received=now(),
        action=figures,
        status="quarantined" if refusal else "flagged" if entry.doubts else "applied",
        code=refusal.code if refusal else None,
        batch=past.batch if past and past.received is not None else news.began(),
    )
    events.append(logged, words, refusal.message if refusal else None)
    return logged


def _answer(logged: events.Logged) -> Answer:
    message = events.message_of(logged) if logged.code else None
    said = for_the_reader(message)
    return Answer(id=logged.id, status=logged.status, code=logged.code, message=message, said=said)


def _is_id(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and bool(_ID.fullmatch(value))


def id_of(raw: object) -> str:
    """A malformed event is known again by its id if it has one, and otherwise by its hash."""
    id = raw.get("id") if isinstance(raw, dict) else None
    return id if _is_id(id) else digest(raw)


def number_of(raw: object) -> int | None:
    """A malformed event still used up its number, and the next one should not look like a gap."""
    number = raw.get("number") if isinstance(raw, dict) else None
    return number if type(number) is int and 0 < number < 2**31 else None
