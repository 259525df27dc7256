"""An event while it is being applied."""

from dataclasses import dataclass, field

from fieldapp.play.events import clock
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
    # How far the server's clock was ahead of the sender's, as the sender last measured it.
    skew: int = 0
    doubts: list[Doubt] = field(default_factory=list)
    # The quarantined actions that it has let through.
    accepted: list[Action] = field(default_factory=list)
    # Its action's texts that were erased while it waited for signal. They are logged empty.
    erased: set[str] = field(default_factory=set)

    @property
    def now(self) -> int:
        """When it was made, by the server's clock, however long it then waited for signal.

        A phone whose clock was put forward with no signal may name a time that has yet to come.
        """
        made = max(self.at + self.skew, 0)
        return made if made <= clock.now() + clock.DRIFT_MS else clock.now()


# The handlers of the actions that every system shares.
HANDLERS: Handlers[Entry] = Handlers()
applies = HANDLERS.applies
