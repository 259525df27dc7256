"""Made tests/samples/release-0.1.0, with a prepared checkout of that release:

    .venv/bin/python -m tests.release.make_samples CHECKOUT

The samples stand for what people already hold, so they are not remade. A later release gets a
folder of its own.
"""

import json
import re
import signal
import sqlite3
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.chromium import on_the_system
from tests.release import make_games, make_phones
from tests.release.callers import Caller
from tests.release.samples import EXPORTS, FOLDER, GAMES, ORIGIN
from tests.support.phones import FLAGS, PHONE
from tests.support.servers import Installation


def save(name, files):
    with zipfile.ZipFile(FOLDER / name, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for path, content in files.items():
            archive.writestr(path, content)


def save_bundle(http):
    """The phone app as it is served: the page, the service worker and the files that it keeps."""
    page = http.get("/").text
    paths = ["/worker.js", "/manifest.webmanifest", *re.findall(r"/static/[\w.-]+", page)]
    save("bundle.zip", {"index.html": page} | {one[1:]: http.get(one).content for one in paths})


def what_is_held(server, game, callers):
    for caller in [*callers.values()] * 2:
        caller.sync()
    exports = {
        " ".join(order): server.run("export", *order, "--game", game).stdout for order in EXPORTS
    }
    people = {
        role: {"token": caller.token, "records": caller.records}
        | {key: getattr(caller, key) for key in ("installation", "number", "place")}
        for role, caller in callers.items()
    }
    return {"people": people, "exports": exports}


def resolved(server, checkout):
    files = sorted((checkout / "tests/cases").glob("*.jsonl"))
    cases = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    asked = [json.dumps(case["ask"]) for case in cases if case["expect"] != "error"]
    answers = server.run("resolve", input="\n".join(asked)).stdout.splitlines()
    return {"asked": asked, "answers": list(map(json.loads, answers))}


def main(checkout, folder, phone):
    FOLDER.mkdir()
    server = Installation(folder, (checkout / ".venv/bin/python", "-B", "-m", "fieldapp"))
    try:
        http = Caller(server.start().url).http
        server.env["FIELDAPP_PUBLIC_URL"] = ORIGIN
        save_bundle(http)
        answers = {"openapi.json": http.get("/api/v1/openapi.json").json()}
        answers["resolve.json"] = resolved(server, checkout)
        for system, game in GAMES.items():
            callers = make_games.play(server, system, game)
            on_phones = make_phones.play(phone, server.url, system, callers)
            answers[f"{system}.json"] = on_phones | what_is_held(server, game, callers)
        server.run("print", "badges", "--game", GAMES["covenant"], "-o", FOLDER / "badges.pdf")
        server.process.send_signal(signal.SIGINT)
        server.process.wait()
    finally:
        server.close()
    with closing(sqlite3.connect(folder / "data/fieldapp.sqlite")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # The log is many times the size.
    files = (path for path in (folder / "data").rglob("*") if path.is_file())
    save("data.zip", {path.relative_to(folder).as_posix(): path.read_bytes() for path in files})
    save("answers.zip", {name: json.dumps(value) for name, value in answers.items()})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=on_the_system(), args=FLAGS)
        main(Path(sys.argv[1]).resolve(), Path(temporary), lambda: browser.new_page(**PHONE))
