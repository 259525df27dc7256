"""Calls, safety alerts and disputes: how many stay open, and what ends them."""

import pytest

from fieldapp.play.rolls import calls
from tests.support.tables import LUCIA, die, new_id


def call(caller, safety=False, **more):
    fields = {"call": new_id(), "character": caller.character, "safety": safety} | more
    caller.do("call.made", **fields)
    return fields["call"]


def still_open(table):
    return {one["id"]: one for one in table.head.all("call") if one["open"]}


def disputed(table, *sides):
    roll = table.lucia.challenge(table.soren, die(8), trait="Presence")
    table.soren.answer(roll, die(9))
    for caller, place in sides:
        caller.do("roll.disputed", roll=roll, character=caller.character, place=place)
    return roll


def test_a_phone_has_one_open_alert_and_one_open_call(table):
    stranger, lucias = table.walk_in(), call(table.lucia, safety=True)
    events = [
        stranger.event("call.made", call=new_id(), character=None, safety=bool(n % 2), place=f"{n}")
        for n in range(100)
    ]
    assert {answer["status"] for answer in stranger.sync(*events)} == {"applied"}
    latest = {event["action"]["call"]: event["action"]["place"] for event in events[-2:]}
    assert {one["id"]: one["place"] for one in stranger.all("call")} == latest
    assert {one["id"] for one in table.head.all("call")} == {lucias, *latest}


def test_a_further_alert_keeps_the_place_the_claim_and_the_turn_of_the_first(table):
    first = table.head.get("call", call(table.lucia, safety=True, place="The well"))
    table.storyteller.do("call.claimed", call=first["id"])
    call(table.lucia, safety=True)
    third = table.lucia.get("call", call(table.lucia, safety=True))
    assert (third["place"], third["claim"]["by"]) == ("The well", "Sam")
    assert third["first"] == {"position": first["position"], "at": first["at"]}
    call(table.lucia, safety=True, call=third["id"], place="The gate")
    assert [one["place"] for one in table.head.all("call")] == ["The gate"]


def test_a_further_call_from_somewhere_else_does_not_keep_the_old_place(table):
    call(table.lucia, place="The well")
    assert table.head.get("call", call(table.lucia))["place"] is None


def test_a_late_claim_follows_a_further_alert_but_a_late_done_does_not_close_it(table):
    first, second = (call(table.lucia, safety=True) for _ in range(2))
    table.storyteller.do("call.claimed", call=first)
    table.storyteller.do("call.closed", call=first)
    [alert] = table.head.all("call")
    assert (alert["id"], alert["open"], alert["claim"]["by"]) == (second, True, "Sam")


def test_a_storytellers_alerts_for_two_characters_both_stay_open(table):
    for who in (table.lucia, table.soren, table.soren):
        call(table.storyteller, safety=True, character=who.character)
    assert len(still_open(table)) == 2


def test_a_call_says_whether_its_caller_withdrew_it(table):
    for closer, ended in ((table.lucia, "withdrawn"), (table.storyteller, "done")):
        id = call(table.lucia, safety=True)
        closer.do("call.closed", call=id)
        table.lucia.do("call.closed", call=id)
        assert table.head.get("call", id)["ended"] == ended


def test_a_claim_is_renewed_by_its_holder_alone(table, monkeypatch):
    id = call(table.lucia)
    for minute, who in ((0, table.storyteller), (4, table.storyteller), (6, table.head)):
        monkeypatch.setattr(calls, "now", lambda minute=minute: minute * 60_000)
        who.do("call.claimed", call=id)
    claim = table.lucia.get("call", id)["claim"]
    assert (claim["by"], claim["until"]) == ("Sam", 9 * 60_000)


@pytest.mark.parametrize("how", ["revoked", "signed out", "moved"])
def test_a_phones_alert_outlives_it_unless_a_storyteller_revoked_it(table, how):
    alert, _ = call(table.lucia, safety=True), call(table.lucia)
    others = {call(table.soren), disputed(table, (table.lucia, None))}
    if how == "moved":
        invitee = {"role": "player", "character": table.lucia.character, "replaces": True}
        table.stranger().join(table.head.post("/invites", invitee).json["link"].split("#")[1])
    else:
        sender = table.head if how == "revoked" else table.lucia
        sender.do("device.revoked", device=table.lucia.me["id"])
    assert set(still_open(table)) == (others if how == "revoked" else {alert, *others})


def test_a_second_dispute_keeps_its_own_place(table):
    roll = disputed(table, (table.lucia, "The well"), (table.soren, "The gate"))
    assert table.head.get("call", roll)["callers"] == [
        {"character": table.lucia.character, "place": "The well"},
        {"character": table.soren.character, "place": "The gate"},
    ]


def test_a_new_night_closes_the_last_ones_calls_and_nobody_is_still_coming(table):
    old, alert = call(table.lucia), call(table.lucia, safety=True)
    dispute = disputed(table, (table.lucia, None))
    table.head.do("night.closed", night=1)
    waiting = call(table.soren)
    for id in (old, alert, dispute, waiting):
        table.storyteller.do("call.claimed", call=id)
    table.head.do("night.begun", night=2)
    claimed = {id: bool(one["claim"]) for id, one in still_open(table).items()}
    assert claimed == {alert: False, dispute: False, waiting: True}
    assert {one["id"] for one in table.lucia.all("call")} == {alert, dispute}


def test_phones_with_no_sheet_can_be_told_apart(table):
    crew = [table.walk_in() for _ in range(3)]
    labels = [table.head.get("phone", one.me["id"])["label"] for one in crew]
    assert labels == [one.me["label"] for one in crew]
    assert len({*labels, table.seat(LUCIA).me["label"]}) == 4
