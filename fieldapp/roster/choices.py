"""The organiser's choices for reading a file, and the survey of the file that they choose from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["trait", "pool", "text"]
Meaning = Literal["name", "player", "alias", "npc", "notes", "secrets", Kind, "drop"]


@dataclass(frozen=True)
class Choices:
    """How to read a file. Anything left out is worked out from its content.

    `meanings` is keyed by a column's index or by its heading.
    """

    file_name: str = ""
    encoding: str | None = None
    worksheet: str | None = None
    meanings: Mapping[int | str, Meaning] = field(default_factory=dict)


@dataclass(frozen=True)
class Column:
    """One column of a table. `guess` is what the file suggests, and `meaning` is what was used."""

    index: int
    heading: str
    examples: list[str]
    guess: Meaning
    meaning: Meaning


@dataclass
class Survey:
    """What reading has found so far. After a refusal, the preview offers corrections from it."""

    format: str = ""
    encoding: str | None = None
    worksheets: list[str] = field(default_factory=list)
    worksheet: str | None = None
    columns: list[Column] = field(default_factory=list)
    column_at_fault: int | None = None

    @property
    def lacks_names(self) -> bool:
        return bool(self.columns) and all(column.meaning != "name" for column in self.columns)
