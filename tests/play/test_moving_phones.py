"""Moving a character to another phone, and the NPCs that were lent to the old one."""

import pytest

from fieldapp.play.sync import joining
from tests.support.tables import LUCIA, Table, new_id


def moving_invite(table):
    invitee = {"role": "player", "character": table.lucia.character, "replaces": True}
    return table.storyteller.post("/invites", invitee).json["link"].split("#")[1]


def check_dead(table, invite):
    for path in ("/invites/read", "/join/invite"):
        refused = table.stranger().post(path, {"invite": invite, "attempt": new_id()})
        assert refused.status_code == 410 and "run out or been withdrawn" in refused.text
    assert table.lucia.sheet().name == LUCIA


@pytest.fixture
def npc(table):
    id = next(one["id"] for one in table.head.all("character") if one["sheet"]["npc"])
    table.head.do("character.lent", character=id, device=table.lucia.me["id"])
    return id


def test_an_invite_to_move_ends_when_withdrawn_replaced_or_ten_minutes_old(table, monkeypatch):
    withdrawn = moving_invite(table)
    assert table.storyteller.post("/invites/withdraw", {"invite": withdrawn}).status_code == 200
    check_dead(table, withdrawn)

    replaced, old, printed = moving_invite(table), moving_invite(table), table.invite(LUCIA)
    check_dead(table, replaced)
    later = joining.now() + 10 * 60_000
    monkeypatch.setattr(joining, "now", lambda: later)
    check_dead(table, old)
    assert table.stranger().join(printed).sheet().name == LUCIA


def test_withdrawing_leaves_alone_a_finished_move_and_invites_beyond_ones_role(app, table):
    invite = moving_invite(table)
    moved = table.stranger().join(invite)
    assert table.storyteller.post("/invites/withdraw", {"invite": invite}).status_code == 200
    assert moved.sheet().name == LUCIA
    heads = {"invite": table.invite(role="head")}
    assert table.storyteller.post("/invites/withdraw", heads).status_code == 403
    assert Table(app, "Another").head.post("/invites/withdraw", heads).status_code == 404
    assert table.stranger().join(heads["invite"]).me["role"] == "head"


def test_loans_move_too_and_are_taken_back_by_someone_who_has_not_heard(table, npc):
    old = table.lucia.me["id"]
    moved = table.stranger().join(moving_invite(table))
    assert moved.me["lent"] == [npc] and moved.sheet(npc).npc
    table.head.do("character.lent", character=npc, device=old, lent=False)
    assert moved.me["lent"] == []


def test_a_loan_is_taken_back_after_its_npc_is_unticked_and_retired(table, npc):
    table.head.do("sheet.edited", character=npc, edit={"npc": False})
    table.head.do("character.retired", character=npc)
    table.head.do("character.lent", character=npc, device=table.lucia.me["id"], lent=False)
    assert table.lucia.me["lent"] == []
