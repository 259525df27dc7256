import codecs
import csv
import io
import unicodedata
from pathlib import Path

import pytest

from fieldapp.refusal import Refusal
from fieldapp.roster.reading import read
from fieldapp.roster.writing import sheet_json

ROSTER = (Path(__file__).parents[1] / "samples" / "roster.csv").read_text(encoding="utf-8")


def resaved(**dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(csv.reader(io.StringIO(ROSTER)))
    return text.getvalue()


def test_the_sample_roster_is_read_whole():
    reading = read(ROSTER.encode())
    assert (len(reading.sheets), reading.warnings) == (10, [])
    assert [sheet.name for sheet in reading.sheets if sheet.npc] == [
        "Night Watchman",
        "The Pale Envoy",
    ]
    assert reading.sheets[3].notes == "Owes two boons:\none to Lucía, one to Thorne."
    assert sheet_json(reading.sheets[2]) == {
        "name": "Thorne, the Elder",
        "player": "Player 3",
        "alias": "The Beggar",
        "npc": False,
        "traits": {"Strength": 4, "Dexterity": 2, "Wits": 3, "Presence": 1, "Resolve": 4}
        | {"Composure": 3, "Brawl": 3, "Stealth": 3, "Obfuscate": 4},
        "pools": {"Blood": {"current": 5, "max": 12}, "Willpower": {"current": 7, "max": 7}},
        "fields": {"Clan": "Nosferatu"},
        "notes": 'Answers only to "Old Man".',
        "secrets": "Is the missing prince.",
    }


FORMS = {
    "semicolons": resaved(delimiter=";").encode(),
    "tabs": resaved(delimiter="\t").encode(),
    "bars": resaved(delimiter="|").encode(),
    "every cell quoted": resaved(quoting=csv.QUOTE_ALL).encode(),
    "a byte order mark": resaved(quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "UTF-16": resaved(delimiter="\t").encode("utf-16"),
    "big-endian UTF-16": codecs.BOM_UTF16_BE + ROSTER.encode("utf-16-be"),
    "UTF-16 with no mark": ROSTER.encode("utf-16-le"),
    "UTF-32": ROSTER.encode("utf-32"),
    "old Mac line breaks": ROSTER.replace("\n", "\r").encode(),
    "a sep line": ("sep=;\r\n" + resaved(delimiter=";")).encode(),
    "a title with commas": ("[Draft] Cast, night 2\n\n" + resaved(delimiter=";")).encode(),
    "labels above the headings": ("Character,,,,,Attributes\n" + ROSTER).encode(),
    "empty rows": ("\n,,,\n" + resaved(lineterminator="\n , ,\n\n")).encode(),
    "a separator ending each row": resaved(lineterminator=",\n").encode(),
    "decomposed accents": unicodedata.normalize("NFD", ROSTER).encode(),
    "a code fence": f"```csv\n{ROSTER}```\n".encode(),
    "a row of totals": (ROSTER + "Total,,,,,28,30\n").encode(),
    "the headings again": (ROSTER + ROSTER.splitlines()[0]).encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_roster_reads_the_same_however_it_was_saved(form):
    assert read(FORMS[form]).sheets == read(ROSTER.encode()).sheets


def test_windows_text_is_read_with_a_warning_that_shows_its_letters():
    reading = read("Name;Wits\r\nSøren;3\r\n".encode("cp1252"))
    assert reading.sheets[0].name == "Søren"
    assert "Windows-1252" in reading.warnings[0]
    assert "Søren" in reading.warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["Zoë", "Ægir", "É", "José", "O’Neil"])
def test_one_accent_is_enough_to_tell_the_encoding_wherever_it_comes(name, encoding):
    for above in ("", "".join(f"{'Extra ' * 20}{number}\n" for number in range(2_000))):
        assert read(f"Name\n{above}{name}".encode(encoding)).sheets[-1].name == name


def test_utf8_with_one_broken_byte_is_never_misread_in_silence():
    [warning] = read("Name\nSøren\nLucía\n".encode() + b"Ma\xeblle\n").warnings
    assert "SÃ¸ren" in warning


def test_spaces_around_cells_and_their_quotes_are_dropped():
    [sheet] = read(' Name , Wits\u200b\n  "Thorne,  the Elder" , \u00a03 \n'.encode()).sheets
    assert sheet.name == "Thorne, the Elder"
    assert sheet_json(sheet)["traits"] == {"Wits": 3}


def test_a_nickname_in_quotes_is_part_of_a_bare_cell():
    sheets = read(b'Name,Wits\n"Lucky" Jim,3\nAda "Ace" Low,2\n').sheets
    assert [sheet.name for sheet in sheets] == ['"Lucky" Jim', 'Ada "Ace" Low']


@pytest.mark.parametrize("below", ["Cy,Quiet\n", 'Cy,"Quiet, mostly"\n', ""])
def test_an_unclosed_quote_never_swallows_the_rows_below(below):
    with pytest.raises(Refusal, match=r"Row 3, column B: a quote .* not closed"):
        read(f'Name,Notes\nAda,"Two\nlines"\nBo,"Loud\n{below}'.encode())


def test_rows_are_numbered_with_the_title_and_empty_rows_counted():
    with pytest.raises(Refusal, match="Row 6, Wits"):
        read(b"Cast\n\nName,Wits\nAda,3\n,\nBo,three\n")


def test_larpmanager_marks_are_undone():
    [sheet] = read(b"name,teaser,wits\nAda,'- Tall<br />Quiet,'+3\n").sheets
    assert sheet_json(sheet)["fields"] == {"teaser": "- Tall\nQuiet"}
    assert sheet_json(sheet)["traits"] == {"wits": 3}
