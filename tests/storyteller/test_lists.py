"""Whom a hold has to reach, and what is in the queue, by the phone's own code."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.scripts import bundled
from tests.support.tables import LUCIA, SOREN, THORNE, die, new_id
from tests.support.warriors import Band, Roll, move, rolled


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    bundle = bundled(Path(__file__).parent / "lists.mjs", folder)

    def read(table, name):
        table.head.sync()
        file = folder / "records.json"
        file.write_text(json.dumps(list(table.head.records.values())))
        done = subprocess.run(["node", bundle, file], stdout=subprocess.PIPE, check=True)
        return set(json.loads(done.stdout)[name])

    return read


def npc(table, name, holder):
    id = new_id()
    table.head.do("character.added", character=id, sheet={"name": name, "npc": True})
    table.head.do("character.lent", character=id, device=holder.me["id"])
    return id


def test_a_hold_counts_those_who_are_here(table, listed):
    def check(character, attendance):
        table.head.do("attendance.marked", character=character, attendance=attendance)

    assert listed(table, "here") == {LUCIA, SOREN, THORNE}
    crew = table.walk_in()
    check(table.lucia.character, "in")
    assert listed(table, "here") == {LUCIA}

    check(table.soren.character, "out")
    check(npc(table, "Ghoul", table.soren), "in")
    wolf = npc(table, "Wolf", crew)
    npc(table, "Rat", table.thorne)
    assert listed(table, "here") == {LUCIA, SOREN, f"{crew.me['label']} (Wolf)"}

    check(wolf, "out")
    table.head.do("night.closed", night=1)
    check(table.thorne.character, "in")
    assert listed(table, "here") == {LUCIA, SOREN, THORNE}


def test_a_challenge_to_an_npc_is_in_the_queue_unless_a_player_crews_it(table, listed):
    lucia, ghoul, roll = table.lucia, npc(table, "Ghoul", table.storyteller), new_id()
    terms = {"rules": lucia.game["rules_digest"], "attempt": {"trait": "Wits"}}
    lucia.do("challenge.opened", roll=roll, character=lucia.character, target=ghoul, **terms)
    lucia.do("challenge.drawn", roll=roll, sheet=lucia.digest(), part=die(4))
    assert listed(table, "queue") == {roll}
    table.head.do("character.lent", character=ghoul, device=table.soren.me["id"])
    assert listed(table, "queue") == set()


def test_a_warriors_roll_stays_in_the_queue_until_its_npc_has_passed(app, listed):
    band = Band(app)
    tamar, wolf = band.tamar.character, npc(band, "Wolf", band.head)
    roll = Roll(tamar, wolf, "attack").do(band.tamar, rolled(tamar, 1))
    roll.do(band.head, rolled(wolf, 0))
    assert listed(band, "queue") == {roll.id}
    roll.do(band.head, move("pass", wolf, seen=2))
    assert listed(band, "queue") == set()


def test_a_claim_lapses_when_the_servers_clock_is_set_back(table, listed):
    call = new_id()
    table.lucia.do("call.made", call=call, character=table.lucia.character, place=None)
    table.storyteller.do("call.claimed", call=call)
    assert listed(table, "claimed") == {call}
    assert listed(table, "claimedAMonthBack") == set()
