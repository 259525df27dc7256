"""Scenes and compels, and who sees what of them."""

from typing import Annotated, Literal

from pydantic import Field

from fieldapp.systems.table import Shown
from fieldapp.systems.warriors.moves import Count, Names, WarriorsExchange, people_in
from fieldapp.values import Id, Key, Name, NameOrBlank, Value

# Where everyone is who is in no scene of a storyteller's. It is always there.
AT_LARGE = "at-large"


class WarriorsAspect(Value):
    """It came with `free` invokes, which are the `holder`'s side's, or with no holder anyone's.

    They are never for the foe that they were won `against`. Entries with one name and one `owner`
    are one aspect, so that each roll's free invokes keep their own holder and can be undone.
    """

    id: Id
    name: Name
    owner: Id | None = None
    holder: Id | None = None
    free: Count = 0
    boost: bool = False
    against: Id | None = None


class WarriorsScene(Value):
    """`spent` counts free invokes by aspect, and `owed` the Grace of hostile invokes by character.

    They are apart from the aspects, since a phone may spend one before the server hears of it.
    Those `involved` in its rolls are sent it, to invoke its aspects, even from another scene.
    """

    kind: Literal["scene"] = "scene"
    id: Id
    name: NameOrBlank = ""
    began: int = 0
    ended: bool = False
    cast: list[Id] = Field(default_factory=list)
    aspects: list[WarriorsAspect] = Field(default_factory=list)
    spent: dict[Key, int] = Field(default_factory=dict)
    owed: dict[Key, int] = Field(default_factory=dict)
    involved: list[Id] = Field(default=[])


class WarriorsOffer(Value):
    """A complication from an aspect, which risks some `conscience` stress."""

    id: Id
    character: Id
    aspect: Name
    complication: NameOrBlank
    conscience: Count


class WarriorsReply(Value):
    """Conscience Stress is absorbed like a hit, and whoever cannot absorb it all is `out`."""

    accepted: bool
    stress: Count = 0
    conditions: Names = Field(default_factory=list)
    out: bool = False


class WarriorsCompel(Value):
    kind: Literal["compel"] = "compel"
    offer: WarriorsOffer
    at: int
    reply: WarriorsReply | None = None
    withdrawn: bool = False


Piece = Annotated[WarriorsScene | WarriorsCompel | WarriorsExchange, Field(discriminator="kind")]


def shown(piece: Piece) -> Shown:
    """Storytellers and the two sides have a roll in the shared record. Allies get it as a piece."""
    if piece.kind == "exchange":
        sides = (piece.terms.actor, piece.terms.target)
        return Shown(None, own={ally: piece for ally in people_in(piece) if ally not in sides})
    if piece.kind == "compel":
        if piece.withdrawn:
            return Shown(None)
        return Shown(piece, own={} if piece.reply else {piece.offer.character: piece})
    if piece.ended:
        return Shown(None)
    seen = piece.model_copy(update={"owed": {}, "involved": []})
    if piece.id == AT_LARGE:
        return Shown(piece, players=seen.model_copy(update={"cast": []}))
    return Shown(piece, own=dict.fromkeys([*piece.cast, *piece.involved], seen))
