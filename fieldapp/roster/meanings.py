"""Settles what each column of a table means: what the organiser chose, or else what it seems."""

import re
from itertools import islice

from fieldapp import limits
from fieldapp.roster.cells import ERRORS
from fieldapp.roster.choices import Choices, Column, Meaning, Survey
from fieldapp.roster.columns import kind_of
from fieldapp.roster.header import KINDS, Row, column_letters, heading, no_name_column
from fieldapp.roster.outcome import brief, check_length, listed, unreadable
from fieldapp.values import name_key, tidy_name

_EXAMPLES = 3
_SOUNDS_SECRET = re.compile(r"\b(secrets?|hidden|private|gm|st|storytellers?)\b", re.IGNORECASE)


def survey_columns(
    header: Row, body: list[Row], choices: Choices, warnings: list[str]
) -> list[Column]:
    """Every column that has a heading or a cell."""
    chosen = _by_index(header, choices)
    columns = []
    for index, cell in enumerate(header.cells):
        texts = [row.cells[index] for row in body if row.cells[index]]
        if not (cell or texts):
            continue
        head = heading(cell or f"Column {column_letters(index)}")
        guess: Meaning = head.single_value or "drop"
        doubts: list[str] = []
        if cell and not head.single_value:
            guess, doubts = kind_of(head, texts)
        examples = [brief(text) for text in islice(dict.fromkeys(texts), _EXAMPLES)]
        column = Column(index, head.name, examples, guess, chosen.get(index, guess))
        columns.append(column)
        if column.meaning == guess:
            warnings += doubts
        if column.meaning != "drop":
            warnings += _cautions(column, texts)
    dropped = [column for column in columns if column.meaning == "drop"]
    if unheaded := [column_letters(one.index) for one in dropped if one.guess == "drop"]:
        warnings.append(f"Columns without a heading were left out: {listed(unheaded)}.")
    if unwanted := [one.heading for one in dropped if one.guess != "drop"]:
        warnings.append(f"These columns were left out, as you chose: {listed(unwanted)}.")
    return columns


def check_meanings(header: Row, survey: Survey) -> None:
    """Refuses a table with no column of names, or with two for the same place on a sheet."""
    kept = [column for column in survey.columns if column.meaning != "drop"]
    if survey.lacks_names:
        raise no_name_column(header)
    earlier: dict[str, list[Column]] = {}
    for new in kept:
        place = f"Row {header.number}, column {column_letters(new.index)}"
        check_length(place, new.heading, limits.NAME_CHARACTERS)
        key = f"line {name_key(new.heading)}" if new.meaning in KINDS else new.meaning
        for old in earlier.setdefault(key, []):
            if not _may_share(header, old, new):
                survey.column_at_fault = new.index
                raise unreadable(
                    f"{place}: '{brief(new.heading)}' repeats '{brief(old.heading)}' in column "
                    f"{column_letters(old.index)}. Rename or leave out one of the two columns, "
                    "or give it another meaning."
                )
        earlier[key].append(new)


def _may_share(header: Row, *pair: Column) -> bool:
    """Whether a clash is deliberate: both chosen as notes or secrets, or as different kinds."""
    is_chosen = any(column.meaning != column.guess for column in pair)
    if pair[0].meaning not in KINDS:
        return is_chosen and pair[0].meaning in ("notes", "secrets")
    is_stated = all(heading(header.cells[column.index]).kind for column in pair)
    return (is_chosen or is_stated) and pair[0].meaning != pair[1].meaning


def _by_index(header: Row, choices: Choices) -> dict[int, Meaning]:
    chosen: dict[int, Meaning] = {}
    for column, meaning in choices.meanings.items():
        if isinstance(column, int):
            chosen[column] = meaning
            continue
        key = name_key(tidy_name(column))
        found = [
            index
            for index, cell in enumerate(header.cells)
            if key in (name_key(tidy_name(cell)), name_key(heading(cell).name))
        ]
        if not found:
            raise unreadable(
                f"No column is headed '{brief(column)}'. Choose from {listed(header.cells)}."
            )
        chosen |= dict.fromkeys(found, meaning)
    return chosen


def _cautions(column: Column, texts: list[str]) -> list[str]:
    name = f"The column '{brief(column.heading)}'"
    cautions = []
    if column.meaning != "secrets" and _SOUNDS_SECRET.search(column.heading):
        cautions.append(f"{name} is seen by each sheet's owner. Only Secrets is kept from them.")
    if errors := sorted(ERRORS.intersection(texts)):
        cautions.append(f"{name} holds a formula's error, which was read as text: {errors[0]}")
    return cautions
