"""The backups that stay on the server: automatic ones, and those from the desk."""

import re
import shutil
import sqlite3
import threading
import zipfile
from contextlib import closing

import pytest

from fieldapp import demo
from fieldapp.app import create_app
from fieldapp.play.characters import erasing
from fieldapp.play.events.roles import console
from fieldapp.play.sync import joining
from fieldapp.refusal import Refusal
from fieldapp.settings import Settings
from fieldapp.store import backup, backup_file, backup_timer, migrate
from fieldapp.store.database import db
from tests.store.test_backup import back_up, restore, roll
from tests.support.postgres import on_postgresql
from tests.support.tables import Table, close, sql


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def timer(app, data):
    with app.app_context():
        return backup_timer.Timer(db.engine, data)


def test_the_timer_backs_up_only_when_something_changed(app, timer):
    assert timer.back_up_if_changed() is None
    table = Table(app)
    assert timer.back_up_if_changed().is_file()
    table.lucia.sync()
    assert timer.back_up_if_changed() is None
    roll(table.lucia)
    assert timer.back_up_if_changed().is_file()


def test_a_failed_automatic_backup_is_logged_and_tried_again(table, timer, data, caplog):
    (data / "backups").write_text("in the way")
    assert timer.back_up_if_changed() is None and "automatic backup failed" in caplog.text
    (data / "backups").unlink()
    assert timer.back_up_if_changed().is_file()


def test_backups_are_made_for_as_long_as_the_server_runs(table, data, monkeypatch):
    made, keep = threading.Semaphore(0), backup.keep
    monkeypatch.setattr(backup, "keep", lambda *arguments: (keep(*arguments), made.release())[0])
    # Working out a roll syncs, and the first sync in each minute is itself a change.
    event = table.lucia.event("roll.made", **table.lucia.solo(7, trait="Wits"))
    with backup_timer.backing_up(table.app, 0.01), backup_timer.backing_up(table.app, 0.01):
        assert backup_timer.is_serving(data) and made.acquire(timeout=60)
        table.lucia.sync(event)
        assert made.acquire(timeout=60)
    assert [one.cause for one in backup.kept(data)] == ["automatic"] * 2
    assert not backup_timer.is_serving(data)


def test_the_latest_backups_and_the_last_of_each_day_are_kept(table, timer, data):
    folder = backup.folder_in(data)
    automatic = [
        f"202001{day:02}-{hour:02}0000-000000-automatic.zip"
        for day in range(1, 16)
        for hour in range(24)
    ]
    others = ["mine.zip", "20190101-000000-000000-before-restore.zip"]
    for name in automatic + others:
        (folder / name).touch()
    new = timer.back_up_if_changed().name
    last_of_day = automatic[23::24]
    expected = {new, *automatic[-23:], *last_of_day[-9:], *others}
    assert {path.name for path in folder.iterdir()} == expected


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Gives fieldapp one more migration."""

    def install():
        scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "migrations")
        (scripts / "versions" / "next.py").write_text(
            "from alembic import op\n"
            f"revision, down_revision = 'next', {migrate.revisions()[0]!r}\n"
            "def upgrade(): op.execute(\"UPDATE games SET name = 'Upgraded'\")\n"
        )
        monkeypatch.setattr(migrate, "SCRIPTS", scripts)

    return install


def game_name(data):
    with closing(sqlite3.connect(data / "fieldapp.sqlite")) as database:
        return database.execute("SELECT name FROM games").fetchone()[0]


def test_an_upgrade_backs_up_first_and_that_backup_is_upgraded_in_turn(table, data, next_release):
    close(create_app(Settings(data)))
    assert backup.kept(data) == []
    next_release()
    close(create_app(Settings(data)))
    [kept] = backup.kept(data)
    assert kept.cause == "before-upgrade" and game_name(data) == "Upgraded"
    assert backup_file.manifest_of(kept.path).games[0].name == "Night Court"
    restore(table.app, kept.path)
    assert game_name(data) == "Upgraded"


@on_postgresql
def test_postgresql_is_backed_up_before_an_upgrade_too(table, data, database_url, next_release):
    next_release()
    close(create_app(Settings(data, database_url)))
    [kept] = backup.kept(data)
    assert backup_file.manifest_of(kept.path).games[0].name == "Night Court"
    assert sql(table.app, "SELECT name FROM games") == [("Upgraded",)]


def test_with_no_backup_there_is_no_upgrade(table, data, next_release):
    (data / "backups").write_text("in the way")
    next_release()
    with pytest.raises(Refusal, match="until it can be backed up"):
        create_app(Settings(data))
    assert game_name(data) == "Night Court"


def press_the_button(caller):
    page = caller.client.post("/desk/backups", follow_redirects=True)
    while "Refresh" in page.headers:
        page = caller.client.get(page.request.path, follow_redirects=True)
    return page


def statuses(caller, data):
    answers = [caller.client.get(f"/desk/backups/{one.path.name}") for one in backup.kept(data)]
    for answer in answers:
        answer.close()
    return [answer.status_code for answer in answers]


def test_the_head_of_the_only_real_game_downloads_a_backup(table, data, tmp_path):
    with table.app.app_context():
        invite = joining.invite(
            console(demo.ready_game("rule-of-covenant").id), joining.Invitee(role="head")
        )
    [link] = re.findall(r'href="(/desk/backups/[^"]+\.zip)"', press_the_button(table.head).text)
    with table.head.client.get(link) as download:
        (tmp_path / "saved.zip").write_bytes(download.data)
        assert download.headers["Cache-Control"] == "no-store"
    assert zipfile.ZipFile(tmp_path / "saved.zip").testzip() is None
    for other in (table.storyteller, table.lucia, table.stranger().join(invite)):
        assert press_the_button(other).status_code == 403
        assert statuses(other, data) == [403]


def test_a_backup_with_two_games_in_it_stays_on_the_server(table, data, tmp_path):
    alone = back_up(table.app, tmp_path / "alone.zip")
    other = Table(table.app, "Other game")
    page = press_the_button(table.head).text
    assert "saved on the server" in page and "Download" not in page and "Other game" not in page
    assert statuses(table.head, data) == statuses(other.head, data) == [403]
    restore(table.app, alone)
    press_the_button(table.head)
    assert statuses(table.head, data) == [200, 403, 403]


def test_an_erased_game_does_not_count_but_the_backups_that_hold_it_do(table, data):
    other = Table(table.app, "Other game")
    press_the_button(table.head)
    with table.app.app_context():
        erasing.erase_game(console(other.id), "Other game")
    press_the_button(table.head)
    assert statuses(table.head, data) == [200, 403]
