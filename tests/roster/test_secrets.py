"""What looks meant for storytellers is read into Secrets, whatever the format."""

import copy
import json

import pytest

from fieldapp.roster.choices import Choices
from fieldapp.roster.reading import read
from fieldapp.roster.writing import sheet_json, sheets_table, table_csv
from fieldapp.systems.sheet import Detail, Sheet, Trait
from tests.roster.books import ods, xlsx, zipped
from tests.roster.fate import FOUNDRY, block, fari


def as_json(document):
    return json.dumps(document).encode()


def foundry(**system):
    return as_json(copy.deepcopy(FOUNDRY) | {"system": system})


FORMATS = {
    "csv": lambda name, text: f'Name,"{name}"\nAda,"{text}"\n'.encode(),
    "xlsx": lambda name, text: xlsx(Cast=[["Name", name], ["Ada", text]]),
    "ods": lambda name, text: ods(Cast=[["Name", name], ["Ada", text]]),
    "larpmanager": lambda name, text: zipped({"character.csv": FORMATS["csv"](name, text)}),
    "json": lambda name, text: as_json([{"name": "Ada", "fields": {name: text}}]),
    "fari": lambda name, text: as_json(fari(block("Text", name, text))),
    "foundry": lambda name, text: foundry(aspects={"a": {"name": name, "value": text}}),
    "grapevine": lambda name, text: (
        f'<grapevine><mortal name="Ada"><traitlist name="{name}"><trait name="{text}"/>'
        "</traitlist></mortal></grapevine>"
    ).encode(),
    "archive": lambda name, text: zipped({"ada.json": FORMATS["fari"](name, text)}),
}
SECRET = [
    *("gm_truth", "secret_goal", "GMNotes", "GM notes", "gmnotes", "GM's notes", "notesForGM"),
    *("ST only", "st_notes", "STNotes", "Storyteller notes", "Game Master", "DM", "secretgoal"),
    *("Hidden agenda", "Goal (private)", "Dark secret", "Secret2", "Staff notes", "Plot hooks"),
    *("Not for players", "Don't show", "Spoilers", "Geheimnis", "E-mail", "EmailAddress"),
]
INNOCENT = [
    *("Secretary", "Secretariat", "Secretions", "Status", "Strength", "St. Mary's", "1st night"),
    *("STR", "STATUS", "Staff", "Crew", "Plot", "Storytelling", "Privateer", "Dogma", "Gmina"),
    *("Not secret", "Last notes", "Chainmail", "Admiral", "Street", "Judgment"),
]


def hidden_and_seen(data, **choices):
    reading = read(data, Choices(**choices))
    [sheet] = map(sheet_json, reading.sheets)
    if sheet["secrets"] and not choices:
        assert any("went to Secrets" in warning for warning in reading.warnings)
    return sheet.pop("secrets"), sheet


@pytest.mark.parametrize("format", FORMATS)
def test_a_heading_for_storytellers_is_hidden_and_an_innocent_one_is_not(format):
    for name in SECRET:
        secrets, seen = hidden_and_seen(FORMATS[format](name, "Set the fire"))
        assert (secrets, seen["fields"]) == (f"{name}: Set the fire", {})
    for name in INNOCENT:
        if (format, name.lower()) != ("larpmanager", "status"):
            secrets, seen = hidden_and_seen(FORMATS[format](name, "Jo"))
            assert (secrets, seen["fields"]) == ("", {name: "Jo"})


@pytest.mark.parametrize("format", FORMATS)
def test_an_address_is_hidden_unless_it_is_part_of_a_story(format):
    secrets, seen = hidden_and_seen(FORMATS[format]("Contact", "Jo, jo@example.org"))
    assert (secrets, seen["fields"]) == ("Contact: Jo, jo@example.org", {})
    story = "The Prince answers only letters sent to prince@example.org"
    assert hidden_and_seen(FORMATS[format]("Lead", story))[1]["fields"] == {"Lead": story}


@pytest.mark.parametrize("format", FORMATS)
def test_a_choice_that_the_game_remembers_holds_in_any_format(format):
    remembered = {"sire": "secrets", "hiddenagenda": "text"}
    assert hidden_and_seen(FORMATS[format]("Sire", "Bo"), remembered=remembered)[1]["fields"] == {}
    assert hidden_and_seen(FORMATS[format]("Hidden agenda", "Bo"), remembered=remembered)[0] == ""


@pytest.mark.parametrize(
    "data",
    [
        b"Name,Player\nAda,Jo Penn (jo@example.org)\n",
        as_json([{"name": "Ada", "player": "Jo Penn <jo@example.org>"}]),
        b'<grapevine><mortal name="Ada" player="jo@example.org, Jo Penn"/></grapevine>',
    ],
)
def test_a_player_keeps_their_name_and_not_their_address(data):
    secrets, seen = hidden_and_seen(data)
    assert (secrets, seen["player"]) == ("Player: jo@example.org", "Jo Penn")


def test_larpmanagers_own_records_are_left_out():
    cast = "player,status,assigned,Name\njo@example.org,a,staff@example.org,Ada\n"
    data = zipped({"character.csv": cast})
    secrets, seen = hidden_and_seen(data)
    assert (secrets, seen["player"], seen["fields"]) == ("Player: jo@example.org", "", {})
    assert "were left out: status, assigned." in read(data).warnings[-1]


def test_guessed_columns_follow_the_secrets_column_under_their_headings():
    data = b'Name,gm_truth,Secrets,GMNotes\nAda,"One\ntwo",A spy,Watch her\n'
    assert hidden_and_seen(data)[0] == "A spy\ngm_truth: One\n  two\nGMNotes: Watch her"


def test_figures_are_hidden_only_if_the_heading_names_storytellers():
    secrets, seen = hidden_and_seen(b"Name,Hidden Lore,ST,Storyteller,GM suspicion\nAda,1,2,3,4\n")
    assert secrets == "GM suspicion: 4"
    assert seen["traits"] == {"Hidden Lore": 1, "ST": 2, "Storyteller": 3}


@pytest.mark.parametrize(("for_gm", "secrets"), [(True, "Notes: The heir."), (False, "")])
def test_foundrys_notes_are_hidden_if_they_are_the_gms(for_gm, secrets):
    found, seen = hidden_and_seen(foundry(details={"notes": {"value": "The heir.", "GM": for_gm}}))
    assert (found, seen["notes"]) == (secrets, "" if for_gm else "The heir.")


@pytest.mark.parametrize(
    ("markup", "visible", "secret"),
    [
        ('<p>Tall.</p><section id="a" class="secret"><p>A spy.</p></section>', "Tall.", "A spy."),
        ("<section class='secret'><section>A</section>spy.</section>Tall.", "Tall.", "A\n  spy."),
        ("Tall.<section class=secret>A spy.", "Tall.", "A spy."),
        ('<section class="secret revealed">Tall.</section>', "Tall.", ""),
        ("Tall. [ST]A spy.[/ST]", "Tall.", "A spy."),
    ],
)
def test_a_marked_passage_is_hidden_and_the_rest_is_kept(markup, visible, secret):
    secrets, seen = hidden_and_seen(foundry(details={"biography": {"value": markup}}))
    assert (secrets, seen["fields"]) == (secret and f"Biography: {secret}", {"Biography": visible})


def test_all_of_a_fari_section_for_storytellers_is_hidden():
    blocks = block("Text", "Goal", "Flee"), block("Skill", "Doom", "2"), block("Text", "Notes", "X")
    secrets, seen = hidden_and_seen(as_json(fari(*blocks, label="GM only")))
    assert secrets == "Doom: 2\nGoal: Flee\nNotes: X"
    assert (seen["fields"], seen["traits"], seen["notes"]) == ({}, {}, "")


def test_a_stunt_may_have_a_secretive_name():
    for data in (
        as_json(fari(block("Text", "Hidden Blade", "Stab"), label="Stunts & Extras")),
        foundry(stunts={"a": {"name": "Hidden Blade", "description": "Stab"}}),
    ):
        assert hidden_and_seen(data)[1]["fields"] == {"Hidden Blade": "Stab"}


def test_what_storytellers_left_in_sight_stays_there_through_an_export():
    fields = [Detail(name="Secret sign", text="Wink"), Detail(name="Post", text="a@example.org")]
    sheet = Sheet(name="Ada", fields=fields, traits=[Trait(name="GM favour", rating=1)])
    assert read(table_csv(sheets_table([sheet]))).sheets == [sheet]
    assert read(as_json([sheet_json(sheet) | {"badge": "/b/x"}])).sheets == [sheet]
