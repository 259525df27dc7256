import pytest

from tests.support.tables import new_id
from tests.support.warriors import (
    Roll,
    an_offer,
    framed,
    invoked,
    move,
    pieces,
    rolled,
    tracks,
)


def wounding(table, cast, scene):
    """Tamar turns an aspect of Joram's against him, and he takes the hit."""
    tamar, joram, t, j = cast
    roll = Roll(t, j, "attack", scene=scene)
    roll.send(tamar, rolled(t, 1))
    roll.do(joram, rolled(j, 0)).do(tamar, invoked(t, "In Debt to the Miller", owner=j))
    roll.do(table.head, move("close", None))
    roll.do(joram, move("absorb", j, stress=2, conditions=["Hurt (Mild)"], out=False))


def test_a_scene_is_seen_by_its_cast_and_by_whoever_scans_in(table, cast):
    tamar, joram, t, j = cast
    scene = framed(table, t)
    assert pieces(joram, "scene") == []
    joram.do("warriors.entered", character=j, seen={"id": scene, "name": "Not its name"})
    assert pieces(joram, "scene") == pieces(tamar, "scene")
    assert pieces(joram, "scene")[0]["name"] == "The ford"
    table.head.do(
        "warriors.placed", scene=scene, aspect={"id": "thick-fog", "name": "?"}, gone=True
    )
    assert pieces(joram, "scene")[0]["aspects"] == []


@pytest.mark.parametrize("where", ["framed", "at-large"])
def test_ending_a_scene_clears_stress_and_pays_hostile_invokes_once(table, cast, where):
    _, joram, t, _ = cast
    scene = framed(table, t) if where == "framed" else where
    wounding(table, cast, scene)
    assert tracks(joram) == (3, 1, 3, "Hurt (Mild)")
    for _ in range(2):
        table.head.do("warriors.ended", scene=scene)
    assert (tracks(joram), pieces(joram, "scene")) == ((4, 3, 3, "Hurt (Mild)"), [])


def test_a_roll_that_arrives_after_its_scene_comes_out_as_if_it_had_been_in_time(table, cast):
    _, joram, t, j = cast
    scene = framed(table, t, j)
    table.head.do("warriors.ended", scene=scene)
    wounding(table, cast, scene)
    assert (tracks(joram), pieces(joram, "scene")) == ((4, 3, 3, "Hurt (Mild)"), [])
    [flag] = table.head.flags()
    assert "after the end of 'The ford'" in flag


def test_a_free_invoke_of_nothing_is_flagged_when_the_scene_ends(table, cast):
    tamar, _, t, _ = cast
    scene = framed(table, t)
    Roll(t, scene=scene).do(tamar, rolled(t, 0), invoked(t, "Luck", source="made-up-id"))
    assert table.head.send("warriors.ended", scene=scene)["status"] == "flagged"


@pytest.mark.parametrize("first", ["offer", "reply"])
@pytest.mark.parametrize(
    ("reply", "left"),
    [
        (
            {"accepted": True, "stress": 1, "conditions": ["Shaken (Mild)"]},
            (4, 3, 2, "Shaken (Mild)"),
        ),
        ({"accepted": False}, (2, 3, 3)),
    ],
)
def test_a_compel_counts_once_whichever_phone_syncs_first(table, cast, first, reply, left):
    tamar, joram, t, _ = cast
    offer = an_offer(t, conscience=2)
    if first == "offer":
        table.head.do("warriors.offered", offer=offer)
        assert [one["offer"] for one in pieces(tamar, "compel")] == [offer]
        assert pieces(joram, "compel") == []
    for _ in range(2):
        tamar.do("warriors.replied", offer=offer, reply=reply)
        table.head.do("warriors.offered", offer=offer)
    assert (tracks(tamar), pieces(tamar, "compel")) == (left, [])


def test_a_reply_to_a_withdrawn_compel_stands_and_is_flagged(table, cast):
    tamar, _, t, _ = cast
    offer = an_offer(t)
    table.head.do("warriors.offered", offer=offer)
    table.head.do("warriors.offered", offer=offer, withdrawn=True)
    assert pieces(tamar, "compel") == []
    answer = tamar.send("warriors.replied", offer=offer, reply={"accepted": True})
    assert (answer["status"], tracks(tamar)[0]) == ("flagged", 4)


def test_a_sheet_with_no_tracks_gets_the_house_sizes_when_one_is_marked(table):
    bare = new_id()
    table.head.do("rules.changed", change=table.head.game["rules"] | {"conscience": 5})
    table.head.do("character.added", character=bare, sheet={"name": "Bare"})
    reply = {"accepted": True, "stress": 1}
    table.head.do("warriors.replied", offer=an_offer(bare, 1), reply=reply)
    pools = [(pool.name, pool.current, pool.max) for pool in table.head.sheet(bare).pools]
    assert pools == [("Grace", 4, 3), ("Conscience Stress", 4, 5)]


def scene_of(table, character):
    scenes = pieces(table.head, "scene")
    running = [one["id"] for one in scenes if one["id"] != "at-large" and character in one["cast"]]
    assert len(running) <= 1
    return running[0] if running else None


@pytest.mark.parametrize("how", ["brought", "scanned"])
def test_someone_who_has_moved_on_keeps_their_stress_until_that_scene_ends(table, cast, how):
    _, joram, t, j = cast
    older, newer = framed(table), framed(table, t, j)
    wounding(table, cast, newer)
    if how == "brought":
        table.head.do("warriors.framed", scene=older, name="The mill", cast=[j])
    else:
        joram.do("warriors.entered", character=j, seen={"id": older})
    assert scene_of(table, j) == older
    table.head.do("warriors.ended", scene=newer)
    assert tracks(joram) == (4, 1, 3, "Hurt (Mild)")
    table.head.do("warriors.ended", scene=older)
    assert tracks(joram) == (4, 3, 3, "Hurt (Mild)")


def test_a_late_scan_of_a_scene_that_has_ended_moves_nobody(table, cast):
    _, joram, _, j = cast
    over, running = framed(table), framed(table, j)
    table.head.do("warriors.ended", scene=over)
    joram.do("warriors.entered", character=j, seen={"id": over})
    assert scene_of(table, j) == running


def test_a_challenge_moves_nobody_who_is_in_another_scene_or_has_not_answered(table, cast):
    tamar, joram, t, j = cast
    hers = framed(table, t)
    Roll(t, j, "attack", scene=hers).do(tamar, rolled(t, 0)).do(tamar, move("abandon", t))
    assert scene_of(table, j) is None
    his = framed(table, j)
    wounding(table, cast, hers)
    assert scene_of(table, j) == his
    assert {one["id"] for one in pieces(joram, "scene")} == {hers, his}
    table.head.do("warriors.ended", scene=hers)
    assert tracks(joram) == (4, 1, 3, "Hurt (Mild)")


def test_someone_who_is_dismissed_is_between_scenes_and_recovers_there(table, cast):
    _, joram, t, j = cast
    scene = framed(table, t, j, table.keeper.character)
    wounding(table, cast, scene)
    for character in (j, j, table.keeper.character):
        table.head.do("warriors.dismissed", scene=scene, character=character)
    assert (scene_of(table, t), scene_of(table, j)) == (scene, None)
    assert [one["id"] for one in pieces(table.keeper, "scene")] == ["at-large"]
    table.head.do("warriors.ended", scene="at-large")
    assert tracks(joram) == (3, 3, 3, "Hurt (Mild)")


def test_a_compel_that_is_more_than_someone_can_absorb_takes_them_out(table, cast):
    tamar, _, t, _ = cast
    reply = {"accepted": True, "stress": 3, "out": True}
    tamar.do("warriors.replied", offer=an_offer(t, conscience=5), reply=reply)
    assert tracks(tamar) == (4, 3, 0, "Taken out")


def test_ending_the_time_between_scenes_leaves_the_stress_of_a_running_one(table, cast):
    _, joram, t, j = cast
    Roll(j).do(joram, rolled(j, 0))
    wounding(table, cast, framed(table, t, j))
    table.head.do("warriors.ended", scene="at-large")
    assert tracks(joram) == (3, 1, 3, "Hurt (Mild)")
