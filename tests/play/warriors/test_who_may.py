"""Every event of the system against every kind of caller, and each move against its maker."""

import pytest

from fieldapp.systems.warriors import HANDLERS
from tests.support.tables import Table, new_id
from tests.support.warriors import Band, Roll, an_offer, framed, invoked, move, rolled, tracks

STAFF, HERS = {"head"}, {"head", "tamar"}
EVENTS = {
    "warriors.played": (HERS, lambda table, t, _: Roll(t).fields(table.tamar, rolled(t, 0))),
    "warriors.framed": (STAFF, lambda _, t, scene: {"scene": scene, "name": "Inn", "cast": [t]}),
    "warriors.placed": (
        STAFF,
        lambda _, t, scene: {"scene": scene, "aspect": {"id": new_id(), "name": "Mud"}},
    ),
    "warriors.entered": (HERS, lambda _, t, scene: {"character": t, "seen": {"id": scene}}),
    "warriors.dismissed": (STAFF, lambda _, t, scene: {"scene": scene, "character": t}),
    "warriors.conditioned": (
        STAFF,
        lambda _, t, scene: {"character": t, "name": "Ill", "gone": False},
    ),
    "warriors.tracked": (HERS, lambda _, t, scene: {"character": t, "track": "grace", "by": 1}),
    "warriors.ended": (STAFF, lambda _, t, scene: {"scene": scene}),
    "warriors.offered": (STAFF, lambda _, t, scene: {"offer": an_offer(t)}),
    "warriors.replied": (
        HERS,
        lambda _, t, scene: {"offer": an_offer(t), "reply": {"accepted": True}},
    ),
}


def test_every_event_is_listed():
    assert EVENTS.keys() == {action.model_fields["type"].default for action in HANDLERS.of}


def test_only_those_who_may_send_an_event_are_heard(table):
    t = table.tamar.character
    callers = {name: getattr(table, name) for name in ("joram", "tamar", "head")}
    callers["walk-in"] = table.walk_in()
    for type, (allowed, fields) in EVENTS.items():
        for name, caller in callers.items():
            answer = caller.send(type, **fields(table, t, framed(table)))
            assert answer["code"] == (None if name in allowed else "forbidden"), (type, name)


def test_a_phone_of_another_game_changes_nothing_here(app, table):
    t = table.tamar.character
    scene, alike, unlike = framed(table, t), Band(app, "Another band"), Table(app)
    table.head.sync()
    before = dict(table.head.records)
    for type, (_, fields) in EVENTS.items():
        action = fields(table, t, scene)
        assert alike.tamar.send(type, **action)["status"] == "quarantined"
        assert unlike.head.send(type, **action)["code"] == "malformed"
        alike.head.send(type, **action)
    table.head.sync()
    assert table.head.records == before
    assert "Thick Fog" not in "".join(alike.head.heard)


def test_a_move_that_is_someone_elses_is_refused(table, cast):
    tamar, joram, t, j = cast
    keeper, hers = table.keeper, invoked(t, "Old Soldier")
    roll = Roll(t, j, "attack").do(tamar, rolled(t, 0), hers)
    wrong = [
        (joram, invoked(t, "Slow to Trust")),
        (joram, move("retract", j, invoke=hers["id"])),
        (joram, move("abandon", j)),
        (joram, move("close", j)),
        (joram, move("close", None)),
        (joram, move("close", None, via="hand")),
        (tamar, move("allow", t, invoke=hers["id"])),
        (tamar, move("relent", t)),
        (keeper, invoked(keeper.character, "Everyone pays")),
        (keeper, move("relent", j, via="hand")),
    ]
    for caller, one in wrong:
        assert roll.send(caller, one)["code"] == "forbidden", one
    roll.do(joram, move("close", None, via="scanned"))
    assert (len(roll.seen_by(tamar)["terms"]["moves"]), tracks(tamar)[0]) == (2, 2)


@pytest.mark.parametrize(
    "draw",
    [
        {"method": "card", "values": [81]},
        {"method": "dice", "values": [2, 0, 0, 0]},
        {"method": "fingers", "values": [1, 2, 3, 1]},
    ],
)
def test_a_draw_that_cannot_be_is_refused(cast, draw):
    tamar, _, t, _ = cast
    assert Roll(t).send(tamar, rolled(t, 0, draw=draw))["code"] == "malformed"
