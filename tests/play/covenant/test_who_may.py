"""Who may send each event, and what a player's phone may learn."""

import json

import pytest

from fieldapp.store.database import db
from fieldapp.store.models import LoggedEvent
from fieldapp.systems.covenant import HANDLERS
from tests.support.chases import JUNO, KESTREL, LURKER, MARKET, QUAY, SCENE, Chase, pieces


def every_event(chase):
    events = {
        "covenant.bid": chase.move(JUNO, MARKET),
        "covenant.changed": {**chase.turn(JUNO), "change": {"stance": "prone"}},
        "covenant.lost": {"character": chase.ids[JUNO], "period": "scene", "amount": 3},
        "covenant.laid": {"scene": SCENE | {"edition": 2}},
        "covenant.round": {"scene": SCENE["id"], "round": 2},
        "covenant.ended": {"scene": SCENE["id"], "period": "chapter"},
    }
    assert set(events) == {action.model_fields["type"].default for action in HANDLERS.of}
    return events


def codes(caller, events):
    return [caller.send(type, **fields)["code"] for type, fields in events.items()]


def test_a_player_acts_only_for_their_own_character_and_the_fm_for_anyone(chase):
    assert codes(chase.kestrel, every_event(chase)) == ["forbidden"] * 6
    assert codes(chase.walk_in(), every_event(chase)) == ["forbidden"] * 6
    assert codes(chase.juno, every_event(chase)) == [None] * 2 + ["forbidden"] * 4
    assert codes(chase.seat(role="storyteller"), every_event(chase)) == [None] * 6


def test_a_player_cannot_set_what_is_the_fms(chase):
    before = chase.figure(JUNO)
    marks = ("foe", "hidden", "stopped", "waived", "drowning", "falling")
    for change in (
        {"area": MARKET},
        {"stance": "standing"},
        {"limit": 9},
        *({m: True} for m in marks),
    ):
        answer = chase.juno.send("covenant.changed", **chase.turn(JUNO), change=change)
        assert answer["code"] == "forbidden", change
    assert chase.figure(JUNO) == before


def test_another_games_phones_change_nothing(app, chase, table):
    events, before = every_event(chase), pieces(chase.fm)
    other = Chase(app, "Another")
    assert codes(other.fm, events)[:3] == ["not-found"] * 3
    assert codes(other.juno, events) == ["forbidden"] * 6
    assert codes(table.head, events) == ["malformed"] * 6
    assert (pieces(chase.fm), chase.fm.all("roll"), chase.fm.flags()) == (before, [], [])


def test_no_reply_to_a_player_betrays_a_hidden_character(app):
    def played(name, lurking):
        chase = Chase(app, name).laid()
        chase.juno.sync()
        chase.juno.heard.clear()
        if lurking:
            chase.set(LURKER, hidden=True, area=QUAY)
            chase.fm.do("covenant.bid", **chase.move(LURKER, MARKET, stunts=["run-silent"]))
        answer = chase.juno.send("covenant.bid", **chase.move(JUNO, MARKET) | {"roll": "the-move"})
        figure = pieces(chase.juno)[f"figure:{chase.ids[JUNO]}"] | {"character": None}
        replies = [json.loads(text) for text in chase.juno.heard]
        kinds = [
            record["kind"] for reply in replies for record in reply["records"] + reply["deleted"]
        ]
        assert chase.ids[LURKER] not in "".join(chase.juno.heard)
        outcome = chase.juno.all("roll")[0]["outcome"]
        return (answer | {"id": None}, figure, kinds, outcome), chase.fm.flags()

    (alone, no_flags), (watched, flags) = played("Alone", False), played("Watched", True)
    assert watched == alone
    assert no_flags == []
    assert "Juno ran into Lurker, who is hidden in Market" in flags[0]


@pytest.mark.parametrize(("stunts", "seen"), [([], True), (["run-silent"], False)])
def test_a_move_reveals_a_hidden_character_unless_they_run_silent(chase, stunts, seen):
    name = f"figure:{chase.ids[KESTREL]}"
    chase.set(KESTREL, hidden=True)
    assert name not in pieces(chase.juno)
    chase.kestrel.do("covenant.bid", **chase.move(KESTREL, MARKET, stunts=stunts))
    assert (name in pieces(chase.juno)) == seen
    assert pieces(chase.kestrel)[name]["area"] == MARKET


def test_another_players_figure_shows_no_losses_and_no_real_name(chase):
    chase.kestrel.do("covenant.bid", **chase.bid(KESTREL, "swim", 7, tier="easy"))
    seen = pieces(chase.juno)[f"figure:{chase.ids[KESTREL]}"]
    assert (seen["area"], seen["lost_scene"], chase.figure(KESTREL)["lost_scene"]) == (QUAY, 0, 7)
    heard = "".join(chase.juno.heard)
    assert ("The Bird" in heard, KESTREL in heard, "both sides" in heard) == (True, False, False)


def test_names_stay_out_of_the_log(app, chase):
    factors = [{"source": "trait", "name": "Athletics", "by": 1}]
    chase.juno.do("covenant.bid", **chase.move(JUNO, MARKET, terms={"factors": factors}))
    with app.app_context():
        log = json.dumps([event.action for event in db.session.query(LoggedEvent)])
    assert "covenant.bid" in log
    assert [name for name in ("Market", "Docks", "Athletics") if name in log] == []
