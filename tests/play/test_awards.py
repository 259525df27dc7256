"""What closing a night gives to those who attended."""

from fieldapp.systems.sheet import find
from tests.support.chases import Chase
from tests.support.forms import Page
from tests.support.tables import LUCIA, SOREN
from tests.support.warriors import Band

AWARD = {"pool": "Experience", "amount": 3}


def check(table, caller, attendance="in", night=1):
    table.head.do(
        "attendance.marked", character=caller.character, attendance=attendance, night=night
    )


def experience(*callers):
    pools = [find(who.sheet().pools, "Experience") for who in callers]
    return [one and (one.current, one.max) for one in pools]


def test_those_who_attended_get_it_once_even_if_their_check_in_arrives_late(table):
    lucia, soren, thorne = table.lucia, table.soren, table.thorne
    check(table, lucia)
    check(table, lucia, "out")
    table.head.do("night.closed", night=1, award=AWARD)
    assert table.storyteller.send("night.closed", night=1, award=AWARD)["status"] == "quarantined"
    check(table, thorne, night=2)
    assert experience(lucia, soren, thorne) == [(3, 3), None, None]
    for attendance in ("in", "out", "in"):
        check(table, soren, attendance)
    assert experience(lucia, soren, thorne) == [(3, 3), (3, 3), None]

    table.head.do("night.begun", night=2)
    check(table, lucia, night=2)
    lucia.do("pool.changed", character=lucia.character, pool="Experience", by=-2)
    table.head.do("night.closed", night=2, award=AWARD | {"pool": "experience"})
    assert experience(lucia, soren, thorne) == [(4, 4), (3, 3), (3, 3)]


def test_a_check_in_that_was_made_during_the_last_night_does_not_count_for_tonight(table):
    head, lucia, soren = table.head, table.lucia, table.soren
    head.sync(head.event("night.closed", night=1) | {"at": 100})
    head.do("night.begun", night=2)
    for who, at in ((lucia, 99), (soren, 101)):
        action = {"character": who.character, "attendance": "in", "night": 1}
        table.storyteller.sync(table.storyteller.event("attendance.marked", **action) | {"at": at})
    head.do("night.closed", night=2, award=AWARD)
    assert experience(lucia, soren) == [None, (3, 3)]
    [flag] = head.flags()
    assert "Night 1 is not open." in flag


def test_grace_goes_to_the_track_whatever_a_sheet_calls_it_and_leaves_the_refresh(app):
    band = Band(app)
    fate = {"drop_pools": ["Grace"], "pools": [{"name": "Fate Points", "current": 2, "max": 2}]}
    band.head.do("sheet.edited", character=band.joram.character, edit={"drop_pools": ["Grace"]})
    band.head.do("sheet.edited", character=band.keeper.character, edit=fate)
    cast = (band.tamar, band.joram, band.keeper)
    for caller in cast:
        check(band, caller)
    band.head.do("night.closed", night=1, award={"pool": "Grace", "amount": 1})
    assert [
        (pool.name, pool.current, pool.max)
        for caller in cast
        for pool in caller.sheet().pools
        if "Stress" not in pool.name
    ] == [("Grace", 4, 3), ("Grace", 4, 3), ("Fate Points", 3, 2)]


def test_in_covenant_it_is_a_pool_beside_discipline(app):
    chase = Chase(app)
    check(chase, chase.juno)
    chase.head.do("night.closed", night=1, award=AWARD)
    assert (experience(chase.juno), chase.juno.pool("Discipline")) == ([(3, 3)], 400)


def test_the_desk_says_who_will_get_it_and_offers_it_again_next_night(table):
    def closing(**typed):
        return Page.at(table.head, "/desk/night").press("Close the night", **typed)

    wrong = closing(pool="Experience", amount="lots")
    assert wrong.alert.startswith("Amount:") and wrong.value("pool") == "Experience"
    assert closing(amount="3").alert == "Pool: Fill this in."
    assert "nobody gets the award" in closing(pool="Experience", amount="3").words
    check(table, table.lucia)
    question = closing(pool="Experience", amount="3")
    assert LUCIA in question.words and SOREN not in question.words
    assert "attended: 3 Experience" in question.press("Close the night").words
    assert experience(table.lucia) == [(3, 3)]
    table.head.do("night.begun", night=2)
    assert Page.at(table.head, "/desk/night").value("amount") == "3"
