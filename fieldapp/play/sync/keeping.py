"""The part of a sync in which a phone is given the tail of the log, or hands it back.

After a restore, its events wait here until those that came before them have been replayed.
"""

from typing import Annotated

from pydantic import Field

from fieldapp import limits
from fieldapp.play.events import replaying
from fieldapp.play.events.clock import now
from fieldapp.play.events.roles import Member, sender_name
from fieldapp.play.games import devices, lost_lines, recovery, restoring, tail, wrong_clock
from fieldapp.play.sync import log, replay
from fieldapp.refusal import for_the_reader
from fieldapp.store import events
from fieldapp.store.database import db
from fieldapp.store.models import Device, Game
from fieldapp.values import Value, omitted_if
from fieldapp.words import Phrase, joined, t

Count = Annotated[int, Field(ge=0, lt=2**53)]

# The actions that never wait. sync/tail.ts knows them too.
URGENT = ("call.", "notice.")

_FOR_PHONES = t(
    "The server was restored, and is waiting for storytellers' phones. Calls go through."
)
_FOR_THE_HEAD = t(
    "The server was restored, and needs the head storyteller at the desk. Calls go through."
)
_REPLAYING = t("The server was restored, and is catching up. Calls go through.")


class Keeping(Value):
    """A phone that keeps the tail says of which `epoch` its pages are, and `until` where they go.

    If that is not the game's epoch, it hands them in, oldest first, and ends with no `pages`.
    `answered` is the highest number among its waiting events that a server has answered before.
    The first `urgent` of its events are new calls or notices, which it has moved to the front.
    """

    epoch: Annotated[str, Field(max_length=64)] = ""
    until: Count = 0
    pages: Annotated[list[str], Field(max_length=limits.SYNC_PAGES)] = Field(default_factory=list)
    answered: Count = 0
    urgent: Count = 0


class Kept(Value):
    """`page` is the next to keep. If the phone's are of another epoch, it takes their place.

    With `again`, the phone syncs again at once. `waiting` says why events may be left unanswered.
    It is English, and `said` is the same in the request's language, if that is another.
    """

    page: str | None = None
    until: int = 0
    again: bool = False
    waiting: str | None = None
    said: str | None = omitted_if(None)


def has_business(game: Game, keeping: Keeping | None) -> bool:
    """Whether a sync with no events may still change the game."""
    if not (game.recovery and keeping):
        return False
    return recovery.is_under_way(game) or keeping.epoch != game.epoch


def take_pages(game: Game, device: Device, keeping: Keeping | None) -> None:
    """A revoked phone's pages are as good as any, since it cannot have written them."""
    for sealed in keeping.pages if keeping else ():
        if page := tail.opened(game, sealed):
            lost_lines.take_in(game, page)
    state = recovery.load(game)
    if state.gathered:
        return
    has_handed_in = not keeping or not keeping.pages
    had_pages = bool(keeping and keeping.epoch not in ("", game.epoch))
    counts = device.role != "player" and (had_pages or device.id in state.awaited)
    if has_handed_in and counts and device.id not in state.back:
        recovery.note(game, back=[*state.back, device.id], first_back=state.first_back or now())
    state = recovery.load(game)
    if state.has_waited_enough or (state.back and not still_awaited(game)):
        go_on(game)


def still_awaited(game: Game) -> list[str]:
    """The names of the storytellers' phones that may hold more of the log."""
    state = recovery.load(game)
    revoked = {line.action["device"] for line in lost_lines.waiting_events(game, "device.revoked")}
    return sorted(
        sender_name(label)
        for id, label in state.awaited.items()
        if id not in (*state.back, *revoked)
        and not ((device := db.session.get(Device, id)) and device.revoked)
    )


def go_on(game: Game) -> None:
    """Stops waiting for phones, and tells storytellers what may be missing."""
    state = recovery.load(game)
    if state.gathered:
        return
    recovery.note(game, gathered=True)
    absent, lines = still_awaited(game), []
    if absent:
        lines.append(
            t("The game has gone on without these phones: {names}.", names=joined(", ", absent))
        )
    if state.gap:
        lines.append(t("The backup is older than the log that a storyteller's phone had kept."))
    if lines or not state.back:
        restoring.tell_storytellers(game, [*lines, _what_is_missing(state.reached)])
    restoring.wake_phones(game)


def _what_is_missing(since: int | None) -> Phrase:
    if since:
        return t(
            "Any change made at the desk after {time} is missing, and so is what was done on a "
            "phone that has not come back. Other play comes back in the order that phones do.",
            time=wrong_clock.written(since),
        )
    return t(
        "Any change made at the desk after the backup is missing, and so is what was done on a "
        "phone that has not come back. Other play comes back in the order that phones do."
    )


def receive(
    game: Game,
    device: Device,
    installation: str,
    outbox: list[object],
    keeping: Keeping | None,
    named: set[str],
    wary: bool,
) -> list[log.Answer]:
    """Answers a phone of a restored game, but for the events that have to wait.

    A phone that keeps no tail cannot be kept waiting: it would ask again without pause.
    """
    state = recovery.load(game)
    # One that has played and has no page has only just left the released app, or has been revoked.
    can_wait = keeping and (keeping.epoch or not keeping.answered or device.revoked)
    held = bool(keeping and can_wait and (keeping.pages or recovery.is_under_way(game)))
    if keeping and keeping.answered > state.answered.get(installation, 0):
        recovery.note(game, answered=state.answered | {installation: keeping.answered})
    answers = []
    for place, raw in enumerate(outbox):
        sender = devices.member_of(device)
        if keeping and place < keeping.urgent and is_urgent(raw):
            answers.append(replay.go_ahead(game, sender, installation, raw))
            state = recovery.load(game)
            continue
        if held and not events.find(game.id, log.id_of(raw)):
            continue
        old = bool(keeping and (log.number_of(raw) or 0) <= keeping.answered)
        with replaying.during(state.past() if old else None):
            answers.append(log.receive(game, sender, installation, raw, named, wary))
    return answers


def is_urgent(raw: object) -> bool:
    action = raw.get("action") if isinstance(raw, dict) else None
    return isinstance(action, dict) and str(action.get("type")).startswith(URGENT)


def reply(game: Game, member: Member, keeping: Keeping, heard: bool, kinds: set[str]) -> Kept:
    """`heard` is whether the phone knew of this epoch. `kinds` are those of the reply's records."""
    state = recovery.load(game) if recovery.is_under_way(game) else None
    waiting = None
    if state:
        waiting = _FOR_THE_HEAD if state.asking else _REPLAYING if state.pending else _FOR_PHONES
    said = for_the_reader(waiting)
    if keeping.pages or (game.recovery and not heard):
        return Kept(again=True, waiting=waiting, said=said)
    if state and state.pending:
        # The phone's old pages are the only other copy of what has yet to be replayed.
        return Kept(again=not state.asking, waiting=waiting, said=said)
    after = keeping.until if keeping.epoch == game.epoch else None
    if after is None:
        due = not waiting
    else:
        due = after < game.counter if member.is_staff else bool(kinds & {"roll", "character"})
    if member.revoked or not due or not (found := tail.sealed_page(game, member, after)):
        return Kept(waiting=waiting, said=said)
    page, until, more = found
    return Kept(page=page, until=until, again=more, waiting=waiting, said=said)
