"""Rosters as people keep them by hand."""

import json
from pathlib import Path

import pytest

from fieldapp.refusal import Refusal
from fieldapp.roster import faults
from fieldapp.roster.choices import Choices, Survey
from fieldapp.roster.reading import read
from fieldapp.roster.writing import sheet_json, sheets_table, table_csv
from fieldapp.systems.sheet import Detail, Sheet, Trait
from tests.roster.books import ods, xlsx, zipped
from tests.roster.fate import FARI
from tests.support.servers import ROSTER

AWKWARD = Path(__file__).parents[1] / "samples" / "awkward"
ODILE, BRAM = "Odile Farrow", "Bram Quill"


def reading(source, **choices):
    if isinstance(source, str):
        source = source.encode() if "\n" in source else (AWKWARD / source).read_bytes()
    return read(source, Choices(**choices))


def part(source, key, **choices):
    return {sheet.name: sheet_json(sheet)[key] for sheet in reading(source, **choices).sheets}


def warned(source, **choices):
    return " ".join(reading(source, **choices).warnings)


@pytest.mark.parametrize(
    ("file", "key", "expected"),
    [
        ("blank-corner.csv", "name", {ODILE: ODILE, BRAM: BRAM}),
        ("one-sheet-per-character.xlsx", "player", {ODILE: "Jo", BRAM: "Al"}),
        ("form-question-heading.csv", "player", {ODILE: "Jo Penn", BRAM: "Al Brook"}),
        ("form-responses.csv", "player", {ODILE: "Jo Penn", BRAM: "Al Brook"}),
        ("form-responses.csv", "traits", {ODILE: {"Brawl": 2}, BRAM: {"Brawl": 1}}),
        ("french-headings.csv", "player", {ODILE: "Jo"}),
        ("french-headings.csv", "secrets", {ODILE: "Secret MJ: A mis le feu"}),
        ("workbook-at-root.xlsx", "traits", {ODILE: {"Brawl": 2}}),
        ("foundry-gm-only-notes.json", "notes", {"Ottoline Marsh": ""}),
        ("larpmanager.zip", "player", {ODILE: "", BRAM: ""}),
        ("gm-heading-underscore.csv", "fields", {ODILE: {}}),
        (
            "dash-for-none-refused.csv",
            "traits",
            {ODILE: {"Brawl": 2}, BRAM: {}, "Tansy Roe": {"Brawl": 3}},
        ),
        (
            "dash-for-none.csv",
            "traits",
            {ODILE: {"Brawl": 2}, BRAM: {"Brawl": 1}, "Tansy Roe": {"Brawl": 3, "Dominate": 2}},
        ),
        (
            "ratings-in-one-cell.csv",
            "traits",
            {
                ODILE: {"Brawl": 3, "Dodge": 2, "Auspex": 2, "Celerity": 1},
                BRAM: {"Occult": 4, "Dodge": 1, "Dominate": 3},
            },
        ),
        (
            "foundry-link-markup.json",
            "fields",
            {"Ilse Corvane": {"Biography": "Sister of Perrin Vask."}},
        ),
    ],
)
def test_an_awkward_sample_gives_its_right_reading(file, key, expected):
    assert part(file, key) == expected


def test_foundrys_stunt_boxes_notes_and_boosts_are_kept_and_the_unknown_is_listed():
    actor = json.loads((AWKWARD / "foundry-stunt-boxes-boosts.json").read_bytes())
    actor["system"]["details"]["homeland"] = {"value": "The marsh"}
    found = read(json.dumps(actor).encode())
    [sheet] = map(sheet_json, found.sheets)
    assert sheet["pools"]["Lucky Coin"] == {"current": 1, "max": 2}
    assert sheet["pools"]["Boosts"]["current"] == 2
    assert "Borrowed from Ilse." in sheet["fields"]["Lucky Coin"]
    assert "left out: homeland" in found.warnings[-1]


@pytest.mark.parametrize("file", ["password.ods", zipped({"encrypted-package": "x"})], ids="ab")
def test_a_password_is_named(file):
    with pytest.raises(Refusal, match="has a password"):
        reading(file)


def test_faris_whole_cast_is_read_and_its_scenes_are_listed():
    ada = FARI["fari, rows"]
    cast = [ada, ada | {"name": ""}, ada | {"name": ""}]
    data = json.dumps({"fariType": "full", "characters": cast, "scenes": [{}, {}]}).encode()
    assert list(part(data, "name", file_name="May.fari.json")) == ["Ada", "May", "May (2)"]
    assert "were left out: scenes (2)" in warned(data, file_name="May")


@pytest.mark.parametrize(
    "source",
    [
        "characters-in-columns-numbers.csv",
        "characters-in-columns-text.csv",
        f",{ODILE},{BRAM}\nRuse,1,2\nVerve,2,3\n",
        "Name,Odile\nBrawl,2\nWits,3\n",
    ],
)
def test_characters_in_columns_are_warned_of_until_they_are_transposed(source):
    assert "seem to be in columns" in warned(source)
    assert "seem to be" not in warned(source, shape="columns")
    assert next(iter(part(source, "name", shape="columns"))).startswith("Odile")


@pytest.mark.parametrize("corner", ["Name", "Skill"])
def test_a_refusal_says_first_that_the_characters_seem_to_be_in_columns(corner):
    text = f"Autumn,,\n{corner},Odile,Bram\nCoterie,Owls,Rats\nRuse,1,2\nVerve,-,3\nTotal,1,5\n"
    with pytest.raises(Refusal, match=r"^The characters seem to be in columns"):
        reading(text)
    assert part(text, "traits", shape="columns") == {
        "Odile": {"Ruse": 1},
        "Bram": {"Ruse": 2, "Verve": 3},
    }
    assert "left out: 1, 6" in warned(text, shape="columns")


def test_a_whole_roster_reads_the_same_either_way_round():
    sheets = read(ROSTER.read_bytes()).sheets
    turned = table_csv(list(zip(*sheets_table(sheets), strict=True)))
    assert reading(turned, shape="columns").sheets == sheets
    assert reading(ROSTER.read_bytes()).warnings == []


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_worksheet_for_each_character_may_be_laid_out_freely(book):
    data = book(
        Rules=[["Be kind"]],
        Template=[["Name"], ["Brawl"]],
        One=[
            ["The Night Court"],
            ["Name:", "Jo", "Character:", ODILE],
            ["Brawl", 2, "", "Wits", 3],
        ],
        Two=[["Character", BRAM], ["brawl", "-"], ["Stunt", "Hide"], ["Stunt", "Run"]],
    )
    odile, bram = map(sheet_json, reading(data).sheets)
    assert (odile["name"], odile["player"]) == (ODILE, "Jo")
    assert (list(odile["traits"].values()), bram["traits"]) == ([2, 3], {})
    assert bram["fields"] == {"Stunt": "Hide", "Stunt (2)": "Run"}
    assert "left out: Rules, Template" in warned(data)
    assert "left out: The Night Court" in warned(data)


def test_worksheets_give_their_names_to_characters_who_have_none():
    data = xlsx(Ada=[["Brawl", 1], ["Wits", 2]], Bo=[["Wits", 3], ["Brawl", 4]])
    assert part(data, "traits") == {"Ada": {"Brawl": 1, "Wits": 2}, "Bo": {"Wits": 3, "Brawl": 4}}


def test_worksheets_of_rosters_are_not_taken_for_characters_unless_that_is_chosen():
    data = xlsx(May=[["Name", "Ruse"], ["Ada", 1]], June=[["Name", "Verve"], ["Ada", 2]])
    with pytest.raises(Refusal, match="Several worksheets"):
        reading(data)
    assert list(part(data, "name", shape="worksheets")) == ["Ruse", "Verve"]


@pytest.mark.parametrize(
    ("headings", "name", "player"),
    [
        ("Your name,Character's full name (as on the badge)", "Two", "One"),
        ("Who is your character?,What is your real name?", "One", "Two"),
        ("Character,Name", "One", "Two"),
        ("Name,1. Character name *", "Two", "One"),
        ("Name,What would you like your character to be called?", "Two", "One"),
        ("Spieler,Charakter", "Two", "One"),
        ("Name,Charakter", "One", ""),
        ("Name,Nom", "One", ""),
        ("Name,Real name", "One", ""),
        ("Name,Your character's sire's name", "One", ""),
        ("Name,Player (secret)", "One", ""),
    ],
)
def test_a_heading_is_guessed_only_where_its_words_leave_little_doubt(headings, name, player):
    assert part(f"{headings}\nOne,Two\n", "player") == {name: player}


def test_one_choice_overrules_a_guess_at_the_names():
    file = "form-question-heading.csv"
    assert "'Name' was taken for the players' names" in warned(file)
    assert part(file, "player", meanings={"Name": "name"}) == {"Jo Penn": "", "Al Brook": ""}
    assert list(part("blank-corner.csv", "name", meanings={"A": "name"})) == [ODILE, BRAM]


def test_a_forms_grid_of_ratings_is_a_group_of_traits():
    text = "Timestamp,Name,Skills [Brawl],Skills [Wits]\n3/14/2026 9:40:55,Ada,2,3\n"
    assert part(text, "groups") == {"Ada": {"Brawl": "Skills", "Wits": "Skills"}}


def test_a_dash_means_none_except_in_text():
    text = "Name,Alias,NPC,Wits,Blood,Luck,Clan\nAda,-,n/a,N/A,–,-,-\nBo,Rook,x,1,2/3,-,Daeva\n"
    assert reading(text).sheets[0] == Sheet(name="Ada", fields=[Detail(name="Clan", text="-")])


@pytest.mark.parametrize(
    ("cell", "traits"),
    [
        ("Brawl: 3; Animal Ken (2)\nLore +1", {"Brawl": 3, "Animal Ken": 2, "Lore": 1}),
        ("Brawl ●●○, Hex 2, Hex, Luck -1", {"Brawl": 2, "Hex": 3, "Luck": -1}),
        ("Brawl x3 (fists, feet), Lore×2", {"Brawl": 3, "Lore": 2}),
        ("Brawl 3 / Sword/Axe 2 | Lore 1", {"Brawl": 3, "Sword/Axe": 2, "Lore": 1}),
        ("Wits 2, Dodge - 4", {"Wits (Knacks)": 2, "Dodge": 4}),
    ],
)
def test_ratings_in_one_cell_may_be_written_in_many_ways(cell, traits):
    text = f'Name,Wits,Knacks\nAda,1,"{cell}"\n'
    assert part(text, "traits") == {"Ada": {"Wits": 1} | traits}
    assert part(text, "fields") == {"Ada": {"Knacks": cell} if "fists" in cell else {}}


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("XP", "12"),
        ("Response ID", "7"),
        ("Unspent experience", "3"),
        ("Mobile number", "07700900123"),
        ("In an emergency", "+447700900123"),
        ("Equipment", "Knife x2, Rope x1"),
        ("Nights", "March 3, April 5"),
        ("Story", "She was 3, and he was 5. Then they left"),
    ],
)
def test_what_is_not_for_rolling_stays_text(heading, cell):
    assert part(f'Name,{heading}\nAda,"{cell}"\n', "fields") == {"Ada": {heading: cell}}


def test_an_export_is_not_guessed_at():
    fields = [Detail(name="Skills", text="Brawl 3, Dodge 2"), Detail(name="Clan", text="-")]
    sheets = [Sheet(name="Ada", alias="-", traits=[Trait(name="XP", rating=3)], fields=fields)]
    assert read(table_csv(sheets_table(sheets))).sheets == sheets


FAULTY = "Name,Wits,NPC\nAda,three,maybe\nBo,2,\n,1,\nbo,2,\nCy,1,,x\nDi,1,\n"


def test_one_refusal_lists_every_fault_and_corrections_mend_them():
    with pytest.raises(Refusal) as refused:
        reading(FAULTY)
    assert [line.partition(":")[0] for line in refused.value.message.split("\n")] == [
        *("Row 2, Wits", "Row 2, NPC", "Row 4, Name", "Row 5, Name", "Row 6, column D"),
    ]
    cells = {(2, 1): " 3", (2, 2): "", (4, 0): "Eve"}
    assert part(FAULTY, "traits", cells=cells, left_out={5, 6}) == {
        name: {"Wits": wits} for name, wits in [("Ada", 3), ("Bo", 2), ("Eve", 1), ("Di", 1)]
    }


def test_a_bad_column_does_not_crowd_out_another_fault():
    rows = "".join(f"Guest {n},{5000 + n},{n if n < 300 else 'x'}\n" for n in range(301))
    survey = Survey()
    with pytest.raises(Refusal, match=r"Row 302, Wits: .*\nThere are more faults"):
        read(f"Name,Ticket,Wits\n{rows}".encode(), Choices(), survey)
    assert len(survey.faults) == faults.LISTED


def test_a_fault_is_placed_in_the_files_own_terms():
    with pytest.raises(Refusal, match=r"^Column C, Wits: 'x'"):
        reading("Name,Ada,Bo\nWits,1,x\n", shape="columns")
    with pytest.raises(Refusal, match=r"^Worksheet 'Bo', Wits: 'x'"):
        reading(xlsx(Ada=[["Name", "Ada"], ["Wits", 1]], Bo=[["Name", "Bo"], ["Wits", "x"]]))


def test_each_faulty_character_in_json_is_listed_in_plain_words_and_can_be_left_out():
    characters = [
        {"name": "Ada", "npc": "perhaps"},
        {"name": "Bo", "pools": {"Blood": {"current": 1, "max": -1}}},
        {"name": "Cy", "traits": {" ": 1}},
        {"name": 7},
        {"name": "Di"},
    ]
    data = json.dumps(characters).encode()
    with pytest.raises(Refusal) as refused:
        read(data)
    assert refused.value.message.replace(" Correct it and import again.", "").split("\n") == [
        "Character 1, npc: this is not true or false.",
        "Character 2, Blood: its maximum is below 0.",
        "Character 3, traits: its name is missing.",
        "Character 4, name: this is not text in quotes.",
    ]
    assert list(part(data, "name", left_out={1, 2, 3, 4})) == ["Di"]


def test_the_faults_of_several_files_are_listed_together():
    files = {f"{name}.csv": f"Name,Wits\n{name},1\n{name}2,x\n" for name in "ab"}
    with pytest.raises(Refusal, match=r"a.csv: Row 3, Wits.*\nb.csv: Row 3, Wits"):
        read(zipped(files))


def test_names_with_no_heading_may_be_in_any_column():
    [sheet] = read(b"Wits,Brawl,\n3,2,Ada\n").sheets
    assert (sheet.name, len(sheet.traits)) == ("Ada", 2)


PAIR = {"Odile": {"Brawl": 2, "Wits": 3}, "Bram": {"Brawl": 1, "Wits": 4}}


@pytest.mark.parametrize(
    "top",
    [
        "Cast list,May 2026,\n,Brawl,Wits",
        ",The Night Court,\n,Brawl,Wits",
        "Cast list\nSaved,2026\n\n,Brawl,Wits",
        "Name,Traits,\n,Brawl,Wits",
    ],
)
def test_headings_with_a_blank_corner_are_found_under_a_banner(top):
    assert part(f"{top}\nOdile,2,3\nBram,1,4\n", "traits") == PAIR


@pytest.mark.parametrize("corner", ["Name", "Skill", ""])
@pytest.mark.parametrize("banner", ["Cast list,May 2026,", ",The Night Court,"])
def test_a_banner_above_transposed_names_is_left_out(banner, corner):
    text = f"{banner}\n{corner},Odile,Bram\nBrawl,2,1\nWits,3,4\n"
    assert part(text, "traits", shape="columns") == PAIR
    assert part(text, "fields", shape="columns") == {"Odile": {}, "Bram": {}}
    assert "left out: 1." in warned(text, shape="columns")


def test_a_row_above_transposed_names_is_kept_and_warned_of_unless_its_label_is_common():
    text = "Player,Jo,\nCoterie,Owls,Rats\nName,Odile,Bram\nWits,3,4\n"
    odile = sheet_json(reading(text, shape="columns").sheets[0])
    assert (odile["player"], odile["fields"]) == ("Jo", {"Coterie": "Owls"})
    assert "part of each sheet: Coterie." in warned(text, shape="columns")


def test_transposed_labels_may_have_their_groups_beside_them():
    text = ",,Odile,Bram\nTraits,Brawl,2,1\n,Wits,3,4\n"
    assert part(text, "traits", shape="columns") == PAIR


@pytest.mark.parametrize(
    ("headings", "order"),
    [
        ([], "value label"),
        ([], "label value remark"),
        ([], "label remark value"),
        ([], "label gap value"),
        ([], "figure label value"),
        (["Comment", "Value", "Field"], "remark value label"),
        (["Trait", "XP spent", "Rating"], "label figure value"),
    ],
)
def test_a_characters_worksheet_may_have_its_columns_in_any_order_and_others(headings, order):
    def worksheet(name):
        lines = {"Name": name} | PAIR[name]
        rows = [{"label": k, "value": v, "remark": "ok", "figure": 9} for k, v in lines.items()]
        return [headings, *([row.get(key) for key in order.split()] for row in rows)]

    data = xlsx(**{name: worksheet(name) for name in PAIR})
    assert part(data, "traits") == PAIR
    assert part(data, "fields") == {"Odile": {}, "Bram": {}}
    assert ("left out: ok" in warned(data)) == ("remark" in order)


def test_a_characters_worksheet_may_be_one_row_under_headings_of_its_own():
    odile = [["Name", "Brawl", "Wits"], ["Odile", 2, 3]]
    bram = [["Wits", "Clan", "Name", "Brawl"], [4, "Daeva", "Bram", 1]]
    assert part(xlsx(Odile=odile, Bram=bram), "traits") == PAIR
    with pytest.raises(Refusal, match="Several worksheets"):
        reading(xlsx(Players=odile, Extras=bram))
    assert part(xlsx(Players=odile, Extras=bram), "traits", shape="worksheets") == PAIR


def test_labels_to_the_right_of_transposed_characters_are_refused():
    with pytest.raises(Refusal, match="labels seem to be in column C"):
        reading("Odile,Bram,Name\nMill,Chapel,Home\n", shape="columns")


def test_worksheets_with_several_characters_side_by_side_are_not_taken_for_one_each():
    rows = [["Name", "Odile", "Bram"], ["Brawl", 2, 1], ["Wits", 3, 4]]
    with pytest.raises(Refusal, match="Several worksheets"):
        reading(xlsx(May=rows, June=rows))


@pytest.mark.parametrize(
    ("source", "shape"),
    [
        (",,GM only\nName,Wits,Truth\nAda,1,An heir\n", "rows"),
        ("Name,Ada\nWits,1\nGM only,\nTruth,An heir\n", "columns"),
        (xlsx(Ada=[["Wits", 1], ["GM only"], ["Truth", "An heir"]]), "worksheets"),
    ],
    ids="abc",
)
def test_a_secret_title_over_ordinary_labels_gets_a_warning(source, shape):
    assert "does not hide what is under it from players: GM only." in warned(source, shape=shape)


@pytest.mark.parametrize("heading", ["SL-Notizen", "Notes du MJ", "Notas del máster"])
def test_storytellers_notes_in_another_language_are_secret(heading):
    assert part(f"Name,{heading}\nAda,A spy\n", "secrets") == {"Ada": f"{heading}: A spy"}


def test_a_file_of_powers_is_not_silently_taken_for_characters():
    assert "--as powers" in warned("Name,Adds,Resisted with\nStrike,Brawl,Dodge\n")


def test_a_question_that_may_ask_for_the_character_is_named_where_it_is_not_taken():
    question = "Which character did we cast you as?"
    assert f"If they are under '{question}'" in warned(f"Name,{question}\nJo,Ada\n")
