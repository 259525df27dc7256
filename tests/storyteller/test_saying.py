"""A storyteller's phone says flags and history as the server would, and needs no signal to."""

import json
import subprocess
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po

from fieldapp import languages
from fieldapp.play.characters import history
from fieldapp.play.events.records import Change
from fieldapp.words import joined, listed, number, stored, t, tc, tn
from tests.support.servers import ROOT

POLISH = {
    "{name} sent {action}.": "QQ~flag {name}: {action}.",
    "action\x04a bid": "stawka",
    ("{n} roll", "{n} rolls"): ("{n} rzut", "{n} rzuty", "{n} rzutów"),
    "history\x04Sheet added": "Dodano kartę",
    "Notes": "Notatki",
    "Only at the desk": "QQ~desk",
}


@pytest.fixture
def polish(catalogue):
    """The folder of a catalogue that says where each message is."""
    catalogue("pl", POLISH)
    path = languages.CATALOGUES / "pl.po"
    with path.open("rb") as file:
        messages = read_po(file)
    for message in messages:
        folder = "web" if message.string == "QQ~desk" else "play"
        message.locations = [("templates/page.html", None), (f"fieldapp/{folder}/one.py", None)]
    with path.open("wb") as file:
        write_po(file, messages)
    return path.parent


def said_on_the_phone(folder, flags=(), changes=()):
    command = ["node", Path(__file__).with_name("saying.mjs"), folder]
    records = {"flags": flags, "changes": [change.model_dump() for change in changes]}
    return json.loads(subprocess.check_output(command, input=json.dumps(records).encode()))


def test_the_phone_says_each_line_of_a_flag_as_the_server_does(polish):
    lines = [
        t("{name} sent {action}.", name="{action} $&", action=tc("action", "a bid")),
        *(tn(n, "{n} roll", "{n} rolls") for n in (0, 1, 2, 5, 22, -3, 1.5, 12345)),
        *(tn(n, "{n} card", "{n} cards") for n in (1, 2)),
        joined(" ", [t("Notes"), "Notes", number(12345.5), tc("action", "a newer action")]),
        *(listed(["A", t("Notes"), "C"], style) for style in ("standard", "or")),
        "A line from before there were codes.",
    ]
    flags = [{"text": "\n".join(lines), "phrases": list(map(stored, lines))}, {"text": "Notes"}]
    with languages.speaking("pl"):
        expected = [*map(languages.say, lines), "Notes"]
    assert expected[:3] == ["QQ~flag {action} $&: stawka.", "0 rzutów", "1 rzut"]
    assert said_on_the_phone(polish, flags) == expected


def test_the_phone_tells_our_words_in_history_from_a_persons(polish):
    changes = [history.ADDED, Change.of(t("Notes"), "a", None), Change.of("Notes", "2", "3")]
    said = said_on_the_phone(polish, changes=changes)
    assert said == ["Dodano kartę", "Notatki: a → removed", "Notes: 2 → 3"]


def test_only_storytellers_download_the_servers_messages_and_none_of_the_desks(polish, tmp_path):
    subprocess.run(["node", "build.mjs", polish, tmp_path], cwd=ROOT / "static", check=True)
    scripts = {file.name: file.read_text(encoding="utf-8") for file in tmp_path.glob("*.js")}
    assert [name for name, text in scripts.items() if "QQ~flag" in text] == ["storyteller.pl.js"]
    assert not any("QQ~desk" in text for text in scripts.values())
