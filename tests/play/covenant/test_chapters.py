"""A cost belongs to the scene and the chapter that it was paid in, however late it is heard of."""

import pytest

from tests.support.chases import JUNO, MARKET, SCENE, pieces

BID = "covenant.bid"


def lasting(chase, period):
    house = chase.fm.game["rules"]["house"] | {"cost_lasts": period}
    chase.fm.do("rules.changed", change={"system": "covenant", "house": house})


def end(chase, period, **more):
    chase.fm.do("covenant.ended", **{"scene": chase.turn(JUNO)["scene"], "period": period} | more)


def hurt(chase, period="chapter", **more):
    chase.fm.do("covenant.lost", character=chase.ids[JUNO], period=period, amount=30, **more)


@pytest.mark.parametrize("named", [{"chapter": 2}, {}], ids=["named", "from a released phone"])
@pytest.mark.parametrize(
    ("cost_lasts", "ended", "left"),
    [("chapter", "chapter", 400), ("chapter", "scene", 389), ("long-term", "chapter", 389)],
)
def test_a_late_cost_is_taken_only_if_it_would_still_be_lost(chase, named, cost_lasts, ended, left):
    lasting(chase, cost_lasts)
    end(chase, "chapter")
    chase.laid(SCENE | {"id": "next-scene"})
    late = chase.move(JUNO, MARKET) | named
    end(chase, ended)
    chase.juno.send(BID, **late)
    assert (chase.discipline(JUNO), len(chase.juno.all("roll"))) == (left, 1)


def test_a_late_cost_from_a_chapter_with_no_map_is_not_taken(chase):
    lasting(chase, "chapter")
    end(chase, "scene")
    late = chase.bid(JUNO, "free", difficulty=5)
    end(chase, "chapter")
    chase.juno.do(BID, **late, chapter=1)
    assert chase.discipline(JUNO) == 400


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize("period", ["scene", "chapter"])
def test_a_ruling_returns_no_past_cost_out_of_the_present_period(chase, period, mapped):
    lasting(chase, period)
    if not mapped:
        end(chase, "scene")
    bid = chase.bid(JUNO, "free", difficulty=5)
    chase.juno.do(BID, **bid, chapter=1)
    end(chase, period)
    hurt(chase, period)
    chase.fm.do("roll.ruled", roll=bid["roll"], decision="reroll", mends=[])
    assert chase.discipline(JUNO) == 370


def test_a_ruling_returns_a_cost_from_an_earlier_scene_of_this_chapter(chase):
    lasting(chase, "chapter")
    bid = chase.move(JUNO, MARKET)
    chase.juno.do(BID, **bid, chapter=1)
    end(chase, "scene")
    chase.fm.do("roll.ruled", roll=bid["roll"], decision="reroll", mends=[])
    assert chase.discipline(JUNO) == 400


@pytest.mark.parametrize(("period", "left"), [("scene", 400), ("chapter", 400), ("long-term", 370)])
def test_late_damage_belongs_to_its_own_period(chase, period, left):
    end(chase, "chapter")
    hurt(chase, period, scene=SCENE["id"], chapter=1)
    assert chase.discipline(JUNO) == left


def test_two_storytellers_who_end_one_chapter_do_not_end_the_next(chase):
    end(chase, "chapter", chapter=1)
    hurt(chase, chapter=2)
    end(chase, "chapter", chapter=1, scene=SCENE["id"])
    assert (pieces(chase.juno)["chapter"]["number"], chase.discipline(JUNO)) == (2, 370)
