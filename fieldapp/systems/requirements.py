"""What a character needs in order to use a power or try a prop, in every game system."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from fieldapp import limits
from fieldapp.systems.sheet import Detail, Sheet, rating
from fieldapp.values import Name, Rating, Value, name_key

# What may follow a name in a list: a number of dots, and a note in brackets.
_REMARKS = re.compile(r"( x[0-9]+)?( \([^()]*\))?$")


class NeedsTrait(Value):
    """The trait at this rating or higher."""

    kind: Literal["trait"] = "trait"
    trait: Name
    rating: Rating


class NeedsGrant(Value):
    """A field of the sheet lists the power or the prop by name."""

    kind: Literal["granted"] = "granted"


class NeedsItem(Value):
    kind: Literal["item"] = "item"
    item: Name


Requirement = Annotated[NeedsTrait | NeedsGrant | NeedsItem, Field(discriminator="kind")]
Requirements = Annotated[list[Requirement], Field(max_length=limits.REQUIREMENTS)]


class Grantable(NamedTuple):
    """What a sheet is granted by listing its name: in this `field`, or with none in any."""

    name: str
    field: str | None = None


def unmet(
    requirements: Sequence[Requirement], name: str, sheet: Sheet, items: Iterable[str] = ()
) -> list[Requirement]:
    """Those that a character does not meet. `name` is what requires them, and `items` are held."""
    held = set(map(name_key, items))

    def is_met(one: Requirement) -> bool:
        if isinstance(one, NeedsTrait):
            return rating(sheet.traits, one.trait) >= one.rating
        if isinstance(one, NeedsItem):
            return name_key(one.item) in held
        return any(lists(field, name) for field in sheet.fields)

    return [one for one in requirements if not is_met(one)]


def lists(field: Detail, name: str) -> bool:
    """Whether the name is a line of the field, or stands between its commas or semicolons.

    "Auspex: Read Aura x3 (basic)" lists both "Read Aura" and "Auspex: Read Aura".
    """
    text, wanted = name_key(field.text), name_key(name)
    if wanted not in text:
        return False
    return any(_names(entry, wanted) for entry in [*text.split("\n"), *re.split(r"[\n,;]", text)])


def relisted(field: Detail, old: str, new: str) -> Detail:
    """The field, with the new name wherever it `lists` the old one."""

    def renamed(entry: re.Match[str]) -> str:
        if not _names(name_key(entry[0]), name_key(old)):
            return entry[0]
        return re.sub(f"(?i)(.*){re.escape(old)}", lambda found: found[1] + new, entry[0], count=1)

    def in_line(line: re.Match[str]) -> str:
        whole = renamed(line)
        return whole if whole != line[0] else re.sub("[^,;]+", renamed, whole)

    return field.model_copy(update={"text": re.sub(".+", in_line, field.text)})


def _names(entry: str, wanted: str) -> bool:
    bare = _REMARKS.sub("", entry.strip())
    return wanted in (entry.strip(), bare, bare.partition(":")[2].strip())
