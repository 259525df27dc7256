"""Bids and changes, as the server applies them: on time, late, twice or in conflict."""

import pytest

from fieldapp.systems.covenant import CovenantTerms, title_of
from tests.support.chases import (
    BRACK,
    HANGAR,
    JUNO,
    KESTREL,
    MARKET,
    QUAY,
    REEDS,
    SCENE,
    WRECK,
    pieces,
)
from tests.support.tables import new_id

BID, CHANGED = "covenant.bid", "covenant.changed"


def counting(source, name, by=1):
    return {"factors": [{"source": source, "name": name, "by": by}]}


def test_a_move_sent_twice_is_made_and_paid_for_once(chase):
    fields = chase.move(JUNO, MARKET, terms=counting("trait", "Athletics"))
    event = chase.juno.event(BID, **fields)
    assert [answer["status"] for answer in chase.juno.sync(event, event)] == ["applied"] * 2
    assert chase.juno.send(BID, **fields)["code"] == "conflict"
    [roll] = chase.juno.all("roll")
    assert (roll["outcome"]["cost"], chase.discipline(JUNO)) == (6, 394)
    assert pieces(chase.kestrel)[f"figure:{chase.ids[JUNO]}"]["area"] == MARKET
    assert chase.kestrel.all("roll") == []


@pytest.mark.parametrize(
    ("cells", "bid", "rule"),
    [
        ((REEDS, WRECK), {"stunts": ["dash"]}, "Dash needs clear terrain"),
        ((MARKET,), {"stunts": ["stunt"]}, "Stunt needs a mount"),
        ((MARKET, HANGAR), {}, "does not fit"),
        ((MARKET,), {"terms": counting("trait", "Athletics", 5)}, "cannot count"),
        ((MARKET,), {"terms": counting("circumstance", "Heavy build")}, "cannot count"),
        ((MARKET,), {"terms": counting("rule", "Luck")}, "cannot count"),
    ],
)
def test_a_forbidden_move_is_refused_with_its_rule_and_costs_nothing(chase, cells, bid, rule):
    answer = chase.juno.send(BID, **chase.move(JUNO, *cells, **bid))
    assert (answer["status"], rule in answer["message"]) == ("quarantined", True)
    assert (chase.figure(JUNO)["area"], chase.discipline(JUNO)) == (QUAY, 400)
    assert chase.juno.all("roll") == []


def relaid(**changes):
    return lambda chase: chase.fm.do("covenant.laid", scene=SCENE | {"edition": 2} | changes)


def cheapening(chase):
    house = chase.fm.game["rules"]["house"] | {"per_stunt": 0}
    chase.fm.do("rules.changed", change={"system": "covenant", "house": house})


@pytest.mark.parametrize(
    ("meanwhile", "told"),
    [
        (lambda chase: chase.set(BRACK, area=MARKET), "Brack is in Market"),
        (lambda chase: chase.set(JUNO, area=REEDS), "put in Reeds"),
        (lambda chase: chase.set(JUNO, stance="prone"), "were prone"),
        (lambda chase: chase.set(JUNO, stopped=True), "movement had ended"),
        (lambda chase: chase.set(JUNO, drowning=True), "drowning"),
        (lambda chase: chase.set(JUNO, mode="vehicle"), "mode was vehicle"),
        (relaid(ways=[{"ends": [QUAY, MARKET], "kind": "wall"}]), "Walls block"),
        (relaid(barred=["foot"]), "bars that mode"),
        (relaid(areas=[area | {"terrain": "rugged"} for area in SCENE["areas"]]), "is rugged"),
        (cheapening, "now succeeds, and costs 11"),
    ],
)
def test_a_move_that_was_overtaken_is_kept_and_shown_to_the_fm(chase, meanwhile, told):
    offline = chase.move(JUNO, MARKET, stunts=["run-silent"])
    meanwhile(chase)
    assert chase.juno.send(BID, **offline)["status"] == "flagged"
    assert (chase.figure(JUNO)["area"], chase.discipline(JUNO)) == (MARKET, 378)
    [flag] = chase.fm.all("flag")
    assert (told in flag["text"], flag["roll"]) == (True, offline["roll"])


JUMP = {"direction": "distance", "metres": 2, "height": 2}


@pytest.mark.parametrize(
    ("bid", "told"),
    [
        ({"terms": counting("trait", "Jumping")}, "does not bear out Jumping"),
        ({"terms": counting("edge", "Earlier Stunt")}, "no advantage left"),
        ({"jump": JUMP | {"waived": True}}, "waiver"),
        ({"jump": JUMP | {"height": 3}}, "height of 3 m"),
        ({"mode": "flying"}, "does not let them fly"),
        ({"amount": 401}, "at -1 of 400"),
    ],
)
def test_a_claim_that_the_game_does_not_bear_out_is_flagged(chase, bid, told):
    chase.juno.send(BID, **chase.bid(JUNO, "jump", **{"jump": JUMP} | bid))
    [flag] = chase.fm.flags()
    assert told in flag


def test_a_move_from_a_scene_that_has_ended_is_recorded_and_moves_nobody(chase):
    offline = chase.move(JUNO, MARKET)
    chase.fm.do("covenant.ended", scene=SCENE["id"], period="scene")
    chase.fm.do("covenant.laid", scene=SCENE | {"id": new_id()})
    assert chase.juno.send(BID, **offline)["status"] == "flagged"
    assert (chase.figure(JUNO)["area"], chase.discipline(JUNO)) == (0, 400)
    assert len(chase.juno.all("roll")) == 1


def test_velocity_counts_this_turn_and_the_last(chase):
    chase.juno.do(CHANGED, **chase.turn(JUNO), change={"mode": "vehicle"})
    chase.juno.do(BID, **chase.move(JUNO, MARKET, HANGAR, mode="vehicle", stunts=["dash"]))
    statuses = []
    for round, cell in ((2, MARKET), (3, QUAY)):
        chase.fm.do("covenant.round", scene=SCENE["id"], round=round)
        statuses.append(chase.juno.send(BID, **chase.move(JUNO, cell, mode="vehicle"))["status"])
    assert statuses == ["flagged", "applied"]
    assert "past their maneuvering velocity" in chase.fm.flags()[0]


def test_a_dash_that_an_opponent_cuts_short_is_recorded_where_it_ended(chase):
    chase.set(BRACK, area=MARKET)
    chase.juno.do(BID, **chase.move(JUNO, MARKET, HANGAR, stunts=["dash"], occupied=True))
    [roll] = chase.juno.all("roll")
    assert chase.figure(JUNO)["area"] == MARKET
    assert title_of(CovenantTerms(**roll["terms"])) == "Movement to Market"


def test_a_dash_from_rough_ground_is_flagged(chase):
    chase.set(JUNO, area=REEDS)
    chase.juno.send(BID, **chase.move(JUNO, QUAY, MARKET, stunts=["dash"]))
    assert "dashed from Reeds, which is rugged" in chase.fm.flags()[0]


def test_a_jump_by_someone_who_is_drowning_is_flagged(chase):
    chase.set(JUNO, drowning=True)
    chase.juno.send(BID, **chase.bid(JUNO, "jump", jump=JUMP))
    assert "They are drowning" in chase.fm.flags()[0]


@pytest.mark.parametrize(("amount", "stance"), [(11, "kneeling"), (10, "prone")])
def test_rising_to_the_knees_ends_kneeling(chase, amount, stance):
    chase.set(JUNO, stance="prone")
    chase.juno.do(BID, **chase.bid(JUNO, "stand", amount, {"kneel": True}, stance="prone"))
    assert chase.figure(JUNO)["stance"] == stance


def test_a_passenger_comes_along_and_only_the_fm_hears_of_their_size(chase):
    laden = {"stunts": ["carry"], "terms": {"passenger": chase.ids[KESTREL]}}
    chase.juno.do(BID, **chase.move(JUNO, MARKET, load={"size": 4, "bearer": 5}, **laden))
    assert (chase.figure(KESTREL)["area"], chase.fm.flags()) == (MARKET, [])
    chase.juno.do(BID, **chase.move(JUNO, QUAY, load={"size": 2, "bearer": 5}, **laden))
    assert "whose sheet has 4" in chase.fm.flags()[0]
    chase.set(KESTREL, area=WRECK)
    chase.juno.do(BID, **chase.move(JUNO, MARKET, load={"size": 4, "bearer": 5}, **laden))
    assert (chase.figure(KESTREL)["area"], len(chase.fm.flags())) == (WRECK, 2)


def test_drowning_lasts_until_a_success_and_stages_are_counted(chase):
    found = []
    for amount in (11, 10, 11):
        chase.juno.do(BID, **chase.bid(JUNO, "swim", amount, {"stages": 2}, tier="easy"))
        found.append((chase.figure(JUNO)["done"], chase.figure(JUNO)["drowning"]))
    assert found == [(1, False), (1, True), (2, False)]


def test_each_kind_of_loss_returns_when_its_period_ends(chase):
    for period, amount in (("scene", 1), ("chapter", 10), ("long-term", 100)):
        chase.fm.do("covenant.lost", character=chase.ids[JUNO], period=period, amount=amount)
    left = [chase.discipline(JUNO)]
    for scene, period in ((SCENE["id"], "scene"), (None, "scene"), (None, "chapter")):
        chase.fm.do("covenant.ended", scene=scene, period=period)
        left.append(chase.discipline(JUNO))
    chase.fm.do("covenant.lost", character=chase.ids[JUNO], period="long-term", amount=-500)
    assert [*left, chase.discipline(JUNO)] == [289, 290, 290, 300, 400]


def test_two_storytellers_skip_no_round_and_end_no_later_scene(chase):
    other = chase.seat(role="storyteller", label="Sam")
    for storyteller in (chase.fm, other):
        storyteller.do("covenant.round", scene=SCENE["id"], round=2)
    relaid(name="Harbour", areas=SCENE["areas"][1:], ways=[])(chase)
    assert (pieces(chase.juno)["scene"]["round"], chase.figure(JUNO)["area"]) == (2, 0)
    assert other.send("covenant.laid", scene=SCENE | {"edition": 2})["status"] == "flagged"
    chase.fm.do("covenant.ended", scene=SCENE["id"], period="scene")
    chase.fm.do("covenant.laid", scene=SCENE | {"id": "next-scene"})
    assert other.send("covenant.ended", scene=SCENE["id"], period="scene")["status"] == "flagged"
    assert other.send("covenant.round", scene=SCENE["id"], round=3)["status"] == "flagged"
    assert [pieces(chase.juno)["scene"][key] for key in ("id", "round")] == ["next-scene", 1]


def test_a_player_who_begins_the_next_round_may_move_again(chase):
    chase.set(JUNO, stopped=True)
    ahead = chase.turn(JUNO) | {"round": 2}
    chase.juno.do(CHANGED, **ahead, change={})
    chase.juno.do(BID, **chase.move(JUNO, MARKET) | ahead)


def test_a_round_that_the_fm_called_with_no_signal_raises_no_flag(chase):
    for player, name in ((chase.juno, JUNO), (chase.kestrel, KESTREL)):
        player.do(BID, **chase.move(name, MARKET) | {"round": 2})
    assert chase.fm.flags() == []
    chase.fm.do("covenant.round", scene=SCENE["id"], round=2)
    assert chase.fm.flags() == [] and chase.figure(JUNO)["round"] == 2


@pytest.mark.parametrize(
    "broken",
    [
        {"ways": [{"ends": [QUAY, MARKET], "kind": "open", "crossing": {"kind": "gap"}}]},
        {"areas": SCENE["areas"] * 2},
        {"ways": [{"ends": [QUAY, 9], "kind": "open"}]},
        {"ways": [{"ends": [QUAY, QUAY], "kind": "open"}]},
        {"ways": SCENE["ways"] * 2},
    ],
)
def test_a_map_that_does_not_hold_together_is_refused(chase, broken):
    assert chase.fm.send("covenant.laid", scene=SCENE | broken)["code"] == "malformed"


def test_a_requested_bid_meets_the_request_and_can_be_disputed_and_ruled_on(chase):
    ask, juno = new_id(), chase.ids[JUNO]
    chase.fm.do("ask.made", ask=ask, characters=[juno], attempt={"trait": "climb hard"})
    bid = chase.bid(JUNO, "climb", tier="hard")
    chase.juno.do(BID, **bid, ask=ask)
    assert chase.fm.get("ask", ask)["asked"] == [{"character": juno, "roll": bid["roll"]}]
    assert chase.figure(JUNO)["falling"]
    chase.juno.do("roll.disputed", roll=bid["roll"], character=juno)
    chase.fm.do("roll.ruled", roll=bid["roll"], decision="overturn")
    assert chase.juno.get("roll", bid["roll"])["rulings"][0]["decision"] == "overturn"


def test_a_late_move_counts_in_the_round_that_it_was_made_in(chase):
    chase.set(JUNO, mode="vehicle")
    late = chase.move(JUNO, MARKET, mode="vehicle", stunts=["powerslide"])
    chase.fm.do("covenant.round", scene="the-docks", round=2)
    chase.set(JUNO, waived=True)
    chase.juno.do("covenant.bid", **late)
    figure = chase.figure(JUNO)
    turn = [figure[key] for key in ("area", "round", "stopped", "went", "went_before")]
    assert turn == [MARKET, 2, False, 0, 1]
