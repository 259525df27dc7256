"""The server and the phone work out Covenant's bids alike."""

import json
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from fieldapp import systems
from fieldapp.refusal import Refusal
from fieldapp.systems.covenant import DEFAULT_RULES as RULES
from fieldapp.systems.covenant import resolve
from fieldapp.systems.covenant.bids import judge, outcome_of
from fieldapp.systems.covenant.discipline import lose
from fieldapp.systems.covenant.figures import CovenantFigure, after, between_scenes, in_round
from fieldapp.systems.covenant.scenes import CovenantScene, barrier
from fieldapp.systems.covenant.terms import CovenantBid, CovenantFactor, CovenantTerms
from fieldapp.systems.sheet import Pool, Sheet
from tests.support.chases import COAST

CASE_FILE = Path(__file__).parents[2] / "cases/covenant.jsonl"
CASES = [json.loads(line) for line in CASE_FILE.read_text(encoding="utf-8").splitlines()]
MOVE = {"bid": "move", "amount": 11}
LONG_JUMP = {"direction": "distance", "metres": 12, "height": 2}


def housed(**house):
    return RULES.model_copy(update={"house": RULES.house.model_copy(update=house)})


def on_the_server(question, rules=RULES):
    try:
        return resolve(question, rules).model_dump()
    except Refusal as refusal:
        return {"refused": refusal.message}


@pytest.fixture
def phone_rule(twin):
    return lambda *call: twin("covenant", *call)


@pytest.fixture(params=["server", "phone"])
def evaluate(request, phone_rule):
    if request.param == "server":
        return on_the_server
    return lambda question, rules=RULES: phone_rule("resolve", question, rules)


def check(answer, expected):
    if isinstance(expected, str):
        assert expected in answer["refused"]
    else:
        assert {key: answer[key] for key in expected} == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_a_case_gets_its_expected_answer(evaluate, case):
    answer = evaluate({key: value for key, value in case["ask"].items() if key != "system"})
    if case["expect"] == "error":
        assert answer.keys() == {"refused"}
    else:
        check(answer, case["expect"])


@pytest.mark.parametrize(
    ("stunts", "helpers", "most"),
    [
        (["carry"], 0, 5),
        (["carry"] * 2, 0, 6),
        (["carry"], 2, 7),
        (["drag"], 0, 6),
        (["drag"], 1, 7),
    ],
)
def test_a_load_is_limited_by_size_stunts_and_helpers(evaluate, stunts, helpers, most):
    def moving(size):
        load = {"size": size, "bearer": 5, "helpers": helpers}
        return evaluate(MOVE | {"stunts": stunts, "load": load})

    assert moving(most)["succeeded"]
    check(moving(most + 1), f"is size {most}.")


@pytest.mark.parametrize(
    ("purpose", "counts"),
    [
        ("ranged", (2, 0)),
        ("cover", (2, 0)),
        ("close", (0, 2)),
        ("stealth", (3, 0)),
        ("other", (0, 0)),
    ],
)
def test_stance_and_terrain_bear_on_a_free_form_bid(evaluate, purpose, counts):
    lying = {"stance": "prone", "terrain": "rugged", "purpose": purpose}
    answer = evaluate({"bid": "free", "amount": 8, "difficulty": 7, **lying})
    assert (answer["advantages"], answer["disadvantages"], answer["succeeded"]) == (*counts, True)


@pytest.mark.parametrize(
    ("house", "question", "expected"),
    [
        ({"half_rounds_up": False}, {"advantages": 1}, {"cost": 5}),
        ({"failure_is_paid": False}, {"amount": 10}, {"cost": 0}),
        ({"may_overdraw": True}, {"discipline": 3}, {"cost": 11}),
        ({"per_stunt": 2}, {"stunts": ["dash"]}, {"disadvantages": 2}),
        (
            {"stance_hinders_kip_up": False},
            {"stance": "prone", "stunts": ["kip-up"]},
            {"disadvantages": 1},
        ),
        ({"tiers": [1, 2, 3, 4, 5]}, {"bid": "swim", "tier": "heroic"}, {"difficulty": 4}),
        (
            {"part_is_a_base": False},
            {"bid": "jump", "jump": LONG_JUMP | {"metres": 4.5}},
            {"difficulty": 20},
        ),
        (
            {"greater_distance": 2},
            {"bid": "jump", "jump": LONG_JUMP | {"metres": 14}, "stunts": ["greater-distance"]},
            {"difficulty": 70},
        ),
        ({}, {"bid": "jump", "jump": LONG_JUMP | {"limit": 6}}, {"difficulty": 60}),
        ({}, {"bid": "jump", "jump": LONG_JUMP, "tier": "easy"}, "limit is 10 m"),
        (
            {},
            {"bid": "jump", "jump": LONG_JUMP, "stunts": ["greater-distance", "elusive-target"]},
            "already costs double",
        ),
        ({}, {"stunts": ["elusive-target"]}, "belongs to another bid"),
    ],
)
def test_house_rules_and_the_fms_word_take_effect(evaluate, house, question, expected):
    check(evaluate(MOVE | question, housed(**house)), expected)


@pytest.mark.parametrize(
    "wrong",
    [
        {"amount": -1},
        {"amount": "11"},
        {"bid": "lift"},
        {"stunts": ["cartwheel"]},
        {"speed": 3},
        {"bid": "jump", "jump": LONG_JUMP | {"height": 0}},
        {"bid": "jump"},
        {"bid": "climb"},
    ],
)
def test_a_malformed_question_is_refused(wrong):
    with pytest.raises(Refusal) as refused:
        systems.resolve({"system": "covenant", **MOVE, **wrong})
    assert refused.value.code == "malformed"


def one_of(random, table):
    return random.choice(table).id


def a_bid(random):
    kind = one_of(random, RULES.bids)
    own = [stunt for stunt in RULES.stunts if kind in stunt.bids]
    stunts = RULES.stunts if random.random() < 0.03 else own
    height = random.randint(30, 400) / 100
    jump = {
        "direction": random.choice(["distance", "height"]),
        # Often a whole number of bases, where floating point would go wrong.
        "metres": random.choice(
            [round(height * random.randint(1, 6), 2), random.randint(1, 99) / 10]
        ),
        "height": height,
        "ledge": random.random() < 0.5,
        "waived": random.random() < 0.2,
        "limit": random.choice([0, 0, 3]),
    }
    load = {"size": random.randint(3, 8), "bearer": 5, "helpers": random.randint(0, 2)}
    optional = [
        (0.5, "mode", one_of(random, RULES.modes)),
        (0.4, "stance", one_of(random, RULES.stances)),
        (0.5, "terrain", one_of(random, RULES.terrains)),
        (0.3, "over_velocity", True),
        (0.3, "occupied", True),
        (0.3 if kind == "jump" else 0.95, "tier", one_of(random, RULES.tiers)),
        (0.95 * (kind == "jump"), "jump", jump),
        (0.3 * (kind == "move"), "load", load),
        (0.9, "purpose", one_of(random, RULES.purposes)),
        (0.95, "difficulty", random.randint(0, 40)),
    ]
    return {
        "bid": kind,
        "amount": random.randint(0, 60),
        "stunts": [one_of(random, stunts) for _ in range(random.randint(0, 3) if stunts else 0)],
        **{key: value for chance, key, value in optional if random.random() < chance},
    }


def test_both_agree_on_generated_questions_and_refuse_in_the_same_words(phone_rule):
    random, seen = Random(1), Counter()
    for _ in range(3000):
        ticks = {key: random.random() < 0.5 for key, old in RULES.house if isinstance(old, bool)}
        rules = housed(
            per_stunt=random.randint(0, 2), greater_distance=random.randint(1, 2), **ticks
        )
        question = a_bid(random) | {
            "advantages": random.randint(0, 4),
            "disadvantages": random.randint(0, 2),
            "discipline": random.choice([None, 40, 200]),
        }
        answer = on_the_server(question, rules)
        assert phone_rule("resolve", question, rules) == answer, question
        seen[question["bid"], answer.get("succeeded")] += 1
    assert len(seen) == 3 * len(RULES.bids)


def allowed_bids(random, count, factors=()):
    while count:
        bid = CovenantBid(**a_bid(random))
        try:
            outcome = judge(bid, factors, RULES)
        except Refusal:
            continue
        steps = [{"area": random.randint(1, 5), "name": "A", "occupied": random.random() < 0.2}] * 2
        route = {"scene": None, "path": steps, "stages": (stages := random.randint(1, 3))}
        route |= {"stage": random.choice([None, 1, stages]), "tools": random.random() < 0.3}
        route |= {"kneel": bid.bid == "stand" and random.random() < 0.5}
        yield CovenantTerms(bid=bid, factors=list(factors), **route), outcome
        count -= 1


def test_both_carry_a_figure_through_a_run_of_bids_alike(phone_rule):
    random, figure = Random(2), CovenantFigure(character="someone")
    assert phone_rule("newFigure", "someone", False) == figure.model_dump()
    for terms, outcome in allowed_bids(random, 400):
        pool = Pool(name="Discipline", current=random.randint(-5, 105), max=100)
        loss = (pool, random.choice(["scene", "chapter", "long-term"]), random.randint(-20, 20))
        round = figure.round + random.choice([-1, 0, 0, 0, 1, 2])
        figure = figure.model_copy(update={"hidden": random.random() < 0.5, "waived": True})
        assert phone_rule("betweenScenes", figure) == between_scenes(figure).model_dump()
        turned = in_round(figure, round)
        assert phone_rule("inRound", figure, round) == turned.model_dump()
        assert phone_rule("outcomeOf", terms, RULES) == outcome_of(terms, RULES).model_dump()
        moved = after(turned, terms, outcome)
        assert phone_rule("after", turned, terms, outcome) == moved.model_dump()
        figure, taken = lose(moved, *loss)
        assert phone_rule("lose", moved, *loss) == [figure.model_dump(), taken]


def test_both_find_the_same_ways_barred(phone_rule):
    scene, found = CovenantScene(**COAST, barred=["vehicle", "foot"]), set()
    modes, bids = ("foot", "flying", "vehicle"), ("move", "jump", "climb", "swim")
    for mode, start, end, bid in product(modes, (0, 1, 2, 4), range(1, 6), bids):
        step = (scene, mode, start, end, RULES.forbidden, bid)
        found.add(rule := barrier(*step))
        assert phone_rule("barrier", *step) == rule
    assert len(found) == 8


def test_a_receipt_fits_a_code_and_gives_the_bid_back(phone_rule):
    traits = [{"name": f"Trait {number}", "rating": 1} for number in range(60)]
    factors = [
        *(CovenantFactor(source="trait", name=trait["name"], by=1) for trait in traits[::7]),
        CovenantFactor(source="circumstance", name="Heavy build", by=-1),
        CovenantFactor(source="effect", name="Wounded", by=-2),
    ]
    for terms, outcome in allowed_bids(Random(3), 100, factors):
        receipt = phone_rule("throughReceipt", terms, outcome, traits, RULES)
        assert receipt["bytes"] <= 116
        assert receipt["bid"] == terms.bid.model_dump()
        course = terms.model_dump(include={"path", "stages", "stage", "tools", "kneel"})
        assert receipt["course"] == course | {
            "path": [one | {"name": ""} for one in course["path"]]
        }
        again = judge(terms.bid, [CovenantFactor(**one) for one in receipt["factors"]], RULES)
        assert again.model_dump(exclude={"factors"}) == outcome.model_dump(exclude={"factors"})


@pytest.mark.parametrize(
    ("bid", "mode", "expected"),
    [
        ("move", "foot", {"Agility": -1, "Large": 1, "Heavy build": -1, "Low gravity": 1}),
        ("move", "vehicle", {"Operation": 1, "Heavy build": -1, "Low gravity": 1, "Hurt ride": -1}),
        (
            "climb",
            "foot",
            {"Agility": -1, "Large": -1, "Heavy build": -1, "Low gravity": 1, "Able to fly": 1},
        ),
        ("swim", "foot", {"Agility": -1, "Heavy build": -1, "Wings": 1}),
        ("stand", "foot", {"Agility": -1}),
    ],
)
def test_what_the_sheet_and_the_scene_settle_is_ticked_already(phone_rule, bid, mode, expected):
    ratings = {"Agility": -2, "Operation": 3, "Athletics": 0, "Size": 7}
    sheet = Sheet(
        name="Brack",
        traits=[{"name": name, "rating": rating} for name, rating in ratings.items()],
        fields=[{"name": "circumstances", "text": "heavy build; Wings,Hurt ride"}],
    )
    offered = phone_rule("offers", {"bid": bid, "mode": mode}, sheet, ["Low gravity"], RULES)
    ticked = {one["factor"]["name"]: one["factor"]["by"] for one in offered if one["settled"]}
    assert ticked == expected
    assert "Size" not in [one["factor"]["name"] for one in offered]
