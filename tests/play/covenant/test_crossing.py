"""Gaps, cliffs and water between areas, and the stages of a climb or a swim."""

import pytest

from fieldapp.systems.covenant import CovenantTerms, title_of
from tests.support.chases import (
    AREAS,
    BRACK,
    COAST,
    JUNO,
    LURKER,
    MARKET,
    QUAY,
    REEDS,
    WRECK,
    Chase,
)

BID = "covenant.bid"
LEAP = {"direction": "distance", "metres": 3, "height": 2}
GEARED = {"tools": True, "factors": [{"source": "circumstance", "name": "The right gear", "by": 1}]}


@pytest.fixture
def chase(app):
    return Chase(app).laid(COAST)


def crossing(chase, kind, to, amount, terms, **bid):
    path = [{"area": to, "name": AREAS[to][0], "occupied": bid.get("occupied", False)}]
    return chase.bid(JUNO, kind, amount, {"start": QUAY, "path": path} | terms, **bid)


def jump(chase, amount=21, to=MARKET, **bid):
    return crossing(chase, "jump", to, amount, {}, **{"jump": LEAP} | bid)


def swim(chase, amount=11, **terms):
    return crossing(chase, "swim", REEDS, amount, {"stage": 1} | terms, tier="easy")


def climb(chase, stage, amount=11, **terms):
    terms = GEARED | {"stage": stage, "stages": 2} | terms
    return crossing(chase, "climb", WRECK, amount, terms, tier="easy")


def second_stage(chase, amount=11):
    chase.juno.do(BID, **climb(chase, 1))
    return climb(chase, 2, amount)


def state(chase, *keys):
    return tuple(chase.figure(JUNO)[key] for key in keys)


def rule(chase, bid, decision):
    rulings = chase.fm.get("roll", bid["roll"])["rulings"]
    after = rulings[-1]["id"] if rulings else None
    chase.fm.do("roll.ruled", roll=bid["roll"], decision=decision, mends=[], after=after)


WAYS_OVER = [
    (jump, MARKET, "falling", "Jump to Market"),
    (swim, REEDS, "drowning", "Swim to Reeds"),
    (second_stage, WRECK, "falling", "Climb to Wreck"),
]


@pytest.mark.parametrize(("make", "area", "peril", "title"), WAYS_OVER)
def test_the_right_bid_crosses_and_a_ruling_takes_it_back(chase, make, area, peril, title):
    bid = make(chase)
    before = chase.figure(JUNO), chase.discipline(JUNO)
    chase.juno.do(BID, **bid)
    roll = chase.juno.get("roll", bid["roll"])
    assert (state(chase, "area"), roll["outcome"]["areas"]) == ((area,), 1)
    assert title_of(CovenantTerms(**roll["terms"])) == title
    rule(chase, bid, "overturn")
    assert state(chase, "area", peril) == (QUAY, True)
    rule(chase, bid, "reroll")
    assert (chase.figure(JUNO), chase.discipline(JUNO)) == before


@pytest.mark.parametrize(("make", "area", "peril"), [case[:3] for case in WAYS_OVER])
def test_a_failure_stays_on_the_near_side_until_it_is_overturned(chase, make, area, peril):
    bid = make(chase, amount=5)
    chase.juno.do(BID, **bid)
    assert state(chase, "area", peril) == (QUAY, True)
    rule(chase, bid, "overturn")
    assert state(chase, "area", peril) == (area, False)


def test_an_early_stage_moves_nobody_and_keeps_the_need_for_tools(chase):
    chase.juno.do(BID, **climb(chase, 1))
    assert state(chase, "area", "done", "tools", "toward") == (QUAY, 1, True, WRECK)
    answer = chase.juno.send(BID, **climb(chase, 2, factors=[]))
    assert (answer["status"], "right gear" in answer["message"]) == ("quarantined", True)


def test_a_crossing_reveals_and_meets_opponents_as_a_move_does(chase):
    chase.set(JUNO, hidden=True)
    chase.set(BRACK, area=MARKET)
    chase.set(LURKER, area=MARKET, hidden=True)
    chase.juno.do(BID, **jump(chase, occupied=True))
    assert state(chase, "area", "hidden", "stopped") == (MARKET, False, True)
    [flag] = chase.fm.flags()
    assert "ran into Lurker" in flag


def test_a_flyer_needs_only_a_move(chase):
    chase.set("Kestrel", mode="flying")
    chase.kestrel.do(BID, **chase.move("Kestrel", REEDS, mode="flying"))
    assert chase.figure("Kestrel")["area"] == REEDS


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda chase: chase.move(JUNO, MARKET), "It takes a jump"),
        (lambda chase: jump(chase, to=REEDS), "It takes a swim"),
        (lambda chase: jump(chase, jump=LEAP | {"metres": 1}), "is 3 m across"),
        (lambda chase: climb(chase, 1, stages=1), "is easy × 2, not easy × 1"),
        (lambda chase: climb(chase, 1, tools=False), "needs tools"),
        (lambda chase: climb(chase, 2), "stage 2 of the climb, and had done 0"),
    ],
)
def test_a_crossing_that_the_map_does_not_bear_out_is_kept_and_flagged(chase, make, told):
    assert chase.juno.send(BID, **make(chase))["status"] == "flagged"
    [flag] = chase.fm.flags()
    assert told in flag


@pytest.mark.parametrize(
    "make",
    [
        lambda chase: swim(chase, stage=2),
        lambda chase: swim(chase, stage=None),
        lambda chase: swim(chase, kneel=True),
        lambda chase: crossing(chase, "jump", MARKET, 21, {"stage": 1}, jump=LEAP),
        lambda chase: crossing(chase, "balance", MARKET, 11, {}, tier="easy"),
    ],
)
def test_terms_that_do_not_fit_the_bid_are_refused(chase, make):
    assert chase.juno.send(BID, **make(chase))["code"] == "malformed"


def test_a_new_climb_inherits_nothing_from_an_abandoned_one(chase):
    chase.juno.do(BID, **climb(chase, 1))
    chase.juno.do(BID, **chase.bid(JUNO, "climb", 11, {"stage": 1, "stages": 2}, tier="easy"))
    assert state(chase, "done", "tools", "toward") == (1, False, 0)


def test_a_fall_goes_back_to_the_foot_and_no_fall_does_not(chase):
    chase.juno.do(BID, **second_stage(chase, amount=5))
    chase.set(JUNO, falling=False)
    assert state(chase, "task", "done") == ("climb", 1)
    chase.juno.do(BID, **climb(chase, 2, amount=5))
    chase.set(JUNO, falling=False, done=0)
    assert state(chase, "task", "done", "tools") == ("climb", 0, True)


def test_being_placed_elsewhere_abandons_a_climb(chase):
    chase.juno.do(BID, **climb(chase, 1))
    chase.set(JUNO, area=QUAY)
    assert state(chase, "task") == ("climb",)
    chase.set(JUNO, area=REEDS)
    assert state(chase, "task") == (None,)
