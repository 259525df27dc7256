"""All that the server knows of one roll, hidden inputs included."""

from pydantic import Field

from fieldapp.play.events.records import Dispute, Ruling
from fieldapp.systems import Outcome, Part, Terms, Trust
from fieldapp.systems.seam import RollState
from fieldapp.systems.sheet import Pool, Trait
from fieldapp.values import Value


class Side(Value):
    """`traits` and `pools` are the character's figures at the moment that they counted.

    A `relayed` side came by way of the opponent's phone, and its owner has not confirmed it.
    """

    character: str
    part: Part | None = None
    traits: list[Trait] | None = None
    pools: list[Pool] | None = None
    relayed: bool = False


class WholeRoll(Value):
    """`heard` is the verdict that the actor scanned, which stands in until the whole one comes."""

    id: str
    position: int
    at: int
    state: RollState
    rules_digest: str
    terms: Terms
    actor: Side
    target: Side | None = None
    outcome: Outcome | None = None
    heard: Outcome | None = None
    trust: Trust | None = None
    disputes: list[Dispute] = Field(default_factory=list)
    rulings: list[Ruling] = Field(default_factory=list)
    rivals: list[Ruling] = Field(default_factory=list)
    group: list[str] = Field(default_factory=list)


class EarlyRulings(Value):
    """Rulings on a roll that has not arrived, and the flag that says so."""

    flag: str
    rulings: list[Ruling]
    rivals: list[Ruling]
