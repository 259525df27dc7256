"""Backing up and restoring, by the commands."""

import json
import sqlite3
import stat
import sys
import tempfile
import threading
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from fieldapp.app import create_app
from fieldapp.play.games import restoring
from fieldapp.settings import Settings
from fieldapp.store import backup, backup_checks
from fieldapp.store.backup_timer import backing_up
from fieldapp.store.database import Base, db
from tests.support.screens import exported
from tests.support.servers import ROOT, Installation
from tests.support.tables import LUCIA, Table, close, new_id


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def rows(app):
    with app.app_context():
        return {
            table.name: db.session.execute(table.select().order_by(*table.primary_key)).all()
            for table in Base.metadata.sorted_tables
        }


def back_up(app, path):
    with app.app_context():
        backup.write(db.engine, app.config["SETTINGS"].data, path)
    return path


def restore(app, path):
    data = app.config["SETTINGS"].data
    with app.app_context(), backup_checks.checked(path, data) as source:
        return restoring.restore(source, data)


def roll(caller):
    event = caller.event("roll.made", **caller.solo(7, trait="Wits"))
    assert caller.sync(event)[0]["status"] == "applied"
    return event


def test_a_backup_brings_every_game_and_the_authority_to_a_new_machine(table, fieldapp, data):
    Table(table.app, "Second game")
    roll(table.lucia)
    (data / "https").mkdir()
    (data / "https" / "authority.pem").write_text("a key")
    (data / "address").write_text("https://larp.test")
    file = fieldapp.folder / "night.zip"
    assert "Night Court, Second game" in fieldapp.run("backup", file).stdout
    (fieldapp.folder / "other").mkdir()
    other = Installation(fieldapp.folder / "other")
    assert "kept in" not in other.run("restore", file).stdout

    moved = create_app(Settings(other.folder / "data"))
    before, after = rows(table.app), rows(moved)
    close(moved)
    changed = {name for name in before if before[name] != after[name]}
    assert changed == {"games", "flags", "records"} and before["events"] and before["rolls"]
    assert (other.folder / "data" / "address").read_text() == "https://larp.test"
    key = other.folder / "data" / "https" / "authority.pem"
    assert key.read_text() == "a key"
    if sys.platform != "win32":
        assert {stat.S_IMODE(path.stat().st_mode) for path in (file, key)} == {0o600}


def test_a_backup_made_during_play_is_of_one_moment(table, tmp_path):
    stop = threading.Event()

    def play():
        while not stop.is_set():
            roll(table.lucia)

    player = threading.Thread(target=play)
    player.start()
    counts = set()
    try:
        while len(counts) < 5 and player.is_alive():
            file = back_up(table.app, tmp_path / "live.zip")
            with (
                backup_checks.checked(file, tmp_path / "elsewhere") as source,
                closing(sqlite3.connect(source.folder / "fieldapp.sqlite")) as database,
            ):
                rolls, events, counter, last = database.execute(
                    "SELECT (SELECT count(*) FROM rolls),"
                    " (SELECT count(*) FROM events WHERE action ->> 'type' = 'roll.made'),"
                    " (SELECT counter FROM games), (SELECT max(version) FROM records)"
                ).fetchone()
            assert (rolls, counter) == (events, last)
            counts.add(rolls)
    finally:
        stop.set()
        player.join()
    assert len(counts) == 5


def test_a_restore_starts_an_epoch_in_which_phones_hand_back_what_was_lost(table, tmp_path):
    events = [roll(table.lucia)]
    file = back_up(table.app, tmp_path / "night.zip")
    events.append(roll(table.lucia))
    epoch = table.lucia.reply["epoch"]
    restore(table.app, file)
    table.lucia.sync()
    assert table.lucia.reply["reset"] and table.lucia.reply["epoch"] != epoch
    assert len(table.lucia.all("roll")) == 1
    assert [answer["status"] for answer in table.lucia.sync(*events)] == ["applied", "applied"]
    assert len(table.head.all("roll")) == 2


def test_a_restore_keeps_what_it_replaced_and_that_can_be_restored(table, tmp_path, data):
    (data / "https").mkdir()
    (data / "https" / "first.pem").write_text("first")
    file = back_up(table.app, tmp_path / "night.zip")
    (data / "https" / "first.pem").rename(data / "https" / "second.pem")
    later = Table(table.app, "Made later")
    replaced = restore(table.app, file).replaced
    assert later.head.post("/sync", {"installation": new_id()}).status_code == 401
    assert backup.own_files(data) == ["https/first.pem"]
    restore(table.app, replaced)
    assert later.head.game["name"] == "Made later"
    assert backup.own_files(data) == ["https/second.pem"]


def test_a_restore_voids_open_invites_and_keeps_revoked_phones_out(table, tmp_path):
    invite = table.invite(LUCIA)
    file = back_up(table.app, tmp_path / "night.zip")
    table.head.do("device.revoked", device=table.soren.me["id"])
    assert restore(table.app, file).voided_invites == 1
    joined = table.stranger().post("/join/invite", {"invite": invite, "attempt": new_id()})
    assert joined.status_code == 404
    assert table.soren.all("character") == [] and table.soren.reply["revoked"]
    assert table.lucia.sheet().name == LUCIA


def test_only_the_head_storyteller_confirms_the_phones(table, tmp_path):
    def asked():
        return "Restored from a backup" in table.head.client.get("/desk/people").text

    assert not asked()
    restore(table.app, back_up(table.app, tmp_path / "night.zip"))
    [flag] = table.storyteller.all("flag")
    assert table.lucia.all("flag") == []
    assert table.storyteller.send("flag.closed", flag=flag["id"])["code"] == "forbidden"
    assert table.storyteller.client.post("/desk/confirm-phones").status_code == 403
    assert asked()
    table.head.client.post("/desk/confirm-phones")
    assert not asked() and flag["text"] not in table.head.flags()


def test_a_restore_that_fails_half_way_changes_nothing(table, tmp_path, monkeypatch):
    file = back_up(table.app, tmp_path / "night.zip")
    roll(table.lucia)
    before = rows(table.app)

    def fail(game):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(restoring, "ask_to_confirm", fail)
    with pytest.raises(OSError):
        restore(table.app, file)
    assert rows(table.app) == before


def newer_database(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")


def overwritten(file):
    file.write_bytes(b"not a database" * 100)


def with_a_bad_page(file):
    whole = file.read_bytes()
    file.write_bytes(whole[:8192] + b"\xff" * 8192 + whole[16384:])


@pytest.mark.parametrize("spoil", [newer_database, overwritten, with_a_bad_page])
def test_an_unusable_database_is_moved_aside_whole(fieldapp, data, spoil):
    fieldapp.run("new-game", "Embers")
    fieldapp.run("backup", "night.zip")
    with closing(sqlite3.connect(data / "fieldapp.sqlite")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    spoil(data / "fieldapp.sqlite")
    spoiled = (data / "fieldapp.sqlite").read_bytes()
    said = fieldapp.run("restore", "night.zip").stdout
    [aside] = (data / "backups").glob("*/fieldapp.sqlite")
    assert aside.read_bytes() == spoiled and str(aside.parent) in said
    assert exported(fieldapp, "characters") == []


def test_an_unusable_database_is_not_moved_from_under_a_server(table, fieldapp, data):
    fieldapp.run("backup", "night.zip")
    newer_database(data / "fieldapp.sqlite")
    with backing_up(table.app):
        assert "Stop the server" in fieldapp.run("restore", "night.zip", fails=True).stderr
    assert backup.kept(data) == [] and not list((data / "backups").glob("*/*"))


def test_a_backup_replaces_only_another_backup(table, fieldapp, data):
    fieldapp.run("backup", "night.zip")
    fieldapp.run("backup", "night.zip")
    refused = fieldapp.run("backup", data / "fieldapp.sqlite", fails=True)
    assert "is not a backup" in refused.stderr
    assert "No such file" in fieldapp.run("backup", "nowhere/night.zip", fails=True).stderr
    assert table.lucia.sheet().name == LUCIA


def test_an_empty_data_folder_is_not_backed_up(fieldapp):
    assert "FIELDAPP_DATA" in fieldapp.run("backup", "night.zip", fails=True).stderr


def test_a_dry_run_checks_and_changes_nothing(table, fieldapp):
    fieldapp.run("backup", "night.zip")
    before = rows(table.app)
    assert "is whole" in fieldapp.run("restore", "night.zip", "--dry-run").stdout
    assert rows(table.app) == before


def test_a_backup_in_the_first_format_still_opens(fieldapp):
    """The sample stands for the files that organisers already have."""
    sample = ROOT / "tests" / "samples" / "backup-format-1.zip"
    with zipfile.ZipFile(sample) as archive:
        assert json.loads(archive.read("fieldapp-backup.json"))["version"] == 1
    fieldapp.run("restore", sample)
    lucia = next(one for one in exported(fieldapp, "characters") if one["name"] == LUCIA)
    assert (lucia["traits"]["Wits"], lucia["secrets"]) == (3, "Her sire is still alive.")
    assert len(exported(fieldapp, "rolls")) == 1
    fieldapp.run("print", "sheets", "-o", "sheets.pdf")


def make_sample(path):
    """For a new format, or while the first migration is unreleased and may still change."""
    with tempfile.TemporaryDirectory() as folder:
        table = Table(create_app(Settings(Path(folder))))
        roll(table.lucia)
        table.invite(LUCIA)
        (Path(folder) / "address").write_text("https://larp.example.org")
        back_up(table.app, path)
        close(table.app)


if __name__ == "__main__":
    make_sample(Path(sys.argv[1]))
