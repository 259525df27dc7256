"""A Pi has no clock battery."""

import time
from datetime import UTC, datetime

import pytest

from fieldapp.server import pem
from fieldapp.server.authority import kept_in
from fieldapp.store import backup, backup_file, backup_tables
from fieldapp.store.database import db
from tests.server.tls import refusal
from tests.support.tables import new_id, sql

MONTH = 30 * 86_400
IN_1970 = "import time; time.time_ns = lambda: 86_400 * 10**9"


@pytest.fixture
def set_clock(monkeypatch):
    def to(seconds):
        class Dated(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.fromtimestamp(seconds, tz)

        monkeypatch.setattr(time, "time", lambda: seconds)
        monkeypatch.setattr(time, "time_ns", lambda: int(seconds * 10**9))
        monkeypatch.setattr(backup, "datetime", Dated)

    return to


@pytest.mark.parametrize("behind", [MONTH, time.time() - 86_400], ids=["a month", "1970"])
def test_backups_are_ordered_and_kept_whatever_the_clock_says(table, tmp_path, set_clock, behind):
    data = tmp_path / "data"
    for minute in range(24):
        name = f"{datetime.now(UTC):%Y%m%d}-00{minute:02}00-000000-automatic.zip"
        (backup.folder_in(data) / name).touch()
    set_clock(time.time() - behind)
    with table.app.app_context():
        made = [backup.keep(db.engine, data, "automatic") for _ in range(3)]
    kept = [one.path for one in backup.kept(data)]
    assert kept[:3] == made[::-1] and len(kept) == 24
    assert backup_file.manifest_of(kept[0]).games[0].name == "Night Court"


def test_the_desk_points_out_a_clock_that_cannot_be_right(table, set_clock):
    def page():
        return table.storyteller.client.get("/desk/backups").text

    right = time.time()
    set_clock(right - MONTH)
    table.head.do("places.changed", places=["Gate"])
    assert '<div id="clock">' in page() and "already recorded play" in page()
    set_clock(86_400)
    assert "it has not been set" in page()
    set_clock(right)
    assert '<div id="clock" hidden' in page()


def test_a_start_points_out_a_clock_that_is_behind(table, fieldapp):
    sql(table.app, f"UPDATE events SET received = {int(time.time() + MONTH) * 1000}")
    assert "already recorded play" in fieldapp.start().printed


def test_a_first_https_start_in_1970_is_refused_and_leaves_nothing(fieldapp, tmp_path):
    assert "clock says 0" in refusal(fieldapp.after(IN_1970), "--https")
    assert not (tmp_path / "data" / "https").exists()


def test_a_later_start_in_1970_has_a_certificate_that_is_in_date(tmp_path, set_clock):
    kept_in(tmp_path / "https").issue(["larp.local"])
    set_clock(86_400)
    issued = pem.read_certificate(kept_in(tmp_path / "https").issue(["larp.local"]))
    assert issued.not_valid_before_utc < datetime.now(UTC) < issued.not_valid_after_utc


@pytest.mark.parametrize(("back", "passes"), [(30, False), (MONTH, True)])
def test_a_clock_set_back_does_not_prolong_a_claim(table, set_clock, back, passes):
    call = new_id()
    table.lucia.do("call.made", call=call, character=table.lucia.character, place=None)
    table.storyteller.do("call.claimed", call=call)
    set_clock(time.time() - back)
    table.head.do("call.claimed", call=call)
    assert (table.head.get("call", call)["claim"]["by"] != "Sam") == passes


def test_sqlite_is_asked_to_flush_the_drives_cache(tmp_path):
    with backup_tables.sqlite_at(tmp_path / "any.sqlite").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
