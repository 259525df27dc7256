"""From an action to the function that applies it."""

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, TypeAdapter, ValidationError

# Each of these modules registers its handlers when it is imported.
from fieldapp.play.characters import (  # noqa: F401
    casting,
    effects,
    erasing,
    flags,
    grants,
    messages,
    notes,
    sheets,
)
from fieldapp.play.events.actions import DeviceRevoked, FlagClosed
from fieldapp.play.events.entry import HANDLERS, Entry, applies
from fieldapp.play.events.roles import check_may_send
from fieldapp.play.games import devices, games, restoring  # noqa: F401
from fieldapp.play.items import gifts, items  # noqa: F401
from fieldapp.play.nights import nights  # noqa: F401
from fieldapp.play.rolls import calls, finds, notices, requests, rulings  # noqa: F401
from fieldapp.play.rolls.table import GameTable
from fieldapp.play.sync import quarantine
from fieldapp.play.views.publishing import tick
from fieldapp.refusal import NotYet, Refusal
from fieldapp.store import events
from fieldapp.store.database import db, savepoint
from fieldapp.store.models import Flag
from fieldapp.systems import SYSTEMS
from fieldapp.systems.action import Action
from fieldapp.values import LAST_MOMENT, Id, Moment, Value, refusal_of
from fieldapp.words import t


def apply(entry: Entry, action: Action) -> None:
    check_may_send(entry.sender, action)
    system = SYSTEMS[entry.game.system]
    try:
        if shared := HANDLERS.of.get(type(action)):
            shared(entry, action)
        elif own := system.HANDLERS.of.get(type(action)):
            own(GameTable(entry), action)
        else:
            raise Refusal("malformed", t("That action belongs to another game system."))
    except ValidationError as invalid:
        # A sound action can have a result that is past a limit, such as a sheet's length.
        raise refusal_of(invalid) from None


def try_to_apply(entry: Entry, action: Action) -> Refusal | None:
    """Applies an action, or quarantines it and returns what to tell its sender."""
    try:
        with savepoint():
            apply(entry, action)
    except Refusal as refusal:
        entry.doubts.clear()
        if isinstance(refusal, NotYet):
            return quarantine.hold(entry, action, refusal)
        quarantine.report(entry, action, refusal)
        return refusal
    return None


def logged_action(event: events.Logged) -> Action:
    return parsed_action(events.whole_action(event))


def parsed_action(action: object) -> Action:
    return _ACTION.validate_python(action)


@applies(DeviceRevoked)
def revoke_phone(entry: Entry, action: DeviceRevoked) -> None:
    devices.revoke(entry, action)
    calls.end_for_phone(entry, action.device)


@applies(FlagClosed)
def close_flag(entry: Entry, action: FlagClosed) -> None:
    """An accepted event is applied as the storyteller's own, so it cannot exceed their role."""
    for id in action.also or []:
        restoring.check_may_close(entry.sender, id)
        flags.close(entry.game, id)
    restoring.check_may_close(entry.sender, action.flag)
    if not db.session.get(Flag, (entry.game.id, action.flag)):
        raise Refusal("not-found", t("This game has no such flag."))
    flag = flags.close(entry.game, action.flag)
    if not (flag and action.accept and flag.held_event_id and not flag.awaits):
        return
    event = events.find(entry.game.id, flag.held_event_id)
    assert event, "a flag holds only an event that is in the log"
    if flag.cause == "revoked-phone":
        _accept_from_revoked(entry, event)
    else:
        accepted = logged_action(event)
        apply(entry, accepted)
        entry.accepted.append(accepted)


def _accept_from_revoked(entry: Entry, first: events.Logged) -> None:
    """Applies what a phone sent after it was revoked, as if it had not been.

    The storyteller has not read it all, so it may exceed neither their role nor the phone's.
    """
    phone = devices.member_of(devices.by_id(entry.game, first.device_id or ""))
    role = entry.sender.role if phone.role == "head" else phone.role
    sender = replace(phone, revoked=False, role=role)
    for event in events.since_revoked(first):
        try:
            action = logged_action(event)
        except ValidationError:
            continue
        own = Entry(entry.game, sender, event.id, tick(entry.game), event.at, event.skew)
        if not try_to_apply(own, action):
            quarantine.raise_all(own, own.doubts)
            entry.accepted.extend([action, *own.accepted])


# Every action that has a handler, in an order that does not depend on the order of imports.
ACTIONS = sorted(
    [*HANDLERS.of, *(kind for system in SYSTEMS.values() for kind in system.HANDLERS.of)],
    key=lambda kind: str(kind.model_fields["type"].default),
)

if TYPE_CHECKING:
    AnyAction = Action
else:
    AnyAction = Annotated[reduce(or_, ACTIONS), Field(discriminator="type")]

_ACTION: TypeAdapter[AnyAction] = TypeAdapter(AnyAction)


class Event(Value):
    """`number` counts from 1 in each installation.

    `at` is the phone's clock, and `skew` is how far it last found the server's to be ahead of that.
    """

    id: Id
    number: Annotated[int, Field(ge=1, lt=2**31)]
    at: Moment
    skew: Annotated[int, Field(ge=-LAST_MOMENT, le=LAST_MOMENT)] = 0
    action: AnyAction
