"""Refusals, flags and history are stored once, and each reader has them in their own language."""

import pytest

from fieldapp import languages
from fieldapp.play.events.records import Change, FlagRecord
from fieldapp.play.events.roles import sender_name
from fieldapp.play.games import restoring
from fieldapp.store import backup, backup_checks
from fieldapp.store.database import db
from tests.support.tables import LUCIA, new_id, sql

NO_POOL = "The sheet has no pool called '{name}'."
GERMAN = {
    NO_POOL: "Kein Vorrat heißt „{name}“.",
    "This game has no such roll.": "Diese Probe gibt es nicht.",
    "It will count if another phone brings that in.": "Es zählt später.",
    "{name}'s phone sent {action} for {character} ({detail}), which has had no effect.": (
        "Ohne Wirkung von {name}: {action}, {character} ({detail})."
    ),
    "It was told: {refusal}": "Antwort: {refusal}",
    "action\x04a change to a pool": "eine Vorratsänderung",
    "Fill this in.": "Bitte ausfüllen.",
    "Notes": "Notizen",
    "history\x04Sheet added": "Bogen angelegt",
    "history\x04erased": "gelöscht",
    "{by} to every roll": "{by} auf jede Probe",
    "Command line": "Kommandozeile",
    "Player {code}": "Gast {code}",
}


@pytest.fixture(autouse=True)
def _catalogues(catalogue):
    catalogue("de", GERMAN)
    catalogue("pl", {NO_POOL: "Nie ma puli „{name}”."})


def reading(caller, language):
    caller.client.set_cookie("language", language)
    return caller


def spending(caller, pool):
    return caller.event("pool.changed", character=caller.character, pool=pool, by=-1)


def in_german(phrases):
    with languages.speaking("de"):
        return [languages.say(phrase) for phrase in phrases]


def history_of(table, id):
    revisions = [one for one in table.head.all("revision") if one["character"] == id]
    return [Change.model_validate(one).line() for each in revisions for one in each["changes"]]


def test_a_refusal_is_said_in_the_language_of_each_retry(table):
    event = spending(table.lucia, "Mana")
    answers = [reading(table.lucia, language).sync(event)[0] for language in ("de", "pl", "en")]
    assert {answer["message"] for answer in answers} == {NO_POOL.format(name="Mana")}
    assert [one["said"] for one in answers[:2]] == [
        "Kein Vorrat heißt „Mana“.",
        "Nie ma puli „Mana”.",
    ]
    assert "said" not in answers[2]


def test_a_held_event_is_told_why_in_its_language(table):
    lucia = reading(table.lucia, "de")
    answer = lucia.send("roll.disputed", roll=new_id(), character=lucia.character)
    assert answer["said"] == "Diese Probe gibt es nicht. Es zählt später."


def test_a_refused_request_is_said_beside_its_english(table):
    english = {"code": "malformed", "message": "installation: Fill this in."}
    assert table.lucia.post("/sync", {}).json["error"] == english
    german = reading(table.lucia, "de").post("/sync", {}).json["error"]
    assert german == english | {"said": "installation: Bitte ausfüllen."}


def test_what_has_only_english_stays_english_beside_what_came_later(app, table):
    earlier = spending(table.lucia, "Mana")
    table.lucia.sync(earlier)
    sql(app, "UPDATE flags SET phrases = NULL")
    sql(app, "UPDATE event_words SET phrase = NULL")
    answers = reading(table.lucia, "de").sync(earlier, spending(table.lucia, "Luck"))
    assert answers[0]["said"] == answers[0]["message"]
    [flag] = map(FlagRecord.model_validate, table.head.all("flag"))
    assert "\n".join(flag.lines()) == flag.text and "Antwort" not in flag.text
    assert in_german(flag.lines()) == [
        flag.text.split("\n")[0],
        f"Ohne Wirkung von {LUCIA}: eine Vorratsänderung, {LUCIA} (Luck -1). "
        "Antwort: Kein Vorrat heißt „Luck“.",
    ]


def test_a_backup_keeps_the_codes_and_values(app, table, tmp_path):
    event, data = spending(table.lucia, "Mana"), app.config["SETTINGS"].data
    table.lucia.sync(event)
    with app.app_context():
        backup.write(db.engine, data, tmp_path / "backup.zip")
        with backup_checks.checked(tmp_path / "backup.zip", data) as source:
            restoring.restore(source, data)
    assert reading(table.lucia, "pl").sync(event)[0]["said"] == "Nie ma puli „Mana”."
    [(phrases,)] = sql(app, "SELECT phrases FROM flags WHERE cause = 'refused'")
    assert NO_POOL in str(phrases).replace("\\'", "'")


def test_history_translates_its_own_words_and_never_a_name_that_was_typed(table):
    id = new_id()
    table.head.do("character.added", character=id, sheet={"name": "Wren"})
    edit = {"notes": "Notes", "traits": [{"name": "Notes", "rating": 3}]}
    table.head.do("sheet.edited", character=id, edit=edit)
    table.head.do("effect.given", character=id, effect={"id": new_id(), "name": "Notes", "by": 2})
    lines = history_of(table, id)
    assert lines == ["Sheet added", "Notes Notes", "Notes 3", "Notes +2 to every roll"]
    assert in_german(lines) == [
        "Bogen angelegt",
        "Notizen Notes",
        "Notes 3",
        "Notes +2 auf jede Probe",
    ]


def test_an_erasure_leaves_no_value_in_a_line_of_history(table):
    id, effect = new_id(), {"id": new_id(), "name": "Notes", "by": 2, "trait": "QQ~trait"}
    table.head.do("character.added", character=id, sheet={"name": "Wren"})
    table.head.do("sheet.edited", character=id, edit={"notes": "QQ~notes"})
    table.head.do("effect.given", character=id, effect=effect)
    table.head.do("player.erased", character=id, notes=True)
    assert "QQ~" not in str(table.head.all("revision"))
    assert in_german(history_of(table, id))[1:3] == ["Notizen gelöscht", "Notes gelöscht"]


def test_only_the_labels_that_the_app_gave_are_translated(table):
    guest = table.walk_in().me["label"]
    labels = map(sender_name, ["Command line", guest, "Notes"])
    assert in_german(labels) == ["Kommandozeile", guest.replace("Player", "Gast"), "Notes"]
