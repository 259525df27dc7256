"""Finding and trying props."""

import pytest

from fieldapp.play.events.roles import console
from fieldapp.play.rolls.tries import found_by
from tests.support.chases import JUNO, Chase
from tests.support.items import Gift, made
from tests.support.props import BOX, card_of, carried, find_of, learned, scan, unsealed, written
from tests.support.tables import LUCIA, SOREN, THORNE, new_id
from tests.support.warriors import Band, Roll, move, rolled

FAILURE, SUCCESS, GREAT = BOX["failure"], BOX["success"], BOX["great_success"]


def fields(caller, ask, face, **attempt):
    """With a die of 1 it fails, with 4 it is one success, and with 10 it is three."""
    attempt = {"trait": "Presence", "also": ["Dominate"], "situational": -1} | attempt
    return caller.solo(face, **attempt) | {"ask": ask}


def tries(caller, prop, face, status="applied", **attempt):
    roll = fields(caller, scan(caller, prop), face, **attempt)
    assert caller.send("roll.made", **roll)["status"] == status
    return roll["roll"]


@pytest.fixture
def table(table):
    traits = [{"name": "Presence", "rating": 4}, {"name": "Dominate", "rating": 3}]
    for one in (table.lucia, table.soren, table.thorne):
        table.head.do("sheet.edited", character=one.character, edit={"traits": traits})
    return table


def rule(table, roll, decision):
    rulings = table.head.get("roll", roll)["rulings"]
    after = rulings[-1]["id"] if rulings else None
    table.head.do("roll.ruled", roll=roll, decision=decision, mends=[], after=after)


@pytest.mark.parametrize(
    ("face", "tiers"), [(3, [FAILURE]), (4, [SUCCESS]), (9, [SUCCESS]), (10, [SUCCESS, GREAT])]
)
def test_a_result_reveals_its_tier(table, face, tiers):
    box = written(table)
    tries(table.lucia, box, face)
    assert learned(table.lucia, box) == tiers


@pytest.mark.parametrize(("dice", "tiers"), [(0, [FAILURE]), (1, [SUCCESS]), (4, [SUCCESS, GREAT])])
def test_in_warriors_the_attempt_is_used_by_the_dice_and_the_tier_waits_for_the_result(
    app, dice, tiers
):
    band = Band(app)
    box, tamar, who = written(band, attempts=1), band.tamar, band.tamar.character
    roll = Roll(who, difficulty=1)
    first = roll.fields(tamar, rolled(who, dice, "Presence"))
    tamar.do("warriors.played", **first, ask=scan(tamar, box))
    assert [one["id"] for one in roll.seen_by(tamar)["consequences"]] == ["attempt"]
    roll.do(tamar, move("pass", who, seen=1))
    assert learned(tamar, box) == tiers


@pytest.mark.parametrize(
    ("amount", "tiers"), [(1, [FAILURE]), (3, [SUCCESS]), (4, [SUCCESS, GREAT])]
)
def test_in_covenant_a_try_is_a_bid_that_costs_discipline(app, amount, tiers):
    chase = Chase(app)
    box = written(chase)
    bid = chase.bid(JUNO, "free", amount, difficulty=1)
    chase.juno.do("covenant.bid", **bid, ask=scan(chase.juno, box))
    assert learned(chase.juno, box) == tiers
    assert chase.discipline(JUNO) == 400 - amount


def test_rulings_reveal_hide_give_and_take_back(table):
    box, lucia = written(table, gives="Black Ring", attempts=1), table.lucia
    roll = tries(lucia, box, 1)
    rule(table, roll, "overturn")
    assert (learned(lucia, box), carried(lucia)) == ([SUCCESS], ["Black Ring"])
    assert unsealed(table.soren, box)["gone"]
    rule(table, roll, "uphold")
    assert (learned(lucia, box), carried(lucia)) == ([FAILURE], [])
    assert not unsealed(table.soren, box)["gone"]
    rule(table, roll, "reroll")
    tries(lucia, box, 4)
    assert (learned(lucia, box), carried(lucia)) == ([SUCCESS], ["Black Ring"])
    assert table.head.flags() == []


def test_the_first_success_to_arrive_gets_the_item(table):
    box = written(table, gives="Black Ring")
    offline = fields(table.soren, scan(table.soren, box), 4)
    tries(table.lucia, box, 4)
    tries(table.lucia, box, 4)
    assert table.soren.send("roll.made", **offline)["status"] == "flagged"
    # His phone knew that it had gone, so there is nothing for a storyteller to settle.
    tries(table.thorne, box, 4)
    assert learned(table.thorne, box) == [SUCCESS, "Black Ring"]
    assert [carried(one) for one in (table.lucia, table.soren, table.thorne)] == [
        ["Black Ring"],
        [],
        [],
    ]
    assert len(table.head.flags()) == 1


def test_a_prop_gives_its_item_as_that_now_is_and_two_props_give_one_each(table):
    box, chest = (written(table, name=name, gives="Coin") for name in ("Box", "Chest"))
    coin = box["prize"] | {"name": "Old Coin", "text": "Worn smooth."}
    table.head.do("item.saved", item=coin)
    written(table, box["id"], name="Box", gives="Coin", text="Changed.")
    assert unsealed(table.lucia, box)["prize"] == coin
    tries(table.lucia, box, 4)
    tries(table.soren, chest, 4)
    assert carried(table.lucia) == carried(table.soren) == ["Old Coin"]
    assert [item["spare"] for item in table.head.all("item")] == [0]


def test_a_changed_text_keeps_the_card_and_what_was_learned(table):
    box, lucia = written(table), table.lucia
    offline = fields(lucia, scan(lucia, box), 4)
    changed = written(table, box["id"], text="It stands open.", success="Dust.", difficulty=5)
    lucia.do("roll.made", **offline)
    assert changed["code"] == box["code"]
    assert (find_of(lucia, box)["text"], learned(lucia, box)) == (BOX["text"], [SUCCESS])
    tries(lucia, box, 8, situational=-5)
    assert find_of(lucia, box)["text"] == "It stands open."
    assert learned(lucia, box) == [SUCCESS, "Dust."]


def test_a_try_is_at_the_prop_that_the_phone_has_and_not_the_one_that_it_scanned(table):
    box, lucia, soren = written(table), table.lucia, table.soren
    early = [scan(caller, box).removesuffix(box["version"]) for caller in (lucia, soren)]
    written(table, box["id"], text="It stands ajar.", success="A glint.", gives="Black Ring")
    for caller, ask in zip((lucia, soren), early, strict=True):
        caller.do("roll.made", **fields(caller, ask + unsealed(caller, box)["version"], 4))
    assert (learned(lucia, box), carried(lucia)) == (["A glint."], ["Black Ring"])
    assert (learned(soren, box), table.head.flags()) == (["A glint.", "Black Ring"], [])
    assert find_of(soren, box)["text"] == "It stands ajar."


def test_props_go_on_giving_and_requiring_an_item_that_is_renamed(table):
    as_imported = {"name": "Door", "requires": [{"kind": "item", "item": "key"}]}
    box, door = written(table, gives="Key"), written(table, **as_imported)
    table.head.do("item.saved", item=box["prize"] | {"name": "Bone Key"})
    assert table.head.get("prop", box["id"])["details"]["gives"] == "Bone Key"
    tries(table.lucia, box, 4)
    tries(table.lucia, door, 4)
    written(table, door["id"], **as_imported, text="Changed.")
    tries(table.lucia, door, 4)


def test_a_grant_follows_a_prop_that_is_renamed(table):
    keys = {"name": "Keys", "text": "Doorway, Cellar: door x2 (rusty)\nDoor; The Door"}
    table.head.do("sheet.edited", character=table.lucia.character, edit={"fields": [keys]})
    door = written(table, name="Door", requires=[{"kind": "granted"}])
    door = written(table, door["id"], **door["details"] | {"name": r"Door, \1 Old"})
    [*_, field] = table.lucia.get("character", table.lucia.character)["sheet"]["fields"]
    assert field["text"] == "Doorway, Cellar: Door, \\1 Old x2 (rusty)\nDoor, \\1 Old; The Door"
    tries(table.lucia, door, 4)


def test_an_item_that_was_removed_does_not_come_back_when_its_prop_is_reworded(table):
    box = written(table, gives="Key")
    table.head.do("item.removed", item=box["prize"]["id"])
    written(table, box["id"], **table.head.get("prop", box["id"])["details"] | {"text": "Bare."})
    assert table.head.all("item") == []


def test_an_item_given_by_code_meets_a_requirement_before_its_giver_has_signal(table):
    door = written(table, requires=[{"kind": "item", "item": "Black Ring"}])
    Gift(table.lucia, table.soren, made(table, table.lucia.character)).accept()
    tries(table.soren, door, 4)


def test_a_prop_stays_switched_off_when_it_is_saved_again(table):
    box = written(table)
    table.head.do("prop.switched", prop=box["id"], on=False)
    written(table, box["id"], text="Changed.")
    assert not unsealed(table.lucia, box)["on"]
    tries(table.lucia, box, 4, "flagged")
    assert table.head.flags() == [f"{LUCIA} tried Iron Box, which had been switched off."]


@pytest.mark.parametrize(
    ("details", "attempt", "said"),
    [
        ({"requires": [{"kind": "trait", "trait": "Occult", "rating": 9}]}, {}, "what it requires"),
        ({"requires": [{"kind": "item", "item": "Key"}]}, {}, "what it requires"),
        ({}, {"situational": 5}, "another roll"),
        ({}, {"also": []}, "another roll"),
    ],
)
def test_a_try_that_a_phone_should_have_refused_is_flagged(table, details, attempt, said):
    tries(table.lucia, written(table, **details), 4, "flagged", **attempt)
    [flag] = table.head.flags()
    assert said in flag


def test_attempts_are_counted_for_each_character_and_an_item_meets_a_requirement(table):
    box = written(table, attempts=2, gives="Key")
    door = written(table, name="Door", requires=[{"kind": "item", "item": "key"}])
    for caller, face in ((table.lucia, 1), (table.soren, 1), (table.lucia, 4)):
        tries(caller, box, face)
    tries(table.lucia, door, 4)
    tries(table.lucia, box, 1, "flagged")
    assert table.head.flags() == [f"{LUCIA} tried Iron Box with no attempts left."]


def test_nothing_is_found_with_the_wrong_code_or_tried_from_anothers_find(table):
    box, soren = written(table), table.soren
    wrong = card_of(box) | {"code": "BÇDF"}
    assert soren.send("prop.found", character=soren.character, **wrong)["code"] == "forbidden"
    roll = fields(soren, scan(table.lucia, box), 10)
    soren.do("roll.made", **roll)
    assert soren.get("roll", roll["roll"])["consequences"] == soren.all("find") == []


def test_storytellers_see_who_found_what(table):
    box, letter = written(table), written(table, name="Letter")
    tries(table.lucia, box, 10)
    tries(table.lucia, box, 1)
    tries(table.soren, box, 1)
    scan(table.thorne, letter)
    with table.app.app_context():
        found = found_by(console(table.id))
    assert dict(found[box["id"]]) == {LUCIA: "great_success", SOREN: "failure"}
    assert found[letter["id"]] == [(THORNE, None)]


def test_a_game_has_a_limited_number_of_props(table, monkeypatch):
    monkeypatch.setattr("fieldapp.limits.PROPS", 1)
    box = written(table)
    assert table.head.send("prop.saved", prop=new_id(), details=BOX)["code"] == "too-large"
    written(table, box["id"], text="It can still be changed.")
