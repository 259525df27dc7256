"""Each power of the sample chronicle, by every route, against figures worked out by hand."""

import pytest

from tests.support.chronicle import (
    HOUSE_RULES,
    NO_DRAW,
    REFUSE,
    ROUTES,
    Challenge,
    alone,
    state_of,
    together,
)
from tests.support.tables import RELENT, die

by_every_route = pytest.mark.parametrize("route", ROUTES)


def pools(blood, willpower, health, **conditions):
    return {"Blood": blood, "Willpower": willpower, "Health": health, **conditions}


def totals(chronicle, roll):
    outcome = chronicle.head.get("roll", roll)["outcome"]
    return [outcome[side]["total"] for side in ("actor", "defender") if outcome[side]]


def retest(caller, roll, side, face):
    redraw = {"draw": die(face)["draw"]}
    return caller.send("challenge.retested", roll=roll, side=side, redraw=redraw, seen=None)


@by_every_route
def test_each_power_does_what_it_says_and_a_ruling_undoes_it(chronicle, route):
    ysolde, bram, odile = chronicle.ysolde, chronicle.bram, chronicle.odile
    alone(bram, "Surge")
    assert state_of(bram) == pools(4, 5, 5, Surging=2)

    # 6 + Strength 4 + Brawl 4 + Surging 2 is three successes, against 8 + Dexterity 2.
    strike = Challenge(bram, "Strike", ysolde, die(6), die(8)).by(route)
    assert (totals(chronicle, strike), state_of(ysolde)) == ([16, 10], pools(7, 6, 4))
    alone(ysolde, "Mend")
    assert state_of(ysolde) == pools(6, 6, 5)

    # 8 + Presence 4 + Dominate 3, less their Resolve 3, is one success, against 4 + Wits 5.
    mesmerise = Challenge(ysolde, "Mesmerise", odile, die(8), die(4)).by(route)
    assert (totals(chronicle, mesmerise), ysolde.pool("Blood")) == ([12, 9], 5)
    [condition] = odile.get("character", odile.character)["effects"]
    assert (condition["name"], condition["by"], condition["lasts"]) == ("Mesmerised", -2, 10)
    assert condition["text"].startswith("They carry out one spoken order")

    # 7 + Wits 5 + Auspex 2, less 2 for Mesmerised and 2 for his Composure.
    aura = Challenge(odile, "Read Aura", bram, die(7), None).by(route)
    assert totals(chronicle, aura) == [10]

    # 9 + Presence 2 + Dominate 1 and 6 + Resolve 2 + Composure 2 are a success each.
    command = Challenge(odile, "Command", bram, die(9), die(6)).by(route)
    assert (totals(chronicle, command), odile.pool("Blood")) == ([12, 10], 8)
    assert state_of(bram) == pools(4, 5, 5, Surging=2)

    # 3 + 10 is two successes.
    feed = Challenge(bram, "Feed", odile, die(3), RELENT, Blood=2).by(route)
    assert (bram.pool("Blood"), odile.pool("Blood")) == (6, 6)

    for roll in (feed, command, mesmerise):
        chronicle.overturn(roll)
    assert state_of(bram) == pools(4, 5, 5, Surging=2, Commanded=0)
    assert (state_of(odile), state_of(ysolde)) == (pools(8, 5, 7), pools(5, 6, 5))
    assert chronicle.head.flags() == []


@by_every_route
def test_feeding_takes_no_more_than_the_target_has(chronicle, route):
    ysolde, bram = chronicle.ysolde, chronicle.bram
    ysolde.do("pool.changed", character=ysolde.character, pool="Blood", by=-6)
    roll = Challenge(bram, "Feed", ysolde, die(9), RELENT, Blood=1).by(route)
    assert (totals(chronicle, roll), ysolde.pool("Blood"), bram.pool("Blood")) == ([17], 0, 7)
    assert chronicle.head.flags() == []


@by_every_route
def test_a_power_with_no_roll_needs_its_targets_consent(chronicle, route):
    chronicle.add_powers("Name,Cost,Target gets\nHeal,1 Blood,+3 Health\n")
    ysolde, bram = chronicle.ysolde, chronicle.bram
    Challenge(ysolde, "Heal", bram, NO_DRAW, REFUSE).by(route)
    assert bram.pool("Health") == 5
    Challenge(ysolde, "Heal", bram, NO_DRAW, NO_DRAW).by(route)
    assert (bram.pool("Health"), ysolde.pool("Blood"), chronicle.head.flags()) == (7, 5, [])


@pytest.mark.parametrize("route", ROUTES[:3])
@pytest.mark.parametrize("for_each", [False, True])
def test_several_targets_each_get_their_own_results_for_one_cost_and_use(
    chronicle, route, for_each
):
    chronicle.head.do("rules.changed", change={"roll_for_each": for_each})
    chronicle.add_powers(
        "Name,Adds,Cost,Target gets,User gets,Uses\n"
        "Sap,Strength + Brawl,3 Blood,-1 Blood per success; Faint,+1 Blood per success,1 a night\n"
    )
    ysolde, bram, odile = cast = chronicle.ysolde, chronicle.bram, chronicle.odile
    ysolde.do("pool.changed", character=ysolde.character, pool="Blood", by=-6)

    def blood():
        return [(one.pool("Blood"), "Faint" in state_of(one)) for one in cast]

    assert blood() == [(1, False), (6, False), (9, False)]
    # 5 + 8 is two successes, and Ysolde has only 1 Blood.
    attempts = [
        Challenge(bram, "Sap", target, die(5), RELENT, Blood=taken)
        for target, taken in ((ysolde, 1), (odile, 2))
    ]
    rolls = together(attempts, route)
    assert blood() == [(0, True), (6 - 3 + 1 + 2, False), (7, True)]
    assert [len(one["piece"]["used"]) for one in bram.all("piece")] == [1]
    assert [one["id"] for one in odile.all("roll")] == rolls[1:]
    chronicle.overturn(rolls[1])
    assert (blood(), chronicle.head.flags()) == ([(0, True), (4, False), (9, False)], [])


def test_a_power_that_its_user_lacks_is_flagged_until_it_is_granted(chronicle):
    head, bram, odile = chronicle.head, chronicle.bram, chronicle.odile
    field = {"name": "Powers", "text": "Command"}
    head.do("sheet.edited", character=bram.character, edit={"fields": [field]})
    Challenge(bram, "Command", odile, die(5), RELENT).by("linked")
    assert head.flags() == []
    Challenge(odile, "Mesmerise", bram, die(5), RELENT).by("defender syncs first")
    assert head.flags() == ["Odile Farrow used Mesmerise, and does not have that power."]


def test_a_grant_follows_a_power_that_is_renamed(chronicle):
    head, bram = chronicle.head, chronicle.bram
    fields = [{"name": "Powers", "text": "Sneak, command"}, {"name": "Role", "text": "Command"}]
    head.do("sheet.edited", character=bram.character, edit={"fields": fields})
    [power] = [one for one in head.game["rules"]["powers"] if one["name"] == "Command"]
    head.do("rules.changed", change={"power": power | {"name": "Compel"}})
    texts = [one["text"] for one in bram.get("character", bram.character)["sheet"]["fields"]]
    assert texts[-2:] == ["Sneak, Compel", "Command"]
    Challenge(bram, "Compel", chronicle.odile, die(5), RELENT).by("linked")
    assert head.flags() == []


def test_a_fourth_use_in_a_night_is_flagged_and_a_new_night_starts_afresh(chronicle):
    head, bram, odile = chronicle.head, chronicle.bram, chronicle.odile

    def read_aura():
        return Challenge(odile, "Read Aura", bram, die(5), None).by("linked")

    for _ in range(3):
        read_aura()
    head.do("night.closed", night=1)
    head.do("night.begun", night=2, refill=[])
    chronicle.overturn(read_aura(), "reroll")
    for _ in range(3):
        read_aura()
    assert head.flags() == []
    read_aura()
    assert head.flags() == ["Odile Farrow used Read Aura with no uses left this night."]
    assert bram.all("piece") == [one for one in odile.all("piece") if one["name"] == "night"]


def test_an_attacker_is_not_told_how_little_the_target_had_left(chronicle):
    ysolde, bram = chronicle.ysolde, chronicle.bram
    ysolde.do("pool.changed", character=ysolde.character, pool="Health", by=-6)
    roll = Challenge(bram, "Strike", ysolde, die(10), RELENT).by("linked")
    assert [one["change"]["by"] for one in ysolde.get("roll", roll)["consequences"]] == [-1]
    assert bram.get("roll", roll)["consequences"] == []


@by_every_route
def test_two_traits_a_pools_rating_and_a_bonus_are_added(chronicle, route):
    chronicle.head.do("rules.changed", change=HOUSE_RULES)
    ysolde, bram = chronicle.ysolde, chronicle.bram
    # 2 + Presence 4 + Occult 2 + 3, against 1 + Willpower 5 + Resolve 2 + 3.
    resisting = die(1, trait="Willpower", also=["Resolve"], spends=True)
    roll = Challenge(ysolde, "Presence + Occult", bram, die(2, spends=True), resisting).by(route)
    assert totals(chronicle, roll) == [11, 11]
    assert (ysolde.pool("Willpower"), bram.pool("Willpower"), chronicle.head.flags()) == (5, 4, [])


@pytest.mark.parametrize("route", ROUTES[:3])
@pytest.mark.parametrize(
    ("side", "first", "again", "health", "willpower"),
    [
        # Bram adds 8, and Ysolde 2. Her 10 is one success, to his none and then two.
        ("actor", (1, 8), 7, 5, (4, 6)),
        # His 12 is one success, to her none and then one.
        ("defender", (4, 3), 9, 7, (5, 5)),
    ],
)
def test_a_retest_replaces_the_verdict_and_what_followed(
    chronicle, route, side, first, again, health, willpower
):
    chronicle.head.do("rules.changed", change=HOUSE_RULES)
    ysolde, bram = chronicle.ysolde, chronicle.bram
    roll = Challenge(bram, "Strike", ysolde, *map(die, first)).retest(side, again).by(route)
    loser = bram if side == "actor" else ysolde
    # With signal this is the retest. With none, it is the same one sent again.
    retest(loser, roll, side, again)
    assert (bram.pool("Willpower"), ysolde.pool("Willpower")) == willpower
    assert (ysolde.pool("Health"), chronicle.head.flags()) == (health, [])
    assert chronicle.head.get("roll", roll)["outcome"]["retested"] == side


def test_a_retest_needs_the_house_rule_a_loss_and_ones_own_character(chronicle):
    ysolde, bram = chronicle.ysolde, chronicle.bram
    roll = Challenge(bram, "Strike", ysolde, die(4), die(3)).by("linked")
    assert retest(ysolde, roll, "defender", 10)["status"] == "quarantined"
    chronicle.head.do("rules.changed", change=HOUSE_RULES)
    assert retest(bram, roll, "defender", 1)["status"] == "quarantined"
    assert retest(chronicle.odile, roll, "defender", 10)["status"] == "quarantined"
    assert retest(bram, roll, "actor", 10)["status"] == "flagged"
    assert (state_of(ysolde), bram.pool("Willpower")) == (pools(7, 6, 6), 5)

    assert retest(ysolde, roll, "defender", 1)["status"] == "applied"
    assert retest(ysolde, roll, "defender", 10)["status"] == "flagged"
    assert state_of(ysolde) == pools(7, 5, 6)
