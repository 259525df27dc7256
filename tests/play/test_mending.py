"""A ruling mends what a roll did, once, in all three systems."""

import pytest

from tests.support.chases import BRACK, HANGAR, JUNO, KESTREL, MARKET, QUAY, SCENE, Chase
from tests.support.tables import die, new_id
from tests.support.warriors import Band, Roll, framed, invoked, move, pieces, rolled, tracks


def ruling(caller, roll, decision, *mends, **more):
    """The fields of a ruling, made in knowledge of every earlier one."""
    record = next((one for one in caller.all("roll") if one["id"] == roll), None)
    known = record["rivals"] or record["rulings"] if record else []
    after = known[-1]["id"] if known else None
    return {"roll": roll, "decision": decision, "after": after, "mends": list(mends)} | more


def rule(caller, *given, **more):
    caller.do("roll.ruled", **ruling(caller, *given, **more))


def mend(id, in_force, anyway=False):
    return {"id": id, "in_force": in_force, "anyway": anyway}


@pytest.fixture
def command(table):
    """A roll of a power that has cost Lucía 1 Blood."""
    roll = table.lucia.challenge(table.soren, die(9), power="dominate")
    table.soren.answer(roll, die(1))
    return roll


def test_an_overturn_leaves_a_cost_spent_unless_it_is_ticked_and_a_reroll_returns_it(
    table, command
):
    spent, sam = table.lucia.pool("Blood"), table.storyteller
    for decision, mends, returned in [
        ("overturn", [], 0),
        ("overturn", [mend("cost", False)], 1),
        ("uphold", [], 0),
        ("reroll", [], 1),
        ("defer", [], 1),
    ]:
        rule(sam, command, decision, *mends)
        assert table.lucia.pool("Blood") == spent + returned, decision


def test_two_storytellers_who_order_the_same_reroll_return_the_cost_once(table, command):
    spent, fields = table.lucia.pool("Blood"), ruling(table.head, command, "reroll")
    for caller in (table.storyteller, table.head):
        caller.do("roll.ruled", **fields)
    assert table.lucia.pool("Blood") == spent + 1


def test_a_cost_returns_to_a_pool_that_has_been_renamed(table, command):
    spent, renamed = table.lucia.pool("Blood"), [{"group": "pools", "old": "Blood", "new": "Vitae"}]
    table.head.do("sheet.edited", character=table.lucia.character, edit={"renamed": renamed})
    rule(table.head, command, "reroll")
    assert table.lucia.pool("Vitae") == spent + 1


def test_a_ruling_from_a_released_phone_mends_nothing(table, command):
    spent = table.lucia.pool("Blood")
    table.storyteller.do("roll.ruled", roll=command, decision="reroll")
    assert table.lucia.pool("Blood") == spent


def test_a_refund_into_a_pool_that_was_refilled_is_not_made_unasked(table, command):
    lucia = table.lucia
    full = next(pool.max for pool in lucia.sheet().pools if pool.name == "Blood")
    lucia.do("pool.changed", character=lucia.character, pool="Blood", by=full - lucia.pool("Blood"))
    assert (
        table.head.send("roll.ruled", **ruling(table.head, command, "reroll"))["status"]
        == "flagged"
    )
    assert lucia.pool("Blood") == full


@pytest.mark.parametrize("each", [False, True], ids=["one-draw", "a-draw-each"])
@pytest.mark.parametrize("early", [False, True], ids=["ruled-after", "from-a-receipt"])
@pytest.mark.parametrize("which", [0, 1])
def test_a_reroll_against_any_of_several_targets_returns_their_one_cost(table, which, early, each):
    table.head.do("rules.changed", change={"roll_for_each": each})
    lucia, targets, rolls = table.lucia, (table.soren, table.thorne), (new_id(), new_id())
    before = lucia.pool("Blood")
    if early:
        rule(table.head, rolls[which], "reroll", receipt=lucia.character)
    first, second = (
        {"roll": id, "target": one.character} for id, one in zip(rolls, targets, strict=True)
    )
    terms = {"rules": lucia.game["rules_digest"], "attempt": {"power": "dominate"}}
    lucia.do("challenge.opened", character=lucia.character, also=[second], **first, **terms)
    for roll in rolls if each else rolls[:1]:
        lucia.do("challenge.drawn", roll=roll, sheet=lucia.digest(), part=die(9))
    for roll, target in zip(rolls, targets, strict=True):
        target.answer(roll, die(1))
    if not early:
        assert lucia.pool("Blood") == before - 1
        rule(table.head, rolls[which], "reroll")
    assert lucia.pool("Blood") == before
    rule(table.head, rolls[which], "uphold")
    assert lucia.pool("Blood") == before - 1


@pytest.fixture
def chase(app):
    return Chase(app).laid()


def moved(chase, *cells, name=JUNO, **bid):
    fields = chase.move(name, *cells, **bid)
    chase.fm.do("covenant.bid", **fields)
    return fields["roll"]


def place(chase, name=JUNO):
    return chase.figure(name)["area"], chase.discipline(name)


@pytest.mark.parametrize(("heads", "area"), [("uphold", MARKET), ("overturn", QUAY)])
@pytest.mark.parametrize("first", ["uphold", "overturn"])
def test_clashing_rulings_end_as_the_head_decides(chase, first, heads, area):
    roll, north, south = moved(chase, MARKET), *(chase.seat(role="storyteller") for _ in "ns")
    second = ruling(south, roll, "uphold" if first == "overturn" else "overturn")
    rule(north, roll, first)
    south.do("roll.ruled", **second)
    assert place(chase) == (MARKET if first == "uphold" else QUAY, 389)
    rule(chase.fm, roll, heads)
    assert place(chase) == (area, 389)


def test_taking_a_move_back_restores_velocity_and_a_hiding_place_under_any_house_rule(chase):
    chase.set(JUNO, hidden=True, mode="vehicle")
    before, roll = chase.figure(JUNO), moved(chase, MARKET, mode="vehicle")
    house = chase.fm.game["rules"]["house"] | {"cost_lasts": "chapter"}
    chase.fm.do("rules.changed", change={"system": "covenant", "house": house})
    rule(chase.fm, roll, "reroll", again=False)
    assert (chase.figure(JUNO), chase.discipline(JUNO)) == (before, 400)


def test_velocity_is_taken_back_in_the_next_round_too(chase):
    chase.set(JUNO, mode="vehicle")
    roll = moved(chase, MARKET, mode="vehicle")
    chase.fm.do("covenant.round", scene=SCENE["id"], round=2)
    chase.set(JUNO, waived=True)
    assert chase.figure(JUNO)["went_before"] == 1
    rule(chase.fm, roll, "overturn")
    assert [chase.figure(JUNO)[key] for key in ("area", "went", "went_before")] == [QUAY, 0, 0]


def test_a_move_that_later_moves_have_built_on_is_undone_only_when_asked(chase):
    roll = moved(chase, MARKET)
    moved(chase, HANGAR), moved(chase, MARKET)
    chase.fm.send("roll.ruled", **ruling(chase.fm, roll, "overturn", mend("rolled:area", False)))
    assert place(chase)[0] == MARKET
    assert any("later play has built on it" in text for text in chase.fm.flags())
    rule(chase.fm, roll, "overturn", mend("rolled:area", False, anyway=True))
    assert place(chase)[0] == QUAY
    assert not any("built on" in text for text in chase.fm.flags())


def test_a_scene_that_has_ended_returns_nothing_from_the_next(chase):
    roll = moved(chase, MARKET)
    chase.fm.do("covenant.ended", scene=SCENE["id"], period="scene")
    chase.fm.do("covenant.laid", scene=SCENE | {"id": "next-scene"})
    chase.set(JUNO, area=QUAY)
    moved(chase, MARKET)
    before = place(chase)
    rule(chase.fm, roll, "reroll")
    assert place(chase) == before


def test_a_ruling_from_a_receipt_governs_the_bid_when_it_arrives(chase):
    swim = chase.bid(JUNO, "swim", amount=5, tier="easy")
    rule(chase.fm, swim["roll"], "overturn", receipt=chase.ids[JUNO])
    chase.juno.do("covenant.bid", **swim)
    assert [chase.figure(JUNO)[key] for key in ("drowning", "done")] == [False, 1]


def test_a_bearer_does_not_learn_what_became_of_a_passenger(chase):
    chase.set(BRACK, area=QUAY, foe=False)
    load = {"size": 6, "bearer": 5}
    terms = {"passenger": chase.ids[BRACK]}
    roll = moved(chase, MARKET, name=JUNO, stunts=["drag"], load=load, terms=terms)
    rule(chase.fm, roll, "overturn", mend("rolled:passenger", False))
    assert [place(chase, name)[0] for name in (JUNO, BRACK, KESTREL)] == [QUAY] * 3
    record = chase.juno.get("roll", roll)
    assert "passenger" not in str([record["consequences"], record["rulings"]])


@pytest.fixture
def band(app):
    return Band(app)


def attack(band, shifts, scene="at-large"):
    t, j = band.tamar.character, band.joram.character
    roll = Roll(t, j, "attack", scene=scene).do(band.tamar, rolled(t, shifts))
    roll.do(band.joram, rolled(j, 0), move("pass", j, seen=2))
    return roll.do(band.tamar, move("pass", t, seen=2))


def absorbing(caller, stress, *conditions):
    return move("absorb", caller.character, stress=stress, conditions=list(conditions), out=False)


@pytest.mark.parametrize("absorbed_first", [True, False])
def test_an_overturned_hit_leaves_no_mark_whenever_it_was_absorbed(band, absorbed_first):
    before, roll = tracks(band.joram), attack(band, 4)
    steps = [
        lambda: roll.do(band.joram, absorbing(band.joram, 2, "Wounded (Moderate)")),
        lambda: rule(band.head, roll.id, "overturn"),
    ]
    for step in steps if absorbed_first else reversed(steps):
        step()
    assert tracks(band.joram) == before
    rule(band.head, roll.id, "uphold")
    assert tracks(band.joram) == (before[0], before[1] - 2, before[2], "Wounded (Moderate)")


def test_an_overturned_miss_moves_the_hit_from_the_attacker_to_the_defender(band):
    hers, his, roll = tracks(band.tamar), tracks(band.joram), attack(band, -2)
    failure = move("failure", band.tamar.character, forms=["hit"])
    roll.do(band.tamar, failure, absorbing(band.tamar, 2))
    rule(band.head, roll.id, "overturn")
    roll.do(band.joram, absorbing(band.joram, 1))
    assert (tracks(band.tamar), tracks(band.joram)[1]) == (hers, his[1] - 1)


def test_an_advantage_whose_free_invoke_was_spent_is_not_removed_unasked(band):
    t = band.tamar.character
    scene = framed(band, t, free=0)
    roll = Roll(t, None, "create-advantage", scene=scene)
    roll.do(band.tamar, rolled(t, 3), move("pass", t, seen=1))
    free = invoked(t, "Off Balance", source=f"{roll.id[:7]}a")
    Roll(t, scene=scene).do(band.tamar, rolled(t, 0), free)

    def aspects():
        [held] = [one for one in pieces(band.head, "scene") if one["id"] == scene]
        return [aspect["name"] for aspect in held["aspects"]]

    band.head.send("roll.ruled", **ruling(band.head, roll.id, "overturn"))
    assert aspects() == ["Thick Fog", "Off Balance"]
    rule(band.head, roll.id, "overturn", mend("rolled:aspect", False, anyway=True))
    assert aspects() == ["Thick Fog"]


def test_a_mend_of_something_that_the_roll_never_did_changes_nothing(band):
    before, roll = tracks(band.joram), attack(band, 1)
    rule(band.head, roll.id, "overturn", mend(new_id(), True, anyway=True))
    assert tracks(band.joram) == before
