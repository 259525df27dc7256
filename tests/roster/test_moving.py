"""A game remembers its column choices, and what changes its meaning leaves its old place."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from fieldapp.play.events.roles import console
from fieldapp.roster.choices import Choices
from fieldapp.roster.importing import import_sheets
from fieldapp.roster.reading import read
from fieldapp.roster.remembering import recall
from fieldapp.roster.writing import sheet_json
from fieldapp.systems.sheet import Sheet
from fieldapp.web.desk import jobs
from tests.roster.books import zipped
from tests.roster.fate import FOUNDRY
from tests.roster.test_desk import send
from tests.support.chases import Chase
from tests.support.tables import LUCIA, SOREN, Table
from tests.support.warriors import TAMAR, Band


def bring(table, data, progress=lambda done, total: None, **meanings):
    with table.app.app_context():
        choices = Choices(meanings=meanings, remembered=recall(table.id))
        reading = read(data if isinstance(data, bytes) else data.encode(), choices)
        return import_sheets(console(table.id), reading.sheets, progress, reading.layout)


def whole(table, name):
    sheets = (Sheet(**record["sheet"]) for record in table.head.all("character"))
    return next(sheet_json(sheet) for sheet in sheets if sheet.name == name)


def held_by(phone):
    phone.sync()
    return repr(phone.records)


def edit(table, phone, **changes):
    table.head.do("sheet.edited", character=phone.character, edit=changes)


def at_the_desk(table, text, **choices):
    """Previews with the choices, and presses the button that this offers."""
    address = send(table.head, text)
    page = table.head.client.get(address, query_string=choices).text
    seen = page.partition('name="seen" value="')[2].partition('"')[0]
    done = table.head.client.post(address, data={"seen": seen} | choices, follow_redirects=True)
    assert "unchanged" in done.request.args
    return page


@pytest.fixture(autouse=True)
def wait_for_jobs(monkeypatch):
    monkeypatch.setattr(jobs, "PATIENCE_SECONDS", 60)


@pytest.mark.parametrize("game", [Table, Band, Chase])
def test_a_leaked_column_leaves_the_phone_and_stays_away(app, game):
    table = game(app)
    bring(table, "Name,Sire\nAda,Old Tom\n")
    ada = table.seat("Ada")
    assert "Old Tom" in held_by(ada)
    bring(table, "Name,Sire\nAda,Old Tom\n", Sire="secrets")
    assert "Old Tom" not in held_by(ada) and "Sire" not in held_by(ada)
    bring(table, "Name,SIRE,gm_truth\nAda,Young Tom,Set the fire\n")
    assert "Young Tom" not in held_by(ada) and "Set the fire" not in held_by(ada)
    assert whole(table, "Ada")["secrets"] == "Young Tom\ngm_truth: Set the fire"


def test_the_desk_and_the_command_share_choices_which_outlive_a_restore(table, fieldapp):
    page = at_the_desk(table, "Name,Sire\nAda,Old Tom\n", c1="secrets")
    assert "Import 1 character" in page
    fieldapp.run("import", "-", "--column", "Age=text", input="Name,Age\nAda,31\n")
    fieldapp.run("backup", "night.zip")
    fieldapp.run("import", "-", "--column", "Sire=text", input="Name,Sire\nAda,\n")
    fieldapp.run("restore", "night.zip")
    tried = fieldapp.run("import", "-", "--dry-run", "--json", input="Name,Sire\nAda,Young Tom\n")
    assert json.loads(tried.stdout)["characters"][0]["secrets"] == "Young Tom"
    done = fieldapp.run("import", "-", input="Name,Sire\nAda,Young Tom\n")
    assert "chosen in an earlier import: Sire (secrets)" in done.stderr
    at_the_desk(table, "Name,Age\nAda,32\n")
    ada = whole(table, "Ada")
    assert (ada["fields"], ada["traits"], ada["secrets"]) == ({"Age": "32"}, {}, "Young Tom")


def test_a_choice_can_be_made_with_no_sheet_to_change_and_taken_back(table):
    assert "Remember these choices" in at_the_desk(table, f"Name,Sire\n{LUCIA},\n", c1="secrets")
    assert '<option value="" selected>Secrets' in at_the_desk(table, "Name,Sire\nAda,Tom\n")
    at_the_desk(table, "Name,Sire\nAda,Tom\n", c1="text")
    at_the_desk(table, "Name,Sire\nBo,Tim\n")
    assert whole(table, "Bo")["fields"] == {"Sire": "Tim"}


def test_choices_belong_to_one_game(table):
    bring(table, "Name,Sire\nAda,Tom\n", Sire="secrets")
    other = Band(table.app)
    bring(other, f"Name,Sire\n{TAMAR},Tom\n")
    assert whole(other, TAMAR)["fields"]["Sire"] == "Tom"


@pytest.mark.parametrize(
    ("first", "meanings", "later"),
    [
        ("Who,Name\nAda,Jo\n", {"Who": "name", "Name": "player"}, "Name,Wits\nBo,1\n"),
        ("Who\nAda\n", {"Who": "name"}, "Name,Who,Wits\nBo,A baker,1\n"),
        ("Name,Wits\nAda,1\n", {"Wits": "text"}, "Name,Wits (trait)\nBo,1\n"),
    ],
)
def test_a_choice_that_does_not_fit_a_later_file_gives_way(table, first, meanings, later):
    bring(table, first, **meanings)
    bring(table, later)
    assert whole(table, "Bo")["traits"] == {"Wits": 1}


def test_empty_cells_and_absent_or_retired_characters_keep_the_value_in_secrets(table):
    bring(table, "Name,Sire\nAda,Tom\nBo,Tim\nCy,Ted\n")
    table.head.do("character.retired", character=table.seat("Cy").character)
    done = bring(table, "Name,Sire\nAda,\n", Sire="secrets")
    assert "does not update them: " in done.warnings[0]
    for name, sire in {"Ada": "Tom", "Bo": "Tim", "Cy": "Ted"}.items():
        assert (whole(table, name)["fields"], whole(table, name)["secrets"]) == (
            {},
            f"Sire: {sire}",
        )
    assert bring(table, "Name,Sire,Secrets\nAda,,A spy\n").counts["updated"] == 1
    assert whole(table, "Ada")["secrets"] == "A spy\nSire: Tom"
    assert bring(table, "Name,Sire,Secrets\nAda,,A spy\n").counts["updated"] == 0


def test_a_sheet_that_play_changes_meanwhile_is_still_mended(table):
    def play(done, total):
        action = {"character": table.soren.character, "edit": {"name": "Rook"}}
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(table.head.do, "sheet.edited", **action).result(timeout=60)

    bring(table, f"Name,Sire\n{SOREN},Tom\n")
    bring(table, "Name,Sire\nAda,Tim\n", play, Sire="secrets")
    assert "Sire" not in whole(table, "Rook")["fields"]
    assert "Sire: Tom" in whole(table, "Rook")["secrets"]


@pytest.mark.parametrize("before", ["text", "trait", "pool", "notes", "player", "alias"])
@pytest.mark.parametrize("after", ["text", "trait", "pool", "notes", "player", "alias", "secrets"])
def test_a_value_is_in_one_place_whatever_its_meaning_becomes(table, before, after):
    bring(table, "Name,Debt\nAda,37\n", Debt=before)
    bring(table, "Name,Debt\nAda,37\n", Debt=after)
    places = {"text": "fields", "trait": "traits", "pool": "pools"}
    holders = [key for key, value in whole(table, "Ada").items() if "37" in str(value)]
    assert holders == [places.get(after, after)]


def test_notes_that_become_secret_are_kept_even_if_the_file_has_changed(table):
    bring(table, "Name,Notes\nAda,A spy\n")
    bring(table, "Name,Notes\nAda,A thief\n", Notes="secrets")
    ada = whole(table, "Ada")
    assert (ada["notes"], ada["secrets"]) == ("", "A thief\nEarlier notes: A spy")
    edit(table, table.seat("Ada"), notes="Meet at ten")
    bring(table, "Name,Notes\nAda,A thief\n")
    assert whole(table, "Ada")["notes"] == "Meet at ten"


def test_a_guessed_column_replaces_its_own_entry_and_nothing_that_storytellers_wrote(table):
    bring(table, f'Name,GM notes\n{LUCIA},"One\n\ntwo"\n')
    edit(table, table.lucia, secrets=whole(table, LUCIA)["secrets"] + "\nOwes Sam a scene.")
    updated = f"Name,GM notes\n{LUCIA},Three\n"
    bring(table, updated)
    expected = "Her sire is still alive.\nOwes Sam a scene.\nGM notes: Three"
    assert whole(table, LUCIA)["secrets"] == expected
    assert bring(table, updated).counts["updated"] == 0


def test_a_column_that_is_made_secret_joins_the_secrets_that_a_sheet_has(table):
    bring(table, f"Name,Sire\n{LUCIA},Tom\n")
    bring(table, f"Name,Sire\n{LUCIA},Tom\n", Sire="secrets")
    bring(table, f"Name,Sire\n{LUCIA},Tim\n")
    assert whole(table, LUCIA)["secrets"] == "Her sire is still alive.\nSire: Tim"


def test_leaving_a_column_out_or_empty_takes_no_trait_away(table):
    edit(table, table.lucia, traits=[{"name": name, "rating": 2} for name in ("Secrets", "Hidden")])
    before = whole(table, LUCIA)
    bring(table, f"Name,Wits,Hidden,Secrets\n{LUCIA},1,,{before['secrets']}\n", Wits="drop")
    assert whole(table, LUCIA) == before


GM_ONLY = {"details": {"notes": {"value": "<p>The heir.</p>", "GM": True}}}
LEAKS = {
    "heading": (
        {"fields": [{"name": "gm_truth", "text": "The heir."}]},
        b"Name,gm_truth\nAda,The heir.\n",
    ),
    "heading in notes": ({"notes": "The heir."}, b"Name,GM notes\nAda,The heir.\n"),
    "foundry": ({"notes": "The heir."}, json.dumps(FOUNDRY | {"system": GM_ONLY}).encode()),
    "larpmanager": (
        {
            "player": "heir@example.org",
            "fields": [{"name": "assigned", "text": "heir@example.net"}],
        },
        zipped({"character.csv": "player,assigned,Name\nheir@example.org,heir@example.net,Ada\n"}),
    ),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_importing_the_same_file_mends_a_sheet_that_already_shows_its_secret(table, leak):
    shown, data = LEAKS[leak]
    table.head.do("character.added", character="leaked-before", sheet={"name": "Ada"} | shown)
    ada = table.seat("Ada")
    assert "heir" in held_by(ada)
    bring(table, data)
    assert "heir" not in held_by(ada)
    assert "heir" in whole(table, "Ada")["secrets"]
    assert bring(table, data).counts["updated"] == 0
