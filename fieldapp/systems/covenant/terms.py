"""What a bid is made of, and what comes of it."""

from typing import Annotated, Literal

from pydantic import Field

from fieldapp import limits
from fieldapp.systems.covenant.house_rules import Difficulty
from fieldapp.systems.covenant.scenes import Cell, CellOrNone, Metres, Stages
from fieldapp.systems.covenant.tables import Bid, Mode, Purpose, Stance, Stunt, Terrain, Tier
from fieldapp.values import Id, Name, Rating, Value

Count = Annotated[int, Field(ge=0, le=limits.RATING)]


class CovenantJump(Value):
    """`limit` is the FM's, in bases. At 0 the usual one holds."""

    direction: Literal["distance", "height"]
    metres: Metres
    height: Metres
    ledge: bool = False
    waived: bool = False
    limit: Count = 0


class CovenantLoad(Value):
    """What is carried or dragged, by someone whose size is `bearer`."""

    size: Count
    bearer: Rating
    helpers: Count = 0


class CovenantBid(Value):
    """`purpose` and `difficulty` are those of a free-form bid."""

    bid: Bid
    amount: Count
    mode: Mode = "foot"
    stance: Stance = "standing"
    terrain: Terrain = "clear"
    stunts: Annotated[list[Stunt], Field(max_length=30)] = Field(default_factory=list)
    over_velocity: bool = False
    occupied: bool = False
    tier: Tier | None = None
    jump: CovenantJump | None = None
    load: CovenantLoad | None = None
    purpose: Purpose = "other"
    difficulty: Difficulty | None = None


class CovenantFactor(Value):
    """So many advantages, or below 0 disadvantages. `edge` is the one that a Stunt carried over."""

    source: Literal["trait", "circumstance", "effect", "edge", "rule"]
    name: Name
    by: Rating


class CovenantStep(Value):
    """An area to enter. It is `occupied` if the phone showed an opponent there."""

    area: Cell
    name: Name
    occupied: bool = False


class CovenantTerms(Value):
    """A bid as the phone had it. `factors` leave out those that the rules add by themselves.

    `passenger` is the character who is the load. A jump, climb or swim with a `path` crosses to
    that area. A climb or a swim is one `stage` of its `stages`; with no `stage`, it is the next of
    the one in hand. With `kneel`, a bid to stand from prone rises only to the knees.
    """

    bid: CovenantBid
    factors: Annotated[list[CovenantFactor], Field(max_length=limits.FILE_COLUMNS)] = Field(
        default_factory=list
    )
    scene: Id | None
    start: CellOrNone = 0
    path: Annotated[list[CovenantStep], Field(max_length=2)] = Field(default_factory=list)
    passenger: Id | None = None
    stages: Stages = 1
    stage: Stages | None = None
    tools: bool = False
    kneel: bool = False


class Answer(Value):
    """`stance` is the one afterwards."""

    difficulty: int
    advantages: int
    disadvantages: int
    cost: int
    succeeded: bool
    stance: Stance
    areas: int
    stopped: bool


class CovenantOutcome(Answer):
    """`factors` are all that counted."""

    factors: list[CovenantFactor]
