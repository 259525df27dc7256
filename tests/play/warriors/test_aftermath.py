"""What rolls leave behind, and how it is put right."""

import pytest

from tests.play.test_mending import rule
from tests.support.tables import new_id
from tests.support.warriors import (
    JORAM,
    TAMAR,
    Roll,
    framed,
    invoked,
    move,
    pieces,
    rolled,
    tracks,
)


def contest(table, cast, shifts, action="attack", **terms):
    tamar, joram, t, j = cast
    roll = Roll(t, j, action, **terms).do(tamar, rolled(t, shifts)).do(joram, rolled(j, 0))
    return roll.do(table.head, move("close", None))


def absorbed(by, stress=0, *conditions, out=False):
    return move("absorb", by, stress=stress, conditions=list(conditions), out=out)


def entries(table):
    [scene] = pieces(table.head, "scene")
    return [(one["name"], one["owner"], one["holder"], one["free"]) for one in scene["aspects"]]


@pytest.mark.parametrize("first", ["storyteller", "player"])
def test_clearing_one_condition_leaves_another_that_was_taken_meanwhile(table, cast, first):
    _, joram, _, j = cast
    hurt = {"character": j, "name": "Hurt (Mild)"}
    for _ in range(2):
        table.head.do("warriors.conditioned", **hurt, gone=False)
    assert tracks(joram) == (3, 3, 3, "Hurt (Mild)")
    roll = contest(table, cast, 3)
    steps = [
        lambda: table.head.do("warriors.conditioned", **hurt, gone=True),
        lambda: roll.do(joram, absorbed(j, 0, "Maimed (Severe)")),
    ]
    for step in steps if first == "storyteller" else reversed(steps):
        step()
    assert tracks(joram) == (3, 3, 3, "Maimed (Severe)")


def test_being_taken_out_is_on_the_sheet_until_a_ruling_or_the_end_of_the_scene(table, cast):
    _, joram, t, j = cast
    scene = framed(table, t, j)
    roll = contest(table, cast, 4, scene=scene).do(joram, absorbed(j, 3, out=True))
    assert tracks(joram) == (3, 0, 3, "Taken out")
    rule(table.head, roll.id, "overturn")
    assert tracks(joram) == (3, 3, 3)
    rule(table.head, roll.id, "uphold")
    assert tracks(joram) == (3, 0, 3, "Taken out")
    table.head.do("warriors.ended", scene=scene)
    assert tracks(joram) == (3, 3, 3)


@pytest.mark.parametrize(("action", "shifts"), [("create-advantage", 1), ("attack", 0)])
def test_a_free_invoke_is_an_allys_to_use_and_not_its_victims(table, cast, action, shifts):
    _, joram, _, j = cast
    keeper, k = table.keeper, table.keeper.character
    contest(table, cast, shifts, action)
    [won] = pieces(joram, "scene")[0]["aspects"]
    his = invoked(j, won["name"], source=won["id"])
    roll = Roll(j)
    roll.send(joram, rolled(j, 0), his)
    told = f"{JORAM} used a free invoke of '{won['name']}' for the one whom it was won against."
    assert table.head.flags() == [told]
    roll.do(joram, move("retract", j, invoke=his["id"]))
    Roll(k).do(keeper, rolled(k, 0), invoked(k, won["name"], source=won["id"]))


def test_an_advantage_on_a_known_aspect_adds_invokes_and_does_not_put_it_on_the_foe(table, cast):
    _, _, t, j = cast
    scene = framed(table, t, j)
    roll = contest(table, cast, 3, "create-advantage", aim="thick fog", known=True, scene=scene)
    assert entries(table) == [("Thick Fog", None, None, 1), ("Thick Fog", None, t, 2)]
    rule(table.head, roll.id, "overturn")
    assert entries(table) == [("Thick Fog", None, None, 1)]


def test_an_aspect_of_the_same_name_on_someone_else_is_another_aspect(table, cast):
    _, _, t, j = cast
    scene = framed(table, t, j)
    hers = {"id": new_id(), "name": "Off Balance", "owner": t}
    table.head.do("warriors.placed", scene=scene, aspect=hers)
    contest(table, cast, 1, "create-advantage", known=True, scene=scene)
    assert entries(table)[1:] == [("Off Balance", t, None, 0), ("Off Balance", j, t, 1)]


def test_an_ally_who_takes_the_hit_has_the_roll_and_can_dispute_it(table, cast):
    tamar, joram, t, j = cast
    keeper, k = table.keeper, table.keeper.character
    roll = Roll(t, j, "attack").do(tamar, rolled(t, 2)).do(joram, move("ally", j, ally=k))
    assert keeper.send("roll.disputed", roll=roll.id, character=k)["code"] == "forbidden"
    roll.do(keeper, rolled(k, 0)).do(table.head, move("close", None)).do(keeper, absorbed(k, 2))
    keeper.do("roll.disputed", roll=roll.id, character=k)
    assert [call["id"] for call in keeper.all("call")] == [roll.id]
    rule(table.head, roll.id, "overturn")
    record = roll.seen_by(keeper)
    assert (record["stand_in"], record["rulings"][0]["decision"]) == (k, "overturn")
    assert [one["in_force"] for one in record["consequences"]] == [False]
    assert (record["actor"]["traits"], tracks(keeper), keeper.all("call")) == (None, (1, 3, 3), [])


def test_a_trade_can_be_taken_back_by_its_maker_while_the_roll_is_open(table, cast):
    tamar, joram, t, j = cast
    trade = move("trade", t)
    roll = Roll(t, j, "attack").do(tamar, rolled(t, 3)).do(joram, rolled(j, 0)).do(tamar, trade)
    assert roll.send(joram, move("retract", j, invoke=trade["id"]))["code"] == "forbidden"
    roll.do(tamar, move("retract", t, invoke=trade["id"])).do(table.head, move("close", None))
    roll.do(joram, absorbed(j, 3))
    assert entries(table) == []


@pytest.mark.parametrize("absorbs", ["before", "after"])
def test_a_corrected_failure_undoes_what_the_first_choice_did(table, cast, absorbs):
    tamar, _, t, j = cast
    first, second = (
        move("failure", t, forms=["cost", "hit"]),
        move("failure", None, forms=["simple"]),
    )
    roll, hit = contest(table, cast, -2, "create-advantage"), absorbed(t, 1, "Hurt (Mild)")
    roll.do(tamar, first, *([hit] if absorbs == "before" else []))
    assert entries(table) == [("Off Balance", j, j, 1)]
    assert roll.send(tamar, move("retract", t, invoke=first["id"]))["code"] == "forbidden"
    roll.do(table.head, move("retract", None, invoke=first["id"]), second).do(tamar, hit)
    assert (entries(table), tracks(tamar)) == ([], (3, 3, 3))
    assert roll.seen_by(tamar)["outcome"]["shifts"] == -2

    third = move("failure", None, forms=["hit"])
    roll.do(table.head, move("retract", None, invoke=second["id"]), third)
    assert (entries(table), tracks(tamar)) == ([], (3, 2, 3, "Hurt (Mild)"))
    rule(table.head, roll.id, "reroll")
    assert tracks(tamar) == (3, 3, 3)


def test_a_corrected_failure_leaves_a_condition_that_it_did_not_cause(table, cast):
    tamar, _, t, _ = cast
    table.head.do("warriors.conditioned", character=t, name="Taken out", gone=False)
    first = move("failure", t, forms=["hit"])
    roll = contest(table, cast, -2).do(tamar, first, absorbed(t, 1, out=True))
    roll.do(table.head, move("retract", None, invoke=first["id"]))
    assert tracks(tamar) == (3, 3, 3, "Taken out")


def test_a_second_choice_of_failure_that_corrects_nothing_changes_nothing(table, cast):
    tamar, _, t, j = cast
    roll = contest(table, cast, -1, "create-advantage")
    roll.send(tamar, move("failure", t, forms=["simple", "cost"]))
    roll.do(table.head, move("failure", None, forms=["simple"]))
    assert entries(table) == [("Off Balance", j, j, 1)]
    assert table.head.flags() == [f"{TAMAR} chose both a simple failure and a success at a cost."]


def test_grace_is_raised_above_the_refresh_and_stress_stops_at_its_size(table, cast):
    tamar, _, t, _ = cast
    for track, by in (("grace", 2), ("stress", -1), ("stress", 2)):
        tamar.do("warriors.tracked", character=t, track=track, by=by)
    assert (tracks(tamar), table.head.flags()) == ((5, 3, 3), [])


@pytest.mark.parametrize(
    "asked",
    [
        {"request": {"skill": "faith", "difficulty": 2}},
        {"attempt": {"trait": "faith", "situational": 2}},
    ],
)
@pytest.mark.parametrize(
    ("skill", "rating", "difficulty", "flagged"),
    [("Faith", 2, 2, False), ("Combat", 3, 2, True), ("Faith", 2, 0, True)],
)
def test_a_roll_is_held_against_its_request(table, cast, asked, skill, rating, difficulty, flagged):
    tamar, _, t, _ = cast
    ask = new_id()
    table.head.do("ask.made", ask=ask, characters=[t], **asked)
    fields = Roll(t, difficulty=difficulty).fields(tamar, rolled(t, 0, skill, rating))
    tamar.send("warriors.played", **fields, ask=ask)
    told = f"{TAMAR} was asked for faith against 2, and rolled {skill} against {difficulty}."
    assert table.head.flags() == [told] * flagged
