"""Settles what each column of a table means: what the organiser chose, or else what it seems."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import islice

from fieldapp import limits
from fieldapp.roster.cells import ERRORS
from fieldapp.roster.choices import Choices, Column, Meaning, Survey, heading_key
from fieldapp.roster.columns import kind_of
from fieldapp.roster.header import KINDS, Row, column_letters, heading, no_name_column
from fieldapp.roster.outcome import brief, check_length, listed, unreadable
from fieldapp.roster.secrecy import is_contact, sounds_secret
from fieldapp.values import name_key, tidy_name

_EXAMPLES = 3
_ONE_COLUMN_EACH = ("name", "player", "alias", "npc")


def survey_columns(
    header: Row, body: list[Row], choices: Choices, warnings: list[str], unused: Collection[str]
) -> list[Column]:
    """Every column that has a heading or a cell. Those in `unused` are left out unless chosen."""
    chosen = _by_index(header, choices)
    columns, doubts, texts = [], {}, {}
    for index, cell in enumerate(header.cells):
        texts[index] = [row.cells[index] for row in body if row.cells[index]]
        if cell or texts[index]:
            column, doubts[index] = _guessed(index, cell, texts[index], unused)
            columns.append(column)
    columns = [
        replace(column, meaning=chosen[column.index], source="chosen")
        if column.index in chosen
        else column
        for column in _as_remembered(columns, choices, chosen)
    ]
    warnings += _summaries(columns)
    for column in columns:
        if column.meaning == column.guess:
            warnings += doubts[column.index]
        if column.meaning != "drop":
            warnings += _cautions(column, texts[column.index])
    return columns


def _guessed(
    index: int, cell: str, texts: list[str], unused: Collection[str]
) -> tuple[Column, list[str]]:
    """The column as the file alone suggests it, and any doubts about that."""
    head = heading(cell or f"Column {column_letters(index)}")
    guess: Meaning = head.single_value or "drop"
    doubts: list[str] = []
    if cell and not head.single_value and heading_key(head.name) not in unused:
        guess, doubts = kind_of(head, texts)
        # An empty column may well be a trait that nobody in this file has.
        may_be_figures = guess != "text" or not texts
        is_secret = sounds_secret(head.name, may_be_figures) or any(map(is_contact, texts))
        if is_secret and not head.kind:
            guess, doubts = "secrets", []
    examples = [brief(text) for text in islice(dict.fromkeys(texts), _EXAMPLES)]
    column = Column(index, head.name, examples, guess, guess, guess, "guessed", bool(cell))
    return replace(column, source="stated") if head.single_value or head.kind else column, doubts


def _as_remembered(
    columns: list[Column], choices: Choices, chosen: dict[int, Meaning]
) -> list[Column]:
    """Applies the game's earlier choices, apart from those that do not fit this file."""
    earlier = {
        column.index: meaning
        for column in columns
        if column.has_heading and (meaning := choices.remembered.get(heading_key(column.heading)))
    }
    meanings = {column.index: column.guess for column in columns} | earlier | chosen
    taken = Counter(meanings.values())

    def fits(column: Column, meaning: Meaning) -> bool:
        if column.guess == "name" and not taken["name"]:
            return False
        if meaning in _ONE_COLUMN_EACH:
            return taken[meaning] - (meanings[column.index] == meaning) == 0
        # "Age (text)" overrules an earlier "trait", but nothing in a file overrules "secrets".
        return not (meaning in KINDS and column.guess in KINDS and column.source == "stated")

    return [
        replace(column, usual=meaning, meaning=meaning, source="remembered")
        if (meaning := earlier.get(column.index)) and fits(column, meaning)
        else column
        for column in columns
    ]


def _summaries(columns: list[Column]) -> list[str]:
    dropped = [column for column in columns if column.meaning == "drop"]
    groups = {
        "These columns look meant for storytellers, or hold e-mail addresses, so they went to "
        "Secrets": [one.heading for one in columns if one.is_hidden_unasked],
        "These columns were read as was chosen in an earlier import": [
            f"{one.heading} ({'left out' if one.meaning == 'drop' else one.meaning})"
            for one in columns
            if one.source == "remembered" and one.meaning != one.guess
        ],
        "Columns without a heading were left out": [
            column_letters(one.index) for one in dropped if not one.has_heading
        ],
        "These columns are the other program's own records, and were left out": [
            one.heading for one in dropped if one.has_heading and one.source == "guessed"
        ],
        "These columns were left out, as you chose": [
            one.heading for one in dropped if one.has_heading and one.source == "chosen"
        ],
    }
    return [f"{what}: {listed(names)}." for what, names in groups.items() if names]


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
    if pair[0].meaning == "secrets" and any(column.source != "stated" for column in pair):
        return True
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
    if column.meaning != "secrets" and sounds_secret(column.heading):
        cautions.append(f"{name} is seen by each sheet's owner. Only Secrets is kept from them.")
    if errors := sorted(ERRORS.intersection(texts)):
        cautions.append(f"{name} holds a formula's error, which was read as text: {errors[0]}")
    return cautions
