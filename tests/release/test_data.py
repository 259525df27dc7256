"""A data folder that the release wrote opens whole, and its games go on."""

import csv
import io
import json

import pytest

from tests.release import playing
from tests.release.callers import Caller
from tests.release.comparison import losses
from tests.release.samples import EXPORTS, GAMES, stored

HEARD = ("phone", "synced")


def lasting(records):
    """Leaves out when each phone was last heard from, which any sync changes."""
    return {
        key: {name: value for name, value in one.items() if (one["kind"], name) != HEARD}
        for key, one in records.items()
    }


def parsed(text, format):
    return json.loads(text) if format == "json" else list(csv.DictReader(io.StringIO(text)))


def unfinished(caller):
    [roll] = [one for one in caller.all("roll") if one["state"] != "settled"]
    return roll


def rule_of_covenant(head, lucia, soren):
    waiting = unfinished(head)["id"]
    playing.answer(head, waiting, 2)
    assert soren.get("roll", waiting)["outcome"]["actor"]["total"] == 7
    return playing.wits_roll(lucia, 8)


def warriors(head, tamar, joram):
    waiting = unfinished(head)
    playing.move(head, {"roll": waiting["id"], "terms": waiting["terms"]["terms"]}, "close")
    assert joram.get("roll", waiting["id"])["outcome"]["shifts"] == -3
    head.do("warriors.ended", scene=playing.FORD)
    assert [pool["current"] for pool in head.named(playing.JORAM)["sheet"]["pools"]] == [3, 3, 3]
    return waiting["id"]


def covenant(head, juno, kestrel):
    roll = playing.walk(kestrel, 1, 2)
    figures = {one["name"]: one["piece"] for one in juno.all("piece")}
    assert figures[f"figure:{kestrel.character}"]["area"] == 2
    return roll


GOING_ON = {"rule-of-covenant": rule_of_covenant, "warriors": warriors, "covenant": covenant}


@pytest.mark.parametrize("system", GAMES)
def test_everyone_gets_the_records_that_they_had_and_play_goes_on(upgraded, system):
    server, callers = upgraded.start(), []
    for held in stored(f"{system}.json")["people"].values():
        afresh = Caller(server.url, held["token"])
        afresh.sync()
        # As a phone that was left on: it asks only for what has changed.
        caller = Caller(server.url, held["token"])
        vars(caller).update({key: held[key] for key in ("installation", "number", "place")})
        caller.records = dict(held["records"])
        caller.sync()
        for records in (afresh.records, caller.records):
            assert list(losses(lasting(held["records"]), records)) == []
            kinds = {one["kind"] for one in held["records"].values()}
            extra = records.keys() - held["records"].keys()
            assert {key for key in extra if records[key]["kind"] in kinds - {"phone"}} == set()
        callers.append(caller)

    head = callers[0]
    flags = head.all("flag")
    roll = GOING_ON[system](*callers)
    head.do("roll.ruled", roll=roll, decision="overturn")
    assert [one["decision"] for one in head.get("roll", roll)["rulings"]] == ["overturn"]
    assert head.all("flag") == flags


@pytest.mark.parametrize("system", GAMES)
def test_exports_hold_what_they_did(run, system):
    for order in EXPORTS:
        then = stored(f"{system}.json")["exports"][" ".join(order)]
        now = run("export", *order, "--game", GAMES[system])
        then, now = parsed(then, order[-1]), parsed(now, order[-1])
        if order[0] == "rolls":
            # The release wrongly exported a dispute that had been ruled on as not disputed.
            rolls, yes = (then["rolls"], True) if order[-1] == "json" else (then, "yes")
            [upheld] = [one for one in rolls if "The roll was right" in str(one["rulings"])]
            upheld["disputed"] = yes
        assert list(losses(then, now)) == [], order
