"""From an action to the function that applies it."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, TypeAdapter, ValidationError

# Each of these modules registers its handlers when it is imported.
from fieldapp.play.characters import casting, effects, erasing, flags, sheets  # noqa: F401
from fieldapp.play.events.actions import DeviceRevoked, FlagClosed
from fieldapp.play.events.entry import HANDLERS, Entry, applies
from fieldapp.play.events.roles import check_may_send
from fieldapp.play.games import devices, games, restoring  # noqa: F401
from fieldapp.play.nights import nights  # noqa: F401
from fieldapp.play.rolls import calls, notices, requests, rulings  # noqa: F401
from fieldapp.play.rolls.table import GameTable
from fieldapp.refusal import Refusal
from fieldapp.store import events
from fieldapp.systems import SYSTEMS
from fieldapp.systems.action import Action
from fieldapp.values import Id, Moment, Value, refusal_of


def apply(entry: Entry, action: Action) -> None:
    check_may_send(entry.sender, action)
    system = SYSTEMS[entry.game.system]
    try:
        if shared := HANDLERS.of.get(type(action)):
            shared(entry, action)
        elif own := system.HANDLERS.of.get(type(action)):
            own(GameTable(entry), action)
        else:
            raise Refusal("malformed", "That action belongs to another game system.")
    except ValidationError as invalid:
        # A sound action can have a result that is past a limit, such as a sheet's length.
        raise refusal_of(invalid) from None


def logged_action(event: events.Logged) -> Action:
    return _ACTION.validate_python(events.whole_action(event))


@applies(DeviceRevoked)
def revoke_phone(entry: Entry, action: DeviceRevoked) -> None:
    devices.revoke(entry, action)
    calls.end_for_phone(entry, action.device)


@applies(FlagClosed)
def close_flag(entry: Entry, action: FlagClosed) -> None:
    """An accepted event is applied as the storyteller's own, so it cannot exceed their role."""
    restoring.check_may_close(entry.sender, action.flag)
    held = flags.close(entry.game, action.flag)
    if held and action.accept and (event := events.find(entry.game.id, held)):
        accepted = logged_action(event)
        apply(entry, accepted)
        entry.accepted.append(accepted)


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
    """`number` counts from 1 in each installation. `at` is the phone's clock, for display only."""

    id: Id
    number: Annotated[int, Field(ge=1, lt=2**31)]
    at: Moment
    action: AnyAction
