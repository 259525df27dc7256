"""An event while it is being applied."""

from dataclasses import dataclass, field

from fieldapp.play.events.roles import Member
from fieldapp.store.models import Game
from fieldapp.systems.action import Action, Handlers
from fieldapp.systems.causes import Cause


@dataclass(frozen=True)
class Doubt:
    """A fact for storytellers, never an accusation. Only they get its text."""

    cause: Cause
    text: str
    character: str | None = None
    roll: str | None = None
    # Doubts with one cause and topic share a flag, which can be withdrawn by that topic.
    topic: str | None = None
    # It goes at the top of a shared flag.
    urgent: bool = False


@dataclass(frozen=True)
class Entry:
    """An event with doubts takes full effect, and is flagged."""

    game: Game
    sender: Member
    id: str
    position: int
    at: int
    doubts: list[Doubt] = field(default_factory=list)
    # The quarantined actions that it has let through.
    accepted: list[Action] = field(default_factory=list)


# The handlers of the actions that every system shares.
HANDLERS: Handlers[Entry] = Handlers()
applies = HANDLERS.applies
