"""What a character's sheet holds in every game system."""

import operator
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import Field, field_validator

from fieldapp import limits
from fieldapp.values import (
    Id,
    Moment,
    Name,
    NameOrBlank,
    Rating,
    Text,
    Value,
    digest,
    name_key,
    parse,
)
from fieldapp.words import t


class Line(Value):
    name: Name


class Trait(Line):
    rating: Rating
    group: NameOrBlank | None = Field(
        default=None,
        exclude_if=partial(operator.is_, None),
        description="The heading that it is shown under, such as Abilities. In an edit, a trait "
        "with none stays in its group, and a blank takes it out.",
    )


class Ceiling(NamedTuple):
    """The highest rating that suits a game system, and a sentence on what goes wrong past it."""

    rating: int
    why: str


class Pool(Line):
    current: Rating
    max: Annotated[int, Field(ge=0, le=limits.RATING)]


class Tracked(NamedTuple):
    """A pool as a system's rules keep it. One that is `boundless` may rise past its maximum."""

    pool: Pool
    boundless: bool = False


class Detail(Line):
    """A field of text, such as a clan."""

    text: Text


# So many minutes, the character's scene, until the next night begins, or until it is lifted.
Lasts = Annotated[int, Field(ge=1, le=limits.EFFECT_MINUTES)] | Literal["scene", "night", "lifted"]
EffectText = Annotated[Text, Field(max_length=limits.EFFECT_CHARACTERS)]


class Effect(Value):
    """A condition on a character. With no trait, its modifier applies to every roll.

    One whose `by` is 0 has no modifier. The server sets `since`, which is by its own clock.
    """

    id: Id
    name: Name
    by: Rating
    trait: Name | None = None
    text: EffectText = ""
    lasts: Lasts = "night"
    since: Moment = 0

    def is_like(self, other: "Effect") -> bool:
        """Whether they have the same name and size, whatever their ids."""
        return (self.name, self.by) == (other.name, other.by)


Effects = Annotated[list[Effect], Field(max_length=limits.MODIFIERS)]
L = TypeVar("L", bound=Line)
Lines = Annotated[list[L], Field(max_length=limits.FILE_COLUMNS)]


def find(lines: Sequence[L], name: str) -> L | None:
    key = name_key(name)
    for line in lines:
        if name_key(line.name) == key:
            return line
    return None


def rating(traits: Sequence[Trait], name: str) -> int:
    """A trait that the character lacks rolls as 0."""
    trait = find(traits, name)
    return trait.rating if trait else 0


def applying(effects: Sequence[Effect], traits: Sequence[str]) -> list[Effect]:
    rolled = {name_key(name) for name in traits}
    return [one for one in effects if one.by and (not one.trait or name_key(one.trait) in rolled)]


def in_full(lines: Sequence[Line], name: str) -> str:
    """A scanned code has room for only the start of a long name, an ellipsis and a short hash."""
    _, cut, hashed = name.rpartition("…")
    if not cut or find(lines, name):
        return name
    return next((line.name for line in lines if digest(name_key(line.name))[:4] == hashed), name)


def traits_digest(traits: Sequence[Trait]) -> str:
    """Identifies the figures that a roll used. It covers nothing that the owner may not see."""
    return digest([[trait.name, trait.rating] for trait in traits])


class SheetLines(Value):
    traits: Lines[Trait] = Field(default_factory=list)
    pools: Lines[Pool] = Field(default_factory=list)
    fields: Lines[Detail] = Field(default_factory=list)

    @field_validator("traits", "pools", "fields")
    @classmethod
    def _each_name_once(cls, lines: list[L]) -> list[L]:
        seen = set()
        for line in lines:
            if (key := name_key(line.name)) in seen:
                raise ValueError(t("'{name}' appears twice", name=line.name))
            seen.add(key)
        return lines


class Sheet(SheetLines):
    name: Name
    player: NameOrBlank = ""
    alias: NameOrBlank = ""
    npc: bool = False
    notes: Text = ""
    secrets: Text = ""

    @property
    def public_name(self) -> str:
        return self.alias or self.name


SINGLE_VALUES = ("name", "player", "alias", "npc", "notes", "secrets")


def with_pool(sheet: Sheet, pool: Pool) -> Sheet:
    """The pool takes the place of the one with its name, or else comes last."""
    pools = {name_key(one.name): one for one in (*sheet.pools, pool)}
    if len(pools) == len(sheet.pools):
        return sheet.model_copy(update={"pools": list(pools.values())})
    return parse(Sheet, dict(sheet) | {"pools": list(pools.values())})


def pool_topic(character: str, pool: Pool) -> str:
    """The topic of a flag about a pool that has passed one of its ends."""
    return f"{character}:{name_key(pool.name)}"
