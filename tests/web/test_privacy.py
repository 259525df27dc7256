"""Where a secret could leak by the way: files, logs and referrers."""

import stat
import sys

import pytest

from tests.support.crowds import over_http
from tests.support.postgres import on_sqlite
from tests.support.screens import tap
from tests.support.tables import LUCIA, Table, new_id, sql

with_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")


def open_to_others(*paths):
    return [path.name for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077]


@with_modes
@on_sqlite
def test_every_file_is_its_owners_alone(table, fieldapp, tmp_path):
    data = tmp_path / "data"
    for copied_in in data.iterdir():
        copied_in.chmod(0o666)
    server = fieldapp.after("import os; os.umask(0)").start()
    over_http(table.head, server.url).client.post("/desk/backups")
    server.run("export", "characters", "-o", "sheets.csv")
    server.run("print", "invites", "-o", "invites.pdf")
    files = [data, *data.rglob("*"), tmp_path / "sheets.csv", tmp_path / "invites.pdf"]
    assert {"fieldapp.sqlite", "fieldapp.sqlite-wal", "jobs"} <= {path.name for path in files}
    assert open_to_others(*filter(lambda path: path.exists(), files)) == []


def test_no_two_games_share_a_secret(table):
    Table(table.app, "Another")
    secrets = [one for row in sql(table.app, "SELECT key, secret FROM games") for one in row]
    assert len(set(secrets)) == 4 and min(map(len, secrets)) >= 64
    assert table.app.secret_key is None
    with_heard = "".join(table.head.heard)
    assert not any(secret in with_heard for (secret,) in sql(table.app, "SELECT secret FROM games"))


def test_a_failure_logs_no_token_badge_or_sheet(table, fieldapp):
    badge = table.head.get("character", table.lucia.character)["badge"]
    invite = table.invite(LUCIA)
    server = fieldapp.after(
        "from fieldapp.play.characters import characters\n"
        "from fieldapp.play.sync import joining\n"
        "characters.name_on_badge = joining.check_setup_token = lambda _: 1 / 0"
    ).start()
    head = over_http(table.head, server.url)
    for path in (f"/b/{badge}", "/setup/QQ~token"):
        assert head.client.get(path).status_code == 500
    sql(table.app, "ALTER TABLE event_words RENAME TO mislaid")
    sql(table.app, "ALTER TABLE invites RENAME TO misplaced")
    edit = head.event("sheet.edited", character=table.lucia.character, edit={"secrets": "QQ~sire"})
    assert head.post("/sync", {"installation": new_id(), "events": [edit]}).status_code == 503
    assert head.post("/join/invite", {"invite": invite, "attempt": new_id()}).status_code == 503

    server.process.terminate()
    log = server.process.stdout.read() + server.errors.read_text()
    server.errors.unlink()  # Its tracebacks were asked for.
    assert "GET /setup/<token> failed" in log and log.count("The database failed") == 2
    for secret in ("QQ~", badge, invite, head.client.cookies["fieldapp"]):
        assert secret not in log


def test_a_set_up_link_is_in_no_referrer(server, phone):
    link, page, requests = server.links[1], phone(), []
    page.on("request", lambda request: requests.append(request))
    page.goto(link)
    page.get_by_label("Name of the game").fill("Embers")
    tap(page, "Create game")
    page.wait_for_url("**/desk/start")
    assert {request.headers.get("referer") for request in requests} - {None} == {f"{server.url}/"}
