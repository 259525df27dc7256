"""What was played after a backup comes back as it was, whichever phone returns first."""

import pytest

from tests.support.chases import JUNO, MARKET, QUAY, Chase
from tests.support.tables import DOMINATE, LUCIA, Table, die, everything_stored, new_id, sql
from tests.support.warriors import Band, Roll, move, rolled

on_either_machine = pytest.mark.parametrize("onto", ["a new machine", "the same machine"])

PIXEL = (
    "UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoBAAEAAUAmJaACdLoB+AADsAD+8ut//NgVzXPv9//S4P0uD9Lg/9KQAAA="
)

# Each turns a loss for Lucía into a win.
CHANGES = {
    "a trait": ({"trait": "Wits"}, {"edit": {"traits": [{"name": "Wits", "rating": 9}]}}),
    "a power": (
        {"power": "awe-power"},
        {"change": {"power": DOMINATE | {"id": "awe-power", "name": "Awe", "subtracts": None}}},
    ),
    "the table": ({"trait": "Presence"}, {"change": {"bands": [8, 13, 16, 19, 22]}}),
}


def win_after(table, change, do):
    attempt, fields = CHANGES[change]
    if "edit" in fields:
        do("sheet.edited", character=table.lucia.character, **fields)
    else:
        do("rules.changed", **fields)
    roll = table.lucia.challenge(table.soren, die(5), **attempt)
    table.soren.answer(roll, die(5))
    assert table.lucia.get("roll", roll)["outcome"]["succeeded"]
    return roll


def verdict(phone, roll):
    [record] = [
        one for one in phone.sync()["records"] if (one["kind"], one["id"]) == ("roll", roll)
    ]
    return record["outcome"]["succeeded"]


def sheet(venue, name=LUCIA):
    return next(one["sheet"] for one in venue.records("character") if one["sheet"]["name"] == name)


def blood(venue):
    return sheet(venue)["pools"][0]["current"]


def spend(caller, amount):
    caller.do("pool.changed", character=caller.character, pool="Blood", by=-amount)


def told(venue):
    return "\n".join(flag["text"] for flag in venue.records("flag"))


@pytest.mark.parametrize("change", CHANGES)
def test_a_challenge_won_after_a_change_is_still_won(venue, change):
    table = venue.backed_up(Table)
    roll = win_after(table, change, table.storyteller.do)
    venue.comes_back_the_same(table.lucia, table.soren, table.head, table.storyteller)
    assert verdict(table.lucia.phone, roll)


def test_an_absorbed_hit_stays_closed(venue):
    band = venue.backed_up(Band)
    tamar, joram = band.tamar.character, band.joram.character
    roll = Roll(tamar, joram, "attack").do(band.tamar, rolled(tamar, 2))
    roll.do(band.joram, rolled(joram, 0))
    roll.do(band.tamar, move("pass", tamar, seen=2)).do(band.joram, move("pass", joram, seen=2))
    roll.do(band.joram, move("absorb", joram, stress=2, conditions=[], out=False))
    venue.comes_back_the_same(band.joram, band.tamar, band.head)
    assert [one["state"] for one in venue.records("roll")] == ["settled"]
    assert [pool["current"] for pool in sheet(venue, "Joram Reed")["pools"]] == [3, 1, 3]


@on_either_machine
@pytest.mark.parametrize("first", ["lucia", "storyteller"])
def test_a_refill_stays_between_what_was_spent_before_and_after(venue, first, onto):
    table = venue.backed_up(Table)
    spend(table.lucia, 5)
    table.storyteller.do("night.closed", night=1)
    table.storyteller.do("night.begun", night=2, refill=["Blood"])
    spend(table.lucia, 2)
    order = getattr(table, first), table.lucia, table.head, table.storyteller
    venue.comes_back_the_same(*order, onto=onto)
    assert blood(venue) == 8


def test_seven_moves_in_a_new_scene_are_all_made_and_none_is_flagged(venue):
    chase = venue.backed_up(Chase).laid()
    for round, area in enumerate([MARKET, QUAY] * 3 + [MARKET], 2):
        chase.juno.do("covenant.bid", **chase.move(JUNO, area))
        chase.fm.do("covenant.round", scene="the-docks", round=round)
    venue.comes_back_the_same(chase.juno, chase.head)
    assert len(venue.records("roll")) == 7
    assert {flag["cause"] for flag in venue.records("flag")} == {"restored"}


def test_an_effect_that_another_storyteller_ended_stays_ended(venue):
    table = venue.backed_up(Table)
    lucia, effect = table.lucia.character, {"id": new_id(), "name": "Blessed", "by": 2}
    table.head.do("effect.given", character=lucia, effect=effect)
    table.storyteller.do("effect.ended", character=lucia, effect=effect["id"])
    venue.comes_back_the_same(table.storyteller, table.head)
    assert not any(one["effects"] for one in venue.records("character"))


def test_five_dismissed_flags_stay_dismissed(venue):
    table = venue.backed_up(Table)
    for _ in range(5):
        spend(table.lucia, 20)
        [flag] = table.head.all("flag")
        table.head.do("flag.closed", flag=flag["id"])
    venue.comes_back_the_same(table.lucia, table.head, table.storyteller)
    assert {flag["cause"] for flag in venue.records("flag")} == {"restored"}


def erase_lucias_player(venue, table):
    venue.at_the_desk(type="player.erased", character=table.lucia.character, secrets=True)


def is_erased(venue):
    stored = everything_stored(venue.app)
    return "Player 1" not in stored and "Her sire" not in stored


@pytest.mark.parametrize("witness", ["head", "lucia"])
def test_an_erasure_is_made_again_unasked_by_the_first_phone_that_knows_of_it(venue, witness):
    table = venue.backed_up(Table)
    venue.at_the_desk(type="places.changed", places=["The well"])
    erase_lucias_player(venue, table)
    phone = getattr(table, witness).phone
    phone.sync()
    venue.lose()
    assert not is_erased(venue)
    phone.sync()
    assert is_erased(venue)
    assert "erasure" not in venue.desk.get("/desk/backups").text


def test_texts_that_were_emptied_by_hand_before_an_erasure_stay_empty(venue):
    table = venue.backed_up(Table)
    lucia, allergy = table.lucia.character, {"name": "Allergy", "text": "Wasps"}
    table.head.do("sheet.edited", character=lucia, edit={"notes": "Diabetic", "fields": [allergy]})
    venue.back_up()
    emptied = {"notes": "", "fields": [allergy | {"text": ""}], "was": {"notes": "Diabetic"}}
    venue.at_the_desk(type="sheet.edited", character=lucia, edit=emptied)
    erase_lucias_player(venue, table)
    venue.comes_back_the_same(table.head, table.storyteller)
    assert "Diabetic" not in everything_stored(venue.app)
    assert "Wasps" not in everything_stored(venue.app)


def test_an_erasure_outlives_a_restore_on_the_same_machine_with_no_phone(venue):
    table = venue.backed_up(Table)
    erase_lucias_player(venue, table)
    venue.lose("the same machine")
    assert is_erased(venue)


@on_either_machine
def test_the_head_brings_back_one_change_at_the_desk_and_leaves_out_another(venue, onto):
    table = venue.backed_up(Table)
    venue.at_the_desk(type="places.changed", places=["The well"])
    venue.imports("Name,Wits\nMistake,2\n")
    spend(table.lucia, 2)
    venue.lose_after_a_sync(onto)
    table.head.phone.sync()
    table.storyteller.phone.sync()
    assert "head storyteller" in table.lucia.phone.sync()["waiting"]
    assert "A change to the places: The well" in venue.desk.get("/desk/backups").text
    venue.bring_back(leaving="Mistake")
    assert table.lucia.phone.sync()["waiting"] is None
    assert venue.records("game")[0]["places"] == ["The well"]
    assert "Mistake" not in everything_stored(venue.app)
    assert blood(venue) == 5
    assert "Changed at the desk" not in venue.desk.get("/desk/backups").text


@pytest.mark.parametrize("change", CHANGES)
def test_a_verdict_stands_though_the_change_behind_it_is_left_out(venue, change):
    table = venue.backed_up(Table)
    roll = win_after(table, change, lambda type, **fields: venue.at_the_desk(type=type, **fields))
    venue.lose_after_a_sync("the same machine")
    venue.bring_back(leaving={"a trait": "Wits 9", "a power": "Awe", "the table": "bands"}[change])
    assert len(venue.log()) == len(venue.lost_log) - 1
    assert verdict(table.lucia.phone, roll)


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("first", ["lucia", "soren"])
def test_with_no_storytellers_phone_a_verdict_stands_and_the_loss_is_named(venue, change, first):
    table = venue.backed_up(Table)
    roll = win_after(table, change, table.storyteller.do)
    venue.lose_after_a_sync()
    assert "waiting for storytellers' phones" in getattr(table, first).phone.sync()["waiting"]
    assert venue.records("roll") == []
    venue.answer("go-on")
    for caller in (getattr(table, first), table.lucia, table.soren):
        assert caller.phone.sync()["outbox"] == []
    assert verdict(table.lucia.phone, roll)
    assert venue.records("roll")[0]["outcome"] == venue.played["roll", roll, "staff"]["outcome"]
    assert "without these phones" in told(venue) and "Sam" in told(venue)
    assert "after the backup is missing" in told(venue)


def test_a_safety_alert_goes_through_while_play_waits(venue):
    table = venue.backed_up(Table)
    lucia = table.lucia
    spend(lucia, 1)
    venue.lose_after_a_sync()
    lucia.phone.sync()
    state = lucia.phone.do("call.made", call=new_id(), character=None, safety=True)
    assert state["outbox"] == ["pool.changed"]
    venue.return_phones(table.head, table.storyteller, lucia)
    assert [(call["nature"], call["open"]) for call in venue.records("call")] == [("safety", True)]
    assert blood(venue) == 6
    assert {flag["cause"] for flag in venue.records("flag")} == {"restored"}


def test_a_storytellers_phone_that_stays_away_holds_play_up_only_briefly(venue, monkeypatch):
    table = venue.backed_up(Table)
    table.head.phone.sync()
    spend(table.lucia, 1)
    venue.lose()
    table.head.phone.sync()
    assert table.lucia.phone.sync()["outbox"] == ["pool.changed"]
    monkeypatch.setattr("fieldapp.play.games.recovery.PATIENCE_MS", 0)
    assert table.lucia.phone.sync()["outbox"] == []
    assert blood(venue) == 6
    assert "without these phones: Sam." in told(venue)


def test_a_second_loss_during_the_recovery_loses_nothing(venue):
    table = venue.backed_up(Table)
    venue.at_the_desk(type="places.changed", places=["The well"])
    spend(table.lucia, 2)
    venue.lose_after_a_sync()
    played = venue.played
    table.head.phone.sync()
    venue.lose()
    venue.return_phones(table.lucia, table.head, table.storyteller)
    assert venue.game() == played


def test_a_phone_that_keeps_no_tail_is_never_kept_waiting_nor_counted_twice(venue):
    table = venue.backed_up(Table)
    released = table.seat(LUCIA)
    spent = released.event("pool.changed", character=released.character, pool="Blood", by=-1)
    released.sync(spent)
    venue.lose_after_a_sync()
    assert [one["status"] for one in venue.moved(released).sync(spent)] == ["applied"]
    venue.return_phones(table.head, table.storyteller)
    assert blood(venue) == 6


def test_a_phone_that_was_revoked_since_waits_for_what_it_did_before_to_be_replayed(venue):
    table = venue.backed_up(Table)
    venue.at_the_desk(type="places.changed", places=["The well"])
    spend(table.lucia, 2)
    table.head.do("device.revoked", device=table.lucia.me["id"])
    table.storyteller.phone.sync()
    venue.lose()
    venue.return_phones(table.head, table.storyteller, table.lucia)
    assert (venue.game(), venue.log()) == (venue.played, venue.lost_log)


def test_a_guest_who_comes_back_first_is_offered_the_lines_of_sheets_imported_since(venue):
    table = venue.backed_up(Table)
    venue.imports("Name,Sailing\n" + "".join(f"Sailor {number},2\n" for number in range(20)))
    guest = table.walk_in()
    assert [line["name"] for line in guest.me["template"]] == ["Sailing"]
    venue.lose_after_a_sync()
    assert "Sailing" not in str(venue.moved(guest).me)
    venue.return_phones(table.head, table.storyteller)
    assert [line["name"] for line in guest.me["template"]] == ["Sailing"]


def test_a_guest_who_is_in_the_backup_keeps_the_lines_that_they_were_offered(venue):
    table = venue.backed_up(Table)
    table.walk_in()
    venue.imports("Name,Sailing\n" + "".join(f"Sailor {number},2\n" for number in range(20)))
    venue.back_up()
    spend(table.lucia, 1)
    venue.comes_back_the_same(table.head, table.storyteller)


def go_on_with(venue, *players):
    venue.lose_after_a_sync()
    venue.answer("go-on")
    venue.return_phones(*players)


@pytest.mark.parametrize("first", ["lucia", "soren"])
@pytest.mark.parametrize("raised", [True, False], ids=["a lost change", "no change"])
def test_with_no_storytellers_phone_a_retest_counts_once(venue, raised, first):
    table = venue.backed_up(Table, {"retest": {"pool": "Willpower", "amount": 1}})
    if raised:  # Without which she would have won at once.
        edit = {"traits": [{"name": "Wits", "rating": 9}]}
        table.storyteller.do("sheet.edited", character=table.soren.character, edit=edit)
    roll = table.lucia.challenge(table.soren, die(7), trait="Wits")
    table.soren.answer(roll, die(2 if raised else 6))
    redraw = {"draw": {"method": "die", "face": 10}}
    table.lucia.do("challenge.retested", roll=roll, side="actor", redraw=redraw, seen=None)
    go_on_with(venue, getattr(table, first), table.lucia, table.soren)
    assert venue.records("roll")[0]["outcome"] == venue.played["roll", roll, "staff"]["outcome"]
    assert verdict(table.lucia.phone, roll)
    assert sheet(venue)["pools"][1]["current"] == 5
    assert raised or {flag["cause"] for flag in venue.records("flag")} == {"restored"}


def test_a_hit_from_a_storytellers_character_stands_without_that_phone(venue):
    band = venue.backed_up(Band)
    keeper, joram = band.keeper.character, band.joram.character
    roll = Roll(keeper, joram, "attack").do(band.head, rolled(keeper, 2))
    roll.do(band.joram, rolled(joram, 0)).do(band.head, move("close", None))
    roll.do(band.joram, move("absorb", joram, stress=2, conditions=[], out=False))
    go_on_with(venue, band.joram)
    [record] = venue.records("roll")
    assert (record["state"], record["outcome"]["shifts"]) == ("settled", 2)
    assert [pool["current"] for pool in sheet(venue, "Joram Reed")["pools"]] == [3, 1, 3]


@on_either_machine
def test_faces_come_back_but_for_the_portrait_of_a_player_who_was_erased(venue, onto):
    table = venue.backed_up(Table)
    lucia, soren = table.lucia.character, table.soren.character
    venue.at_the_desk(type="faces.shown", showing={"portraits": True})
    for character in (lucia, soren):
        venue.at_the_desk(type="portrait.saved", character=character, whose="own", image=PIXEL)
    table.head.phone.sync()
    erase_lucias_player(venue, table)
    venue.comes_back_the_same(table.lucia, table.head, table.storyteller, onto=onto)
    shown = {id for (_, id, _), one in venue.game().items() if PIXEL in str(one)}
    assert shown == {soren, f"{soren} own"}
    assert str(sql(venue.app, "SELECT * FROM event_words")).count(PIXEL) == 1
