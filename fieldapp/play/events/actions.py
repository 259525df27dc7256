"""Everything that can be done to a game. An event is an action with an id and a number."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from fieldapp import limits
from fieldapp.store.models import Attendance
from fieldapp.systems import OWN_ACTIONS, Attempt, Part, RulesChange, Seen
from fieldapp.systems.seam import Act, OwnAct
from fieldapp.systems.sheet import Effect, Sheet, SheetEdit
from fieldapp.values import Digest, Id, Moment, Name, Rating, Text, Value

Decision = Literal["uphold", "overturn", "reroll", "defer"]
NoticeKind = Literal["hold", "announcement"]
NightNumber = Annotated[int, Field(ge=1, lt=2**31)]


class RollMade(Act):
    """A roll against nobody. `seen` is what the phone showed."""

    type: Literal["roll.made"] = "roll.made"
    roll: Id
    character: Id
    sheet: Digest
    rules: Digest
    attempt: Attempt
    part: Part
    seen: Seen
    ask: Id | None = None


class Aim(Value):
    roll: Id
    target: Id


class ChallengeOpened(Act):
    """With `also`, the same attempt is made on further targets, each as a roll of its own."""

    type: Literal["challenge.opened"] = "challenge.opened"
    roll: Id
    character: Id
    target: Id
    rules: Digest
    attempt: Attempt
    also: Annotated[list[Aim], Field(max_length=limits.GROUP - 1)] = Field(default_factory=list)


class ChallengeDrawn(Act):
    """The actor's input."""

    type: Literal["challenge.drawn"] = "challenge.drawn"
    roll: Id
    sheet: Digest
    part: Part


class ChallengeAnswered(Act):
    """The defender's input."""

    type: Literal["challenge.answered"] = "challenge.answered"
    roll: Id
    sheet: Digest
    part: Part


class ChallengeScanned(Act):
    """All of a challenge that the defender's phone settled, from the actor's code."""

    type: Literal["challenge.scanned"] = "challenge.scanned"
    roll: Id
    character: Id
    sheet: Digest
    part: Part | None
    actor: Id
    actor_sheet: Digest
    actor_part: Part
    rules: Digest
    attempt: Attempt
    seen: Seen


class ChallengeHeard(Act):
    """The verdict as the actor scanned it back."""

    type: Literal["challenge.heard"] = "challenge.heard"
    roll: Id
    seen: Seen


class ChallengeShared(Act):
    """The defender's input, given on the actor's phone. With no `seen`, the server settles it."""

    type: Literal["challenge.shared"] = "challenge.shared"
    roll: Id
    part: Part | None
    seen: Seen | None


class ChallengeAbandoned(Act):
    type: Literal["challenge.abandoned"] = "challenge.abandoned"
    roll: Id


class RollDisputed(Act):
    """`after` is the last ruling that the phone knew of."""

    WORDS = frozenset({"place"})
    type: Literal["roll.disputed"] = "roll.disputed"
    roll: Id
    character: Id
    place: Name | None = None
    after: Id | None = None


class RollRuled(Act):
    """`after` is the last ruling that the phone knew of.

    `receipt` is the character whose receipt it was made from. The roll itself may come later.
    """

    WORDS = frozenset({"reason"})
    type: Literal["roll.ruled"] = "roll.ruled"
    roll: Id
    decision: Decision
    reason: Text = ""
    after: Id | None = None
    receipt: Id | None = None


class CallMade(Act):
    """Making an open call again changes its place."""

    WORDS = frozenset({"place"})
    type: Literal["call.made"] = "call.made"
    call: Id
    character: Id | None
    place: Name | None = None
    safety: bool = False


class CallClaimed(Act):
    type: Literal["call.claimed"] = "call.claimed"
    call: Id


class CallClosed(Act):
    type: Literal["call.closed"] = "call.closed"
    call: Id


class NoticeSent(Act):
    WORDS = frozenset({"text"})
    type: Literal["notice.sent"] = "notice.sent"
    notice: Id
    nature: NoticeKind
    text: Annotated[Text, Field(max_length=limits.NOTICE_CHARACTERS)] = ""


class NoticeEnded(Act):
    type: Literal["notice.ended"] = "notice.ended"
    notice: Id


class AskMade(Act):
    """A storyteller asks for an uncontested roll."""

    type: Literal["ask.made"] = "ask.made"
    ask: Id
    characters: Annotated[list[Id], Field(min_length=1, max_length=limits.GROUP)]
    attempt: Attempt


class AskClosed(Act):
    type: Literal["ask.closed"] = "ask.closed"
    ask: Id


class EffectGiven(Act):
    WORDS = frozenset({"effect"})
    type: Literal["effect.given"] = "effect.given"
    character: Id
    effect: Effect


class EffectEnded(Act):
    type: Literal["effect.ended"] = "effect.ended"
    character: Id
    effect: Id


class PoolChanged(Act):
    """Spending is negative, and restoring is positive."""

    type: Literal["pool.changed"] = "pool.changed"
    character: Id
    pool: Name
    by: Rating


class SheetEdited(Act):
    WORDS = frozenset({"edit"})
    type: Literal["sheet.edited"] = "sheet.edited"
    character: Id
    edit: SheetEdit


class CharacterAdded(Act):
    WORDS = frozenset({"sheet"})
    type: Literal["character.added"] = "character.added"
    character: Id
    sheet: Sheet


class CharacterProposed(Act):
    """A sheet that a player typed. Proposing it again replaces it, until it is approved."""

    WORDS = frozenset({"sheet"})
    type: Literal["character.proposed"] = "character.proposed"
    character: Id
    sheet: Sheet


class CharacterReviewed(Act):
    """`sheet` is the hash of the traits that the storyteller read."""

    type: Literal["character.reviewed"] = "character.reviewed"
    character: Id
    sheet: Digest
    approved: bool


class CharacterRetired(Act):
    type: Literal["character.retired"] = "character.retired"
    character: Id
    retired: bool = True


class CharacterLent(Act):
    type: Literal["character.lent"] = "character.lent"
    character: Id
    device: Id
    lent: bool = True


class BadgeReissued(Act):
    type: Literal["badge.reissued"] = "badge.reissued"
    character: Id


class PlayerErased(Act):
    """The player's name always goes, with whichever fields are named, and the notes if asked."""

    type: Literal["player.erased"] = "player.erased"
    character: Id
    fields: list[Name] = Field(default_factory=list)
    notes: bool = False


class AttendanceMarked(Act):
    type: Literal["attendance.marked"] = "attendance.marked"
    character: Id
    attendance: Attendance


class NightClosed(Act):
    type: Literal["night.closed"] = "night.closed"
    night: NightNumber


class NightBegun(Act):
    type: Literal["night.begun"] = "night.begun"
    night: NightNumber
    refill: list[Name] = Field(default_factory=list)


class PlacesChanged(Act):
    WORDS = frozenset({"places"})
    type: Literal["places.changed"] = "places.changed"
    places: Annotated[list[Name], Field(max_length=limits.PLACES)]


class RulesChanged(Act):
    type: Literal["rules.changed"] = "rules.changed"
    change: RulesChange


class DeviceRevoked(Act):
    """A phone that names itself signs out."""

    type: Literal["device.revoked"] = "device.revoked"
    device: Id


class FlagClosed(Act):
    """With `accept`, the quarantined event behind the flag takes effect after all."""

    type: Literal["flag.closed"] = "flag.closed"
    flag: Id
    accept: bool = False


SharedAction = (
    RollMade
    | ChallengeOpened
    | ChallengeDrawn
    | ChallengeAnswered
    | ChallengeScanned
    | ChallengeHeard
    | ChallengeShared
    | ChallengeAbandoned
    | RollDisputed
    | RollRuled
    | CallMade
    | CallClaimed
    | CallClosed
    | NoticeSent
    | NoticeEnded
    | AskMade
    | AskClosed
    | EffectGiven
    | EffectEnded
    | PoolChanged
    | SheetEdited
    | CharacterAdded
    | CharacterProposed
    | CharacterReviewed
    | CharacterRetired
    | CharacterLent
    | BadgeReissued
    | PlayerErased
    | AttendanceMarked
    | NightClosed
    | NightBegun
    | PlacesChanged
    | RulesChanged
    | DeviceRevoked
    | FlagClosed
)

if TYPE_CHECKING:
    Action = SharedAction | OwnAct
else:
    Action = Annotated[reduce(or_, OWN_ACTIONS, SharedAction), Field(discriminator="type")]


class Event(Value):
    """`number` counts from 1 in each installation. `at` is the phone's clock, for display only."""

    id: Id
    number: Annotated[int, Field(ge=1, lt=2**31)]
    at: Moment
    action: Action
