"""Rows of text to sheets, whichever kind of spreadsheet the rows came from."""

from collections.abc import Collection, Iterable

from fieldapp.refusal import Refusal
from fieldapp.roster.cells import UNCALCULATED
from fieldapp.roster.choices import Choices, Column, Hidden, Survey
from fieldapp.roster.columns import read_line, read_single_value
from fieldapp.roster.grid import header_and_body
from fieldapp.roster.header import KINDS, Heading, Row, heading
from fieldapp.roster.hiding import Hiding
from fieldapp.roster.meanings import check_meanings, survey_columns
from fieldapp.roster.outcome import Reading, brief, each_name_once, sheet_at, unreadable
from fieldapp.systems.sheet import Line

_LISTS = {"trait": "traits", "pool": "pools", "text": "fields"}


def read_rows(
    rows: Iterable[Row],
    choices: Choices,
    survey: Survey,
    is_grid: bool = False,
    unused: Collection[str] = (),
) -> Reading:
    """Reads rows as sheets, taking no more rows than the limits allow. Empty rows may be omitted.

    `is_grid` marks a workbook, whose rows need no check of length: no separator can shift a cell.
    `unused` has the headings of columns that this format keeps for its own records.
    """
    warnings: list[str] = []
    header, body = header_and_body(rows, is_grid, warnings)
    survey.columns = survey_columns(header, body, choices, warnings, unused)
    check_meanings(header, survey)
    values: list[dict[str, object]] = [{} for _ in body]
    lines: list[dict[str, list[Line]]] = [{name: [] for name in _LISTS.values()} for _ in body]
    for column in survey.columns:
        if column.meaning == "drop":
            continue
        try:
            _check_calculated(column, body)
            if column.meaning in KINDS:
                _add_lines(column, header, body, lines)
            elif not column.is_hidden_unasked:
                _add_single_values(column, body, values)
        except Refusal:
            survey.column_at_fault = column.index
            raise
    sheets = each_name_once(
        (f"Row {row.number}", sheet_at(f"Row {row.number}", found | its_lines))
        for row, found, its_lines in zip(body, values, lines, strict=True)
    )
    hiding = Hiding(choices)
    secret = [column for column in survey.columns if column.meaning == "secrets"]
    sheets = [
        hiding.hide(sheet, from_columns=_moved_to_secrets(secret, row))
        for sheet, row in zip(sheets, body, strict=True)
    ]
    return hiding.reading(sheets, warnings, survey.columns)


def _moved_to_secrets(columns: list[Column], row: Row) -> Hidden | None:
    """What a row's columns add to its Secrets. A guessed one adds an entry, under its heading."""
    filled = [column for column in columns if row.cells[column.index]]
    hidden = Hidden(headings={column.heading for column in filled if column.is_moved_to_secrets})
    own = []
    for column in filled:
        if column.is_hidden_unasked:
            hidden.add(column.heading, row.cells[column.index])
        else:
            own.append(column)
    if own and all(column.is_moved_to_secrets for column in own):
        hidden.own_heading = own[0].heading
    return hidden if hidden.headings else None


def _check_calculated(column: Column, body: list[Row]) -> None:
    for row in body:
        if row.cells[column.index] == UNCALCULATED:
            raise unreadable(
                f"{_place(row, column)}: this is a formula that has never been calculated. "
                "Open the file in a spreadsheet, and save it again."
            )


def _add_single_values(column: Column, body: list[Row], values: list[dict[str, object]]) -> None:
    for row, found in zip(body, values, strict=True):
        text = row.cells[column.index]
        # Notes and secrets may be gathered from several columns.
        if earlier := found.get(column.meaning):
            text = f"{earlier}\n{column.heading}: {text}" if text else str(earlier)
        found[column.meaning] = read_single_value(_place(row, column), column.meaning, text)


def _add_lines(
    column: Column, header: Row, body: list[Row], lines: list[dict[str, list[Line]]]
) -> None:
    kind = next(kind for kind in KINDS if kind == column.meaning)
    is_stated = column.meaning != column.guess or heading(header.cells[column.index]).kind
    head = Heading(column.heading, kind=kind if is_stated else None)
    # Lines are frozen and a column repeats a few values, so sheets share them.
    known: dict[str, Line] = {}
    for row, its_lines in zip(body, lines, strict=True):
        if text := row.cells[column.index]:
            if text not in known:
                known[text] = read_line(_place(row, column), head, kind, text)
            its_lines[_LISTS[kind]].append(known[text])


def _place(row: Row, column: Column) -> str:
    return f"Row {row.number}, {brief(column.heading)}"
