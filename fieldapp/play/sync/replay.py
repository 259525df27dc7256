"""Plays the lines that a restore lost again, in their old order and as their old senders."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from sqlalchemy import select

from fieldapp.play.events import replaying
from fieldapp.play.events.entry import Entry
from fieldapp.play.events.records import CallRecord, NoticeRecord
from fieldapp.play.events.roles import Member, console
from fieldapp.play.games import devices, lost_lines, recovery, restoring, tail
from fieldapp.play.games.lost_lines import REVOCATION
from fieldapp.play.games.tail import ERASURE, Joined, Played
from fieldapp.play.rolls import affairs
from fieldapp.play.sync import held_events, log, readmission
from fieldapp.play.sync.dispatch import Event, apply, parsed_action
from fieldapp.play.views.publishing import tick
from fieldapp.refusal import Refusal
from fieldapp.store import events
from fieldapp.store.database import db, savepoint
from fieldapp.store.models import Affair, Character, Device, Game, LostLine
from fieldapp.words import joined, t

# One transaction replays about this many, so that a safety alert never queues behind a whole night.
STEP = 100


def advance(game: Game) -> None:
    """Replays the next lines, as far as a change at the desk that the head has not decided on."""
    state = recovery.load(game)
    if state.gathered and state.erasures and not state.pending:
        lost_lines.append(game, state.erasures)
        recovery.note(game, erasures=[])
    if not recovery.load(game).pending:
        return
    first = lost_lines.waiting(game, most=1)
    if state.asking and first and _awaits_word(game, first[0]):
        return
    with _revocations_lifted(game):
        named = _step(game)
    following = lost_lines.waiting(game, most=1)
    asking = bool(following) and _awaits_word(game, following[0])
    recovery.note(game, pending=bool(following), asking=asking)
    _erase_again(game, named)
    if asking:
        lost_lines.erase_ahead(game, lost_lines.waiting_events(game, ERASURE))
        _raise_open_alerts(game)
    if not following:
        restoring.wake_phones(game)


def _step(game: Game) -> set[str]:
    """Returns the ids that the lines name.

    Held events are tried again where they first were: at the end of each transaction's lines.
    """
    named: set[str] = set()
    arrived: set[str] = set()
    last: Played | None = None
    for done, row in enumerate(_queue(game)):
        line = lost_lines.line_of(row)
        follows_on = last and isinstance(line, Played) and line.batch == last.batch
        if not follows_on:
            _retry(game, arrived, last)
        if _awaits_word(game, row) or (done >= STEP and not (follows_on and last and last.number)):
            break
        lost_lines.settle(row, "replayed")
        if isinstance(line, Joined):
            _join(game, line)
            continue
        if line.type == "call.made":
            _take_back_if_early(game, line.action["call"])
        with replaying.during(_past(game, line)):
            _play(game, line, arrived)
        if line.type == "call.made":
            _has_had_its_turn(game, line.action["call"])
        named |= arrived
        last = line
    _retry(game, arrived, last)
    return named


def _join(game: Game, line: Joined) -> None:
    device = readmission.enrol_unclaimed(game, line)
    if (device.position or 0) > recovery.load(game).position:
        # It may have come back sooner, and been shown the game as the backup had it.
        devices.republish(game, device)


def _past(game: Game, line: Played) -> replaying.Past:
    return recovery.load(game).past(line.received, line.batch)


def _queue(game: Game) -> Iterator[LostLine]:
    """Each has to be settled before the next is asked for."""
    while rows := lost_lines.waiting(game, most=STEP):
        yield from rows


def _retry(game: Game, arrived: set[str], last: Played | None) -> None:
    if arrived and last:
        with replaying.during(_past(game, last)):
            held_events.retry(game, arrived)
        arrived.clear()


def _awaits_word(game: Game, row: LostLine) -> bool:
    return row.fate == "asked" and not is_moot(game, Played.model_validate(row.line))


def is_moot(game: Game, line: Played) -> bool:
    """Whether a change at the desk has been made again, or only answered an earlier restore."""
    if line.type == "character.added":
        return db.session.get(Character, (game.id, line.action["character"])) is not None
    return line.type == "flag.closed" and line.action["flag"].startswith(restoring.UNCONFIRMED)


def _play(game: Game, line: Played, arrived: set[str]) -> None:
    sender = _sender(game, line)
    if line.installation:
        log.receive(game, sender, line.installation, _as_sent(line), arrived, wary=True)
    elif not (events.find(game.id, line.id) or is_moot(game, line)):
        try:
            with savepoint():
                arrived |= log.perform_again(game, sender, line.id, line.at, line.action)
        except Refusal as refusal:
            recovery.note(game, altered=True)
            lost = t("A change that was made at the desk could not be brought back.")
            restoring.tell_storytellers(game, [joined(" ", [lost, refusal.message])])


def _sender(game: Game, line: Played) -> Member:
    device = db.session.get(Device, line.device) if line.device else None
    member = devices.member_of(device) if device else console(game.id)
    if line.installation and not device:
        # Its joining is not in what came back, so it is given no more than a stranger's rights.
        member = replace(member, role="player", label="Player", device=line.device)
    return replace(member, revoked=line.code == "revoked")


def _as_sent(line: Played) -> object:
    if "type" in line.action:
        return line.model_dump(include=set(Event.model_fields))
    with suppress(ValueError):  # An erasure leaves no text.
        return json.loads(line.action["unreadable"])
    return {"id": line.id, "number": line.number}


@contextmanager
def _revocations_lifted(game: Game) -> Iterator[None]:
    """A phone whose revocation is yet to be replayed is in the game for the replay alone."""
    ids = {line.action["device"] for line in lost_lines.waiting_events(game, REVOCATION)}
    phones = select(Device).where(Device.game_id == game.id, Device.id.in_(ids))
    for device in db.session.scalars(phones).all():
        device.revoked = False
    yield
    for device in db.session.scalars(phones).all():
        device.revoked = True
        devices.republish(game, device)


def _erase_again(game: Game, named: set[str]) -> None:
    """An erasure made since the restore also reaches what has just been replayed."""
    since = events.of_type(game.id, ERASURE, recovery.load(game).position) if named else []
    lost_lines.erase_ahead(
        game,
        [
            tail.played(event, action)
            for event, action in since
            if action["character"] in named and not db.session.get(LostLine, (game.id, event.id))
        ],
    )


def _raise_open_alerts(game: Game) -> None:
    """An alert that nobody had closed when the server was lost does not wait for the desk.

    It is not logged and replaces no other, since its line will be replayed in its turn.
    """
    calls = lost_lines.waiting_events(game, "call.made", "call.closed")
    alerts: dict[str | None, Played] = {}
    for line in calls:
        if line.action.get("safety"):
            alerts[line.device] = line
    closed = {line.action["call"] for line in calls if line.type == "call.closed"}
    for line in alerts.values():
        id = line.action["call"]
        if id in closed or affairs.find(game, CallRecord, id):
            continue
        _enrol_sender(game, line)
        entry = Entry(game, _sender(game, line), line.id, tick(game), line.at)
        state = recovery.load(game)
        others = {call.id for call in affairs.still_open(game, CallRecord)} - {*state.ahead}
        past = replaying.Past([*state.ahead, *others], early=others)
        with suppress(Refusal), savepoint(), replaying.during(past):
            apply(entry, parsed_action(line.action))
            recovery.note(game, early=[*state.early, id])


def _take_back_if_early(game: Game, call: str) -> None:
    """Lets its line make the alert as it was, unless a storyteller has answered it meanwhile."""
    state = recovery.load(game)
    if call in state.early:
        recovery.note(game, early=[id for id in state.early if id != call])
        if call not in state.ahead:
            db.session.delete(db.session.get_one(Affair, (game.id, "call", call)))
            db.session.flush()


def _has_had_its_turn(game: Game, call: str) -> None:
    """The lines that follow are newer than this call, and may replace it."""
    if call in (ahead := recovery.load(game).ahead):
        recovery.note(game, ahead=[id for id in ahead if id != call])


def _enrol_sender(game: Game, line: Played) -> None:
    for row in lost_lines.waiting(game, LostLine.id == line.device):
        readmission.enrol_unclaimed(game, Joined.model_validate(row.line))


def go_ahead(game: Game, sender: Member, installation: str, raw: object) -> log.Answer:
    """Takes a call or a notice before the lost lines, which will leave alone what it makes."""
    state, named = recovery.load(game), set[str]()
    before = {call.id: call.place for call in affairs.still_open(game, CallRecord)}
    answer = log.receive(game, sender, installation, raw, named, wary=True, out_of_turn=True)
    after = affairs.still_open(game, CallRecord)
    made = {call.id for call in after} - before.keys()
    made |= {notice.id for notice in affairs.still_open(game, NoticeRecord)} & named
    moved = {call.id for call in after if call.place != before.get(call.id)}
    recovery.note(
        game,
        ahead=sorted({*state.ahead, *made, *named.intersection(state.early)}),
        placed=sorted({*state.placed, *moved}),
    )
    return answer
