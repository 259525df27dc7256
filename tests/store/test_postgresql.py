import pytest

from fieldapp.app import create_app
from fieldapp.play.events.roles import console
from fieldapp.play.nights import report
from fieldapp.settings import Settings
from tests.store.test_backup import back_up, restore, roll, rows
from tests.support.postgres import free_port, on_both, on_postgresql, on_sqlite
from tests.support.tables import Caller, close, new_id, sql


@on_sqlite
def test_a_game_moves_from_sqlite_to_postgresql_and_back(table, fieldapp, postgresql_url, tmp_path):
    def kept_whole(app):
        found = {name: sorted(map(repr, some)) for name, some in rows(app).items()}
        return {name: found[name] for name in found.keys() - {"games", "flags", "records"}}

    roll(table.lucia)
    before = kept_whole(table.app)
    fieldapp.run("backup", "night.zip")
    fieldapp.env["FIELDAPP_DATABASE_URL"] = postgresql_url.replace("postgresql:", "postgres:")
    fieldapp.run("restore", "night.zip")
    moved = create_app(Settings(tmp_path / "moved", postgresql_url))
    assert kept_whole(moved) == before

    lucia = Caller(moved.test_client())
    lucia.client.set_cookie("fieldapp", table.lucia.client.get_cookie("fieldapp").value)
    roll(lucia)
    restore(table.app, back_up(moved, tmp_path / "back.zip"))
    assert kept_whole(table.app) == kept_whole(moved)
    assert len(table.lucia.all("roll")) == 2
    close(moved)


@on_postgresql
def test_commits_are_durable_whatever_the_databases_own_setting(cluster, database_url, tmp_path):
    cluster.run(f"ALTER DATABASE {database_url.rpartition('/')[2]} SET synchronous_commit = off")
    app = create_app(Settings(tmp_path, database_url))
    assert sql(app, "SHOW synchronous_commit") == [("on",)]
    close(app)


@on_both
def test_a_nul_blocks_no_outbox_and_fails_no_request(table):
    odd = table.lucia.event("pool.changed", character=new_id(), pool="Blood", by=1, **{"a\0": 1})
    assert table.lucia.sync(odd)[0]["code"] == "malformed"
    assert table.lucia.client.get("/api/v1/badges/a%00b").status_code == 404
    assert table.head.post("/invites", {"role": "player", "character": "\0"}).status_code == 404


@on_both
def test_a_nights_timeline_is_filtered_by_character(table):
    mine = roll(table.lucia)["action"]
    roll(table.soren)
    only = report.Filter(kind="roll", character=mine["character"])
    with table.app.app_context():
        found, _ = report.timeline(console(table.id), report.Span(0, 2**62), only)
    assert [record.id for record in found] == [mine["roll"]]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("hunter2", "Give postgresql://"),
        ("mysql://me:hunter2@127.0.0.1/games", "Give postgresql://"),
        ("postgresql://me:hunter2@127.0.0.1:many/games", "Give postgresql://"),
        ("postgresql://me:hunter2@127.0.0.1:{port}/games", "Cannot open the database"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_without_its_password(fieldapp, url, cause):
    fieldapp.env["FIELDAPP_DATABASE_URL"] = url.format(port=free_port())
    said = fieldapp.run("new-game", "Embers", fails=True).stderr
    assert cause in said and "FIELDAPP_DATABASE_URL" in said and "hunter2" not in said


def test_a_missing_driver_is_named(fieldapp):
    fieldapp.env["FIELDAPP_DATABASE_URL"] = f"postgresql://127.0.0.1:{free_port()}/games"
    without = fieldapp.after("import sys; sys.modules['psycopg'] = None")
    assert ".[postgresql]" in without.run("new-game", "Embers", fails=True).stderr
