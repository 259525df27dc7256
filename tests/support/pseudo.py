"""`--pseudo` runs the browser journeys in a pseudo-language. docs/languages.md describes it.

Its catalogue is the English between invisible marks, which pseudo.js takes off in the page.
"""

import fcntl
import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po
from playwright.sync_api import Browser, Locator

from tests.support.game_data import GameData
from tests.support.screens import LEGIBLE
from tests.support.servers import ROOT

# Any tag but "en" takes the paths of a translation. This one keeps English dates and plurals.
TAG = "en-GB"
OPEN, CLOSE = "\u2062", "\u2063"
IN_THE_PAGE = Path(__file__).with_name("pseudo.js").read_text()
LONGEST_LABEL = 30
# A list's "and" comes from the language, as a message does.
IN_THE_SERVER = """
from pathlib import Path
from babel.lists import format_list
from fieldapp import languages
from fieldapp.web import assets, shell
languages.CATALOGUES = Path({folder!r})
assets.BUILT = shell.BUILT = Path({folder!r}, "dist")
languages.tags.cache_clear()
languages.names.cache_clear()
languages.format_list = lambda items, *how: (
    {open!r} + format_list([{close!r} + item + {open!r} for item in items], *how) + {close!r}
)
"""


def pytest_addoption(parser):
    parser.addoption("--pseudo", action="store_true", help="run journeys in a pseudo-language")


def pytest_configure(config):
    config.addinivalue_line("markers", "as_shipped: keeps the real build, even under --pseudo")


def marked(message):
    """Values stay outside the marks, since each has to be a message or data in its turn."""
    pieces = re.split(r"({\w+})", message)
    pieces[::2] = [piece and OPEN + piece + CLOSE for piece in pieces[::2]]
    return "".join(pieces)


def labels(language):
    """Its short messages that have no values.

    The page knows only the English. So one with no context is preferred, and then the longest.
    """
    with (ROOT / f"fieldapp/translations/{language}.po").open("rb") as file:
        whole = [one for one in read_po(file) if not one.pluralizable and "{" not in one.id]
    whole.sort(key=lambda one: (not one.context, len(one.string)))
    return {one.id: one.string for one in whole if 0 < len(one.id) <= LONGEST_LABEL}


@cache
def script():
    real = json.dumps({one: labels(one) for one in os.environ.get("FIELDAPP_FIT", "").split()})
    return f"{{ const legible = {LEGIBLE}\nconst start = {IN_THE_PAGE}\nstart(legible, {real}) }}"


def build(folder):
    subprocess.run([sys.executable, ROOT / "deploy/messages.py", folder], check=True)
    with (folder / "messages.pot").open("rb") as file:
        catalogue = read_po(file)
    catalogue.locale = TAG.replace("-", "_")
    for one in list(catalogue)[1:]:
        one.string = tuple(map(marked, one.id)) if one.pluralizable else marked(one.id)
    with (folder / f"{catalogue.locale}.po").open("wb") as file:
        write_po(file, catalogue, width=0)
    subprocess.run(["node", "build.mjs", folder, folder / "new"], cwd=ROOT / "static", check=True)
    (folder / "new").rename(folder / "dist")


class Findings:
    """What one journey's pages have reported."""

    def __init__(self, data):
        self.data, self.texts, self.layout = data, {}, []

    def hear(self, message):
        if not message.text.startswith("pseudo ["):
            return
        kind, text, where = json.loads(message.text.removeprefix("pseudo "))
        if kind == "words":
            self.texts.setdefault(text, where)
        elif kind == "layout":
            self.layout.append(f"{where}: {text}")
        else:
            self.data.read_database()  # The journey may go on to erase what it has shown.

    def take(self):
        self.data.read_database()
        english = [
            f"English, {' '.join(words)!r}, in {text[:80]!r} at {where}"
            for text, where in self.texts.items()
            if (words := self.data.lacks(text, where.startswith("/desk/")))
        ]
        found, self.texts, self.layout = english + self.layout, {}, []
        return found


@pytest.fixture(scope="session")
def pseudo_build(tmp_path_factory, worker_id):
    """The first process that needs it builds it for all."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "pseudo"
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "dist").exists():
            build(folder)
    return folder


@pytest.fixture
def pseudo(pseudo_build, fieldapp, monkeypatch):
    """The server and every new phone use the pseudo-language. Any finding fails the test."""
    findings = Findings(GameData(fieldapp.folder / "data"))
    fieldapp.after(IN_THE_SERVER.format(folder=str(pseudo_build), open=OPEN, close=CLOSE))

    def watching(make):
        def watched(browser, **options):
            made = make(browser, **{"locale": TAG} | options)
            context = getattr(made, "context", made)
            context.add_init_script(script())
            context.on("console", findings.hear)
            return made

        return watched

    def noting(enter):
        def noted(control, given, **options):
            findings.data.add_input(given)
            return enter(control, given, **options)

        return noted

    for name in ("new_context", "new_page"):
        monkeypatch.setattr(Browser, name, watching(getattr(Browser, name)))
    for name in ("fill", "press_sequentially", "set_input_files"):
        monkeypatch.setattr(Locator, name, noting(getattr(Locator, name)))
    yield findings
    if found := findings.take():
        pytest.fail("\n".join(["In the pseudo-language:", *found]), pytrace=False)
