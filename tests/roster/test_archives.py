import json
import zipfile

import pytest

from fieldapp.refusal import Refusal
from fieldapp.roster.choices import Choices
from fieldapp.roster.reading import read
from fieldapp.roster.writing import sheet_json
from tests.roster.books import xlsx, zipped
from tests.roster.fate import FOUNDRY, fari

LARPMANAGER = """number,player,Name,Presentation,Text,Fight
7,ada@example.org,Ada,<p>Thief &amp; <em>poet</em></p><br /><p>Owes money</p>,'- one<br />- two,'-1
"""


def test_a_larpmanager_export_loses_its_markup_and_guards_and_lists_its_other_files():
    reading = read(zipped({"character.csv": LARPMANAGER, "relationships.csv": "source,target\n"}))
    [sheet] = map(sheet_json, reading.sheets)
    assert sheet["traits"] == {"Fight": -1}
    assert sheet["fields"] == {
        "number": "7",
        "Presentation": "Thief & poet\nOwes money",
        "Text": "- one\n- two",
    }
    files, address = reading.warnings
    assert files == "These files in the archive were left out: relationships.csv."
    assert "went to Secrets" in address


@pytest.mark.parametrize("top", ["sep=,\nnumber", "Autumn cast\n\nnumber", "NUMBER", " number "])
def test_a_larpmanager_number_is_no_rating_after_the_file_was_edited(top):
    [sheet] = read(zipped({"character.csv": f"{top},Name\n7,Ada\n"})).sheets
    assert (sheet.traits, [field.text for field in sheet.fields]) == ([], ["7"])


def test_a_larpmanager_column_can_be_made_secret():
    choices = Choices(meanings={"Text": "secrets"})
    [sheet] = read(zipped({"Export/Character.csv": LARPMANAGER}), choices).sheets
    assert sheet.secrets == "- one\n- two\nPlayer: ada@example.org"


def test_every_file_in_an_archive_is_read_but_not_what_a_computer_adds():
    members = {
        "cast/": "",
        "cast/Bo.json": json.dumps(fari() | {"name": ""}),
        "cast/actor.json": json.dumps(FOUNDRY),
        "cast/.DS_Store": b"\0\1",
        "__MACOSX/cast/._Bo.json": b"\0\1",
    }
    assert [sheet.name for sheet in read(zipped(members)).sheets] == ["Bo", "Ada"]


def with_password():
    data = bytearray(zipped({"cast.csv": "Name\nAda\n"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a.csv": "Name\nAda\n", "b.csv": "Name\nADA\n"}), "b.csv, Name: .* in a.csv"),
        (zipped({"a.csv": "Name\nAda\n", "b.png": b"\x89PNG"}), "b.png: This is an image"),
        (zipped({"a.xlsx": xlsx(Cast=[["Name"]])}), "a.xlsx: .* by itself"),
        (zipped({"a.csv": "Name\nAda\n"}, zipfile.ZIP_BZIP2), "unusual method"),
        (zipped({"a.csv": "Name\nAda\n"}, zipfile.ZIP_STORED).replace(b"Ada", b"Eve"), "damaged"),
        (with_password(), "password"),
    ],
    ids=["namesakes", "picture", "nested", "bzip2", "checksum", "password"],
)
def test_an_archive_is_refused_whole(data, message):
    with pytest.raises(Refusal, match=message):
        read(data)
