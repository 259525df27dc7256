"""LarpManager's `character.csv`, whose longer answers are HTML."""

from fieldapp.roster import delimited
from fieldapp.roster.choices import Choices, Survey
from fieldapp.roster.header import HEADER_WITHIN, Row, find_header
from fieldapp.roster.markup import text_of
from fieldapp.roster.outcome import Reading
from fieldapp.roster.table import read_rows

FILE = "character.csv"
# The e-mail address of the member of staff who writes a character, and a code for their progress.
_BOOKKEEPING = ("assigned", "status")


def read(text: str, choices: Choices, survey: Survey) -> Reading:
    survey.format = "LarpManager"
    rows = (Row(row.number, _cells(row)) for row in delimited.rows(text))
    return read_rows(rows, choices, survey, unused=_BOOKKEEPING)


def _cells(row: Row) -> list[str]:
    cells = [text_of(cell) if "<" in cell else cell for cell in row.cells]
    if row.number <= HEADER_WITHIN and find_header([row]):
        # A character's number in the cast list is not a rating.
        return [f"{cell} (text)" if cell.strip().lower() == "number" else cell for cell in cells]
    return cells
