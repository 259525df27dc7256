"""The server and the phone answer alike: on the cases, on generated ones, and on the odds."""

import json
from collections import Counter
from dataclasses import asdict
from itertools import product
from pathlib import Path
from random import Random

import pytest

from fieldapp import systems
from fieldapp.refusal import Refusal
from fieldapp.systems.warriors.aftermath import difference, gains, hit_of
from fieldapp.systems.warriors.dice import SPREAD, WarriorsDraw, dice_of
from fieldapp.systems.warriors.moves import WarriorsExchange
from fieldapp.systems.warriors.record import outcome_in
from fieldapp.systems.warriors.standing import standing
from tests.support.warriors import dice, invoked, move, rolled, terms
from tests.systems.test_questions import ODDITIES, places

CASE_FILE = Path(__file__).parents[2] / "cases/warriors.jsonl"
CASES = [json.loads(line) for line in CASE_FILE.read_text(encoding="utf-8").splitlines()]
ACTIONS = ["overcome", "create-advantage", "attack", "defend"]
WAYS = dict(zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True))
ACTOR, TARGET, ALLY = "a" * 16, "t" * 16, "an-ally-id"


def on_the_server(question):
    try:
        return systems.resolve({"system": "warriors", **question}).model_dump()
    except Refusal as refusal:
        return {"refused": refusal.code}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
@pytest.mark.parametrize("evaluator", ["server", "phone"])
def test_a_case_gets_its_expected_answer(twin, evaluator, case):
    question = {key: value for key, value in case["ask"].items() if key != "system"}
    answer = on_the_server(question) if evaluator == "server" else twin("resolve", question)
    expected = {"refused": "malformed"} if case["expect"] == "error" else case["expect"]
    assert {key: answer.get(key) for key in expected} == expected


def a_side(random, rolls):
    def four():
        return [random.randint(-1, 1) for _ in range(4)]

    def invoke():
        effect = random.choice(["bonus", "bonus", "bonus", "reroll", "raise"])
        aspect = random.choice(["Fog", "fog", "Old Soldier", "Ægir", "Mud", "Oath"])
        pay = random.choice(["grace", "free"])
        return {"aspect": aspect, "pay": pay, "effect": effect} | (
            {"dice": four()} if effect == "reroll" else {}
        )

    figure = random.randint(-1, 5)
    return ({"dice": four(), "skill": figure} if rolls else {"difficulty": figure}) | {
        "grace": random.randint(0, 5),
        "stunts": [{"bonus": 2, "cost": random.randint(0, 1)} for _ in range(random.randint(0, 1))],
        "invokes": [invoke() for _ in range(random.randint(0, 2))],
    }


def test_generated_and_damaged_questions_get_one_answer(twin):
    random, seen = Random(1), Counter()
    for _ in range(3000):
        sides = {"actor": a_side(random, True), "opposition": a_side(random, random.random() < 0.5)}
        question = {"action": random.choice(ACTIONS), **sides}
        if random.random() < 0.4:
            node, key = random.choice(list(places(question)))
            if random.random() < 0.3:
                del node[key]
            else:
                node[key] = random.choice(ODDITIES)
        answer = on_the_server(question)
        assert twin("resolve", question) == answer, question
        seen[answer.get("outcome", "refused")] += 1
    assert len(seen) == 5
    assert min(seen.values()) > 50


EVERY_DRAW = {
    "card": [[card] for card in range(81)],
    # Whatever the clock reads, a head start of 0 to 80 is added.
    "stopwatch": [[clock + start] for clock in (0, 100, 16_667) for start in range(81)],
    "fingers": list(map(list, product((1, 2, 3), repeat=8))),
    "dice": list(map(list, product((-1, 0, 1), repeat=4))),
}


@pytest.mark.parametrize("method", EVERY_DRAW)
def test_every_method_gives_each_of_the_81_rolls_equally(twin, method):
    draws = [WarriorsDraw(method=method, values=values) for values in EVERY_DRAW[method]]
    rolls, each = [dice_of(draw) for draw in draws], len(draws) // 81
    assert twin("diceOfEach", draws) == rolls
    assert Counter(map(tuple, rolls)) == dict.fromkeys(product((-1, 0, 1), repeat=4), each)
    assert Counter(map(sum, rolls)) == {total: ways * each for total, ways in WAYS.items()}


def test_one_player_cannot_steer_the_fingers():
    for own in product((1, 2, 3), repeat=4):
        throws = ([*own, *other] for other in product((1, 2, 3), repeat=4))
        rolls = {tuple(dice_of(WarriorsDraw(method="fingers", values=one))) for one in throws}
        assert len(rolls) == 81


def test_the_chances_that_are_shown_are_exact(twin):
    assert {total: ways / 81 for total, ways in WAYS.items()} == SPREAD
    for least in range(-5, 6):
        assert twin("chanceOf", least) == sum(WAYS[one] for one in WAYS if one >= least) / 81


def an_exchange(random):
    """Moves in any order, with many that could not count."""
    target = random.choice([TARGET, TARGET, None])
    action = random.choice(ACTIONS[:3] if target else ACTIONS)
    known = action == "create-advantage" and random.random() < 0.5
    fixed = terms(ACTOR, target, action, known=known)
    stunts = [{"name": "Łuk — a long, long name " * 3 + "!", "bonus": 2, "cost": 1}]

    def roll(by):
        total, rating = random.randint(-4, 4), random.randint(0, 3)
        return rolled(by, total, "Combat", rating, stunts=stunts[: random.randint(0, 1)])

    moves = [roll(ACTOR)]
    for _ in range(random.randint(0, 14)):
        by = random.choice([ACTOR, ACTOR, TARGET, TARGET, ALLY, None])
        now = standing(WarriorsExchange(id="a-roll-id", terms=fixed, moves=moves))
        named = [one["id"] for one in moves if one["kind"] in ("invoke", "trade", "failure")]
        earlier = random.choice(named or ["none"])
        gives = random.choice([{}, {"effect": "reroll", "draw": dice(random.randint(-4, 4))}])
        side, source = random.choice(["actor", "opposition"]), random.choice([None, "a-source"])
        choices = [
            invoked(by, "Fog", side, source, owner=random.choice([None, ACTOR, TARGET]), **gives),
            move(random.choice(["stretch", "allow", "retract"]), by, invoke=earlier),
            *[move("pass", by, seen=now.changes)] * 3,
            move(random.choice(["trade", "trade", "close", "abandon", "relent"]), by),
            move("failure", by, forms=random.sample(["simple", "cost", "hit"], 2)),
            move("absorb", by, stress=random.randint(0, 2), conditions=["Hurt"], out=by == ACTOR),
            move("ally", by, ally=ALLY),
            *[roll(by or TARGET)] * (3 if target else 0),
        ]
        moves.append(random.choice(choices) | {"via": random.choice(["own", "hand", "scanned"])})
    return WarriorsExchange(id="a-roll-id-of-16_", terms=fixed, moves=moves)


def test_generated_rolls_stand_and_cost_the_same_on_both_sides(twin):
    random, seen = Random(2), Counter()
    for _ in range(800):
        exchange = an_exchange(random)
        cut = exchange.moves[: random.randint(0, len(exchange.moves))]
        earlier, now = exchange.model_copy(update={"moves": cut}), standing(exchange)
        outcome, hit, found = outcome_in(now), hit_of(now), gains(exchange.id, now)
        dues = difference(exchange.id, standing(earlier), now)
        plain = ("effort", "target", "awaited", "stretched", "abandoned")
        assert twin("playedOut", earlier, exchange) == {key: getattr(now, key) for key in plain} | {
            "hit": hit and asdict(hit),
            "outcome": outcome and outcome.model_dump(),
            "gains": [gain.model_dump() for gain in found],
            "difference": [
                [
                    {"id": one.id, "when": one.when, "change": one.change.model_dump()}
                    for one in part
                ]
                for part in dues
            ],
        }, exchange
        seen.update(
            [outcome and outcome.outcome, *(getattr(one.change, "what", None) for one in dues[0])]
        )
        seen.update("boost" if gain.boost else "aspect" for gain in found)
    assert len(seen) == 13


def test_any_roll_goes_through_codes_of_200_characters_in_any_order(twin):
    random, lengths = Random(3), set()
    for _ in range(100):
        exchange = an_exchange(random)
        codes = twin("codesOf", exchange)
        random.shuffle(codes)
        assert max(map(len, codes)) <= 200
        told = exchange.model_dump(exclude={"kind": True, "moves": {"__all__": {"via"}}})
        assert twin("readEach", codes) == [*range(len(codes) - 1, 0, -1), told]
        lengths.add(len(codes))
    assert {1, 2, 3, 4} <= lengths
