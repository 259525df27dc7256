"""Initiative and turns."""

import pytest

from fieldapp import limits
from tests.support.tables import die, new_id

WITS = {"trait": "Wits"}


class Fight:
    def __init__(self, table, *players):
        self.table, self.id = table, new_id()
        self.do("begun", characters=[one.character for one in players], attempt=WITS)

    def do(self, what, **fields):
        self.table.storyteller.do(f"fight.{what}", fight=self.id, **fields)

    def roll(self, player, face, ask=None, **attempt):
        roll = player.solo(face, **attempt or WITS)
        player.do("roll.made", **roll, ask=ask or self.id)
        return roll["roll"]

    def seen_by(self, caller):
        pieces = [one for one in caller.all("piece") if one["name"] == f"fight:{self.id}"]
        return pieces[0]["piece"] if pieces else None

    @property
    def totals(self):
        return [one["total"] for one in self.seen_by(self.table.head)["fighters"]]


@pytest.fixture
def fight(table):
    return Fight(table, table.lucia, table.soren)


def test_those_in_it_see_the_order_and_the_turn_but_no_totals(table, fight):
    lucia, soren = table.lucia, table.soren
    assert [ask["id"] for ask in lucia.all("ask")] == [fight.id]
    fight.roll(lucia, 2)
    fight.roll(soren, 9)
    assert fight.totals == [2 + 3, 9 + 4]
    for phone in (table.storyteller, table.head):
        phone.do("fight.turned", fight=fight.id, round=1, character=soren.character)
    order = [soren.character, lucia.character]
    assert fight.seen_by(lucia) == {"order": order, "round": 1, "turn": soren.character}
    assert fight.seen_by(table.thorne) is None
    assert '"total":13' not in "".join(lucia.heard)


def test_only_the_first_roll_of_what_was_asked_for_counts(table, fight):
    fight.roll(table.lucia, 10, trait="Presence")
    assert fight.totals == [None, None]
    fight.roll(table.lucia, 2)
    fight.roll(table.lucia, 10)
    assert fight.totals == [5, None]


def test_a_reroll_takes_the_total_away_and_the_next_such_roll_gives_another(table, fight):
    lucia = table.lucia
    lucia.do("roll.made", **lucia.solo(9, **WITS))
    first = fight.roll(lucia, 2)
    assert (fight.totals, lucia.get("roll", first)["consequences"]) == ([5, None], [])
    table.head.do("roll.ruled", roll=first, decision="reroll", mends=[])
    lucia.do("roll.made", **lucia.solo(9, trait="Presence"))
    assert fight.totals == [None, None]
    lucia.do("roll.made", **lucia.solo(7, **WITS))
    assert (fight.totals, table.head.flags()) == ([10, None], [])


@pytest.mark.parametrize(("rerolled_at", "total"), [(1, None), (3, 7 + 3)])
def test_a_reroll_counts_if_it_was_made_after_its_ruling_but_arrives_first(
    table, fight, rerolled_at, total
):
    lucia, head = table.lucia, table.head
    first, again = fight.roll(lucia, 2), lucia.solo(7, **WITS)
    lucia.sync(lucia.event("roll.made", **again) | {"at": rerolled_at})
    assert fight.totals == [2 + 3, None]
    head.sync(head.event("roll.ruled", roll=first, decision="reroll", mends=[]) | {"at": 2})
    assert (fight.totals, head.flags()) == ([total, None], [])
    head.do("roll.ruled", roll=again["roll"], decision="reroll", mends=[])
    assert (fight.totals, lucia.get("roll", again["roll"])["consequences"]) == ([None, None], [])


def test_a_turn_that_waited_for_signal_does_not_take_the_fight_back(table, fight):
    lucia, soren = table.lucia.character, table.soren.character

    def after(round, character, **more):
        fight.do("turned", round=round, character=character, **more)
        seen = fight.seen_by(table.lucia)
        return seen["round"], seen["turn"]

    assert after(2, soren) == after(1, soren) == after(2, lucia) == (2, soren)
    assert after(2, lucia, back=True) == after(1, lucia, back=True) == (2, lucia)
    assert after(1, soren, back=True) == (1, soren)
    assert after(4, soren) == after(1, soren, back=True) == (4, soren)
    fight.do("placed", character=lucia, out=True)
    assert after(3, soren, back=True) == (3, soren)


def test_a_ruling_leaves_a_total_that_a_storyteller_has_corrected(table, fight):
    roll = fight.roll(table.lucia, 2)
    fight.do("placed", character=table.lucia.character, total=8)
    answer = table.head.send("roll.ruled", roll=roll, decision="reroll", mends=[])
    assert (answer["status"], fight.totals) == ("flagged", [8, None])


def test_a_retest_replaces_the_total_unless_a_storyteller_has(table, fight):
    table.head.do("rules.changed", change={"retest": {"pool": "Willpower", "amount": 1}})
    rolls = {player: fight.roll(player, 2) for player in (table.lucia, table.soren)}
    fight.do("placed", character=table.soren.character, total=1)
    for player, roll in rolls.items():
        redraw = {"draw": die(9)["draw"]}
        player.send("challenge.retested", roll=roll, side="actor", redraw=redraw, seen=None)
        assert player.get("roll", roll)["outcome"]["retested"] == "actor"
    assert fight.totals == [9 + 3, 1]


def test_a_total_said_aloud_ends_the_asking_and_outlasts_a_late_roll(table, fight):
    fight.do("placed", character=table.lucia.character, total=0)
    assert (table.lucia.all("ask"), len(table.soren.all("ask"))) == ([], 1)
    fight.roll(table.lucia, 9)
    assert fight.totals == [0, None]


def test_a_latecomer_is_asked_and_one_who_is_out_leaves_the_order(table, fight):
    lucia, soren, thorne, ask = table.lucia, table.soren, table.thorne, new_id()
    fight.do("placed", character=soren.character, total=-1)
    fight.do("turned", round=1, character=soren.character)
    fight.do("joined", ask=ask, characters=[soren.character, thorne.character])
    fight.roll(thorne, 5, ask)
    assert fight.seen_by(thorne)["order"] == [thorne.character, soren.character, lucia.character]
    fight.do("placed", character=soren.character, out=True)
    assert fight.seen_by(thorne)["order"] == [thorne.character, lucia.character]
    assert fight.totals == [None, -1, 8]


def test_closing_it_ends_the_scene_of_those_in_no_other_fight(table, fight):
    players = (table.lucia, table.soren, table.thorne)
    Fight(table, table.soren)
    for player in players:
        effect = {"id": new_id(), "name": "Surging", "by": 2, "lasts": "scene"}
        table.head.do("effect.given", character=player.character, effect=effect)
    for what, fields in (
        ("closed", {}),
        ("closed", {}),
        ("turned", {"round": 2, "character": table.lucia.character}),
    ):
        fight.do(what, **fields)
    assert [len(one.get("character", one.character)["effects"]) for one in players] == [0, 1, 1]
    assert (fight.seen_by(table.head), fight.seen_by(table.lucia)) == (None, None)
    assert (table.lucia.all("ask"), table.head.flags()) == ([], [])


def test_a_new_night_ends_it(table, fight):
    table.head.do("night.closed", night=1)
    table.head.do("night.begun", night=2)
    assert fight.seen_by(table.lucia) is None


def test_a_fight_has_only_so_many_in_it(table, fight):
    crowd = [new_id() for _ in range(limits.GROUP - 1)]
    answer = table.head.send("fight.joined", fight=fight.id, ask=new_id(), characters=crowd)
    assert (answer["code"], fight.totals) == ("too-large", [None, None])
