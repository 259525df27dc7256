import os
import re
import subprocess
from html import unescape

import pytest

from fieldapp.play.characters import erasing
from fieldapp.play.events.roles import console
from fieldapp.play.games import restoring
from fieldapp.refusal import Refusal
from fieldapp.store import backup, backup_checks
from tests.store.test_backup import roll
from tests.store.test_backup_keeping import press_the_button
from tests.support.tables import Table, sql


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def link(table):
    [found] = re.findall(r'href="([^"]+/restore)"', press_the_button(table.head).text)
    return found


def epoch(table):
    return sql(table.app, f"SELECT epoch FROM games WHERE id = '{table.id}'")[0][0]


def answer(caller, link, **form):
    page = caller.client.post(link, data=form, follow_redirects=True)
    while "Refresh" in page.headers:
        page = caller.client.get(page.request.path, follow_redirects=True)
    return page


def test_a_head_is_shown_the_difference_and_asked_and_restores_once(table, link, data):
    roll(table.lucia)
    later_head, before = table.seat(role="head"), epoch(table)
    question = answer(later_head, link).text
    assert "0 in the backup, 1 now" in question and f'value="{before}"' in question
    assert epoch(table) == before

    assert "The game is restored" in answer(later_head, link, epoch=before).text
    after = epoch(table)
    assert after != before and sql(table.app, "SELECT count(*) FROM rolls") == [(0,)]
    assert answer(table.head, link, epoch=before).status_code == 409
    assert epoch(table) == after
    assert [one.cause for one in backup.kept(data)] == ["before-restore", "desk"]

    undo = f"/desk/backups/{backup.kept(data)[0].path.name}/restore"
    answer(table.head, undo, epoch=after)
    assert sql(table.app, "SELECT count(*) FROM rolls") == [(1,)]


def test_only_the_head_of_the_only_real_game_may(table, link, data):
    def refused(caller, link, words):
        pages = caller.client.get(link), answer(caller, link, epoch=before)
        return all(page.status_code == 403 and words in page.text for page in pages)

    before = epoch(table)
    assert refused(table.storyteller, link, "Only the head")
    other = Table(table.app, "Other game")
    assert refused(table.head, link, "others besides yours")
    assert refused(other.head, link, "others besides yours")
    # The other game may be made between the request and its job.
    with (
        table.app.app_context(),
        backup_checks.checked(backup.kept(data)[0].path, data) as source,
        pytest.raises(Refusal, match="others besides yours"),
    ):
        restoring.restore(source, data, restoring.OneGame(table.id, before))
    press_the_button(table.head)
    with table.app.app_context():
        erasing.erase_game(console(other.id), "Other game")
    both = f"/desk/backups/{backup.kept(data)[0].path.name}/restore"
    assert refused(table.head, both, "holds another game")
    assert epoch(table) == before


def test_a_damaged_backup_is_refused_before_the_question(table, link, data):
    path = backup.kept(data)[0].path
    whole = path.read_bytes()
    path.write_bytes(whole[:2_000] + bytes(100) + whole[2_100:])
    assert "is damaged" in table.head.client.get(link).text


def test_the_command_that_the_desk_gives_works_in_a_plain_shell(table, link, data, monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.setenv("FIELDAPP_DATA", str(data))
    page = table.head.client.get("/desk/backups").text.replace("<wbr>", "")
    [given] = re.findall(r"<code>([^<]*) FILE<", page)
    monkeypatch.delenv("FIELDAPP_DATA")
    line = f'{unescape(given)} "$0" --dry-run'
    done = subprocess.run(["sh", "-c", line, backup.kept(data)[0].path], capture_output=True)
    assert b"is whole" in done.stdout and given.startswith(f"FIELDAPP_DATA={data} ")
