"""Files written by other programs. Their licences keep them out of this repository."""

from functools import partial

import pytest

from fieldapp.refusal import Refusal
from fieldapp.roster.choices import Choices
from fieldapp.roster.reading import read
from fieldapp.roster.workbooks.writing import table_xlsx
from fieldapp.roster.writing import sheet_json, sheets_table, table_csv
from tests.support.servers import public_sample

pytestmark = pytest.mark.public_samples


def read_sample(name):
    return read(public_sample(name).read_bytes(), Choices(file_name=name))


def characters(name):
    return [sheet_json(sheet) for sheet in read_sample(name).sheets]


def test_a_full_vampire_has_its_ratings_and_pools():
    [sheet] = characters("value_for_everything.gex")
    expected = {"Physical": 8, "Social": 5, "Mental": 6, "Black Hand Knowledge": 3, "Fortitude": 5}
    assert sheet["traits"].items() >= (expected | {"Security": 1}).items()
    assert sheet["pools"]["Willpower"] == {"current": 7, "max": 4}
    assert sheet["pools"]["Blood"] == {"current": 9, "max": 12}


def test_a_various_character_has_its_ratings():
    [sheet] = characters("caer_various.gex")
    expected = {"Physical": 7, "Social": 7, "Mental": 6, "Bureaucracy": 2}
    assert sheet["traits"].items() >= expected.items()


def test_every_kind_of_creature_is_read():
    assert len(characters("one_of_each.gex")) == 12


def test_a_nameless_fari_template_takes_its_file_name_and_lists_its_blank_skills():
    reading = read_sample("fari-fate-core.json")
    [sheet] = map(sheet_json, reading.sheets)
    assert (sheet["name"], sheet["traits"]) == ("fari-fate-core", {})
    assert sheet["pools"]["Fate Points"] == {"current": 3, "max": 3}
    [blank] = [warning for warning in reading.warnings if "no rating" in warning]
    assert len(blank.rpartition(": ")[2].split(", ")) == 19


def test_fari_sections_on_the_left_and_right_keep_both_of_a_repeated_label():
    [sheet] = characters("fari-overgrown.json")
    features = {"creature feature": 1, "creature feature (2)": 2}
    assert (
        sheet["traits"].items() >= (features | {"Creature": 3, "permanent condition": -1}).items()
    )


def test_fari_rows_and_columns_leave_a_blank_rating_off():
    [sheet] = characters("fari-ironsworn-fr.json")
    assert sheet["traits"] == {"Esprit": 5, "Santé": 5, "Provisions": 5}


@pytest.mark.parametrize("write", [table_csv, partial(table_xlsx, "Cast")], ids=["csv", "xlsx"])
@pytest.mark.parametrize(
    "name", ["value_for_everything.gex", "one_of_each.gex", "fari-overgrown.json"]
)
def test_characters_from_other_programs_survive_an_export(name, write):
    exported = write(sheets_table(read_sample(name).sheets))
    assert [sheet_json(sheet) for sheet in read(exported).sheets] == characters(name)


def test_the_binary_form_of_grapevine_is_named():
    with pytest.raises(Refusal, match="binary form"):
        characters("value_for_everything.bin.gex")
