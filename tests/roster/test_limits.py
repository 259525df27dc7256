"""Small files that stand for huge ones."""

import struct
import tracemalloc

import pytest

from fieldapp import limits
from fieldapp.refusal import Refusal
from fieldapp.roster.reading import read
from tests.roster.books import ods_cell, ods_row, ods_table, raw_ods, raw_xlsx, xlsx_text, zipped

HEADER = f"<row>{xlsx_text('Name')}</row>"
ENTITIES = '<!DOCTYPE x [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;&a;&a;">]>'
MOST_MEMORY = 60_000_000


def declaring(size):
    """A megabyte of text in an archive whose directory gives it another size."""
    data = bytearray(zipped({"character.csv": "Name\n" + "a" * 1_000_000}))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, size)
    return bytes(data)


def ods_with(cell, rows=1):
    return raw_ods(ods_table([["Name"], ods_row(cell, f'table:number-rows-repeated="{rows}"')]))


FILES = {
    "200 MB": lambda: declaring(200_000_001),
    "500 times its size": lambda: declaring(21_000_000),
    "damaged": lambda: declaring(10),
    "20,000 files": lambda: zipped(dict.fromkeys(map(str, range(20_001)), ""), method=0),
    "Row 1048576 has more than 1,000 columns": lambda: raw_xlsx(
        f'{HEADER}<row r="1048576">{xlsx_text("x", "XFD1048576")}</row>'
    ),
    "Row 2 has more than 1,000 columns": lambda: ods_with(
        ods_cell("x", 'table:number-columns-repeated="999999999"')
    ),
    "Row 3, Name: 'x' appears twice": lambda: ods_with(ods_cell("x"), rows=999_999_999),
    "20,000 sheets": lambda: raw_xlsx(HEADER + "<row><c><v>1</v></c></row>" * 20_001),
    "2,000,000 cells": lambda: (
        "Name" + "".join(f",T{n}" for n in range(999)) + "".join(f"\nN{n}" for n in range(2_000))
    ).encode(),
    "10 XML tags into each byte": lambda: raw_xlsx(f"{HEADER}<row>{'<c/>' * 4_000_000}</row>"),
    "20 MB of text": lambda: raw_xlsx(
        HEADER + ("<row>" + '<c t="s"><v>0</v></c>' * 900 + "</row>") * 20,
        f"<si><t>{'a ' * 25_000}</t></si>",
    ),
    "more than 20 MB of text": lambda: ods_with(
        "<table:table-cell><text:p>"
        + '<text:s text:c="999999999"/>' * 5_000
        + "</text:p></table:table-cell>"
    ),
    "far past the limit of 50,000": lambda: raw_xlsx(f"<row>{xlsx_text('a' * 15_000_000)}</row>"),
    "XML is nested more than 64": lambda: raw_xlsx("<a>" * 100_000),
    "not a spreadsheet's": lambda: raw_xlsx("".join(f"<a{n}/>" for n in range(100_000))),
    "entities": lambda: raw_xlsx(f"<row>{xlsx_text('&b;')}</row>", prolog=ENTITIES),
    "document type or entities": lambda: raw_ods("&b;", prolog=ENTITIES),
    "1,000 worksheets": lambda: raw_ods(ods_table([]) * 1_001),
    "JSON is nested more than 64": lambda: b'{"pages":' + b"[" * 100_000,
    "1,000,000 tags": lambda: b"<grapevine>" + b"<a/>" * 1_000_001,
    "1,000,000 tags, lists or objects": lambda: b'{"pages":[' + b"{}," * 1_000_001 + b"{}]}",
}


@pytest.mark.parametrize("limit", FILES)
def test_a_file_past_a_limit_is_refused_by_its_name_in_little_memory(limit):
    data = FILES[limit]()
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=limit):
            read(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < MOST_MEMORY


def test_cells_are_counted_to_the_one_and_across_an_archive(monkeypatch):
    monkeypatch.setattr(limits, "FILE_CELLS", 9)
    table = "Name,Wits,Brawl\n{0}a,1,2\n{0}b,1,2\n"
    assert len(read(table.format("").encode()).sheets) == 2
    for data in (table.encode() + b"c,1,2", zipped({f"{n}.csv": table.format(n) for n in "xyz"})):
        with pytest.raises(Refusal, match="more than 9 cells"):
            read(data)
