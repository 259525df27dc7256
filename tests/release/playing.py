"""Rolls in each system, as the released phone app wrote them. Each returns the roll's id."""

from tests.release.callers import new_id

LUCIA, SOREN = "Lucía Peñalver", "Søren Aldergate"
TAMAR, JORAM = "Tamar Ashgrove", "Joram Reed"
JUNO, KESTREL = "Juno", "Kestrel"
FORD, DOCKS = "the-ford", "the-docks"
AREAS = {1: "Quay", 2: "Market", 3: "Hangar"}


def die(face):
    return {"draw": {"method": "die", "face": face}, "lent": 1}


def wits_roll(lucia, face, ask=None):
    """Her Wits of 3, where a total of 10 to 12 is one success."""
    roll, won = new_id(), face + 3 >= 10
    working = {"draw": die(face)["draw"], "by_hand": False, "roll": face, "effects": []}
    working |= {"traits": [{"name": "Wits", "value": 3}], "situational": 0, "modifier": 3}
    working |= {"subtracted": None, "total": face + 3, "successes": int(won)}
    seen = {"kind": "uncontested", "succeeded": won, "actor": working}
    seen |= {"reason": "success" if won else "no-success", "defender": None, "defence": None}
    fields = {"attempt": {"trait": "Wits"}, "part": die(face), "seen": seen, "ask": ask}
    lucia.do("roll.made", roll=roll, **lucia.figures(lucia.character), **fields)
    return roll


def challenge(actor, target, face, **attempt):
    roll, figures = new_id(), actor.figures(actor.character)
    sheet = figures.pop("sheet")
    actor.do("challenge.opened", roll=roll, **figures, target=target, attempt=attempt)
    actor.do("challenge.drawn", roll=roll, sheet=sheet, part=die(face))
    return roll


def answer(defender, roll, face):
    sheet = defender.figures(defender.get("roll", roll)["target"]["character"])["sheet"]
    defender.do("challenge.answered", roll=roll, sheet=sheet, part=die(face))


def exchange(actor, target=None, difficulty=None):
    """The terms of a Warriors roll."""
    terms = {"actor": actor.character, "target": target and target.character}
    terms |= {"action": "attack" if target else "overcome", "difficulty": difficulty}
    return {"roll": new_id(), "terms": terms | {"aim": None, "known": False, "scene": FORD}}


def move(caller, roll, kind, ask=None, **fields):
    by = caller.character
    moves = [{"id": new_id()[:4], "kind": kind, "by": by, "via": "own"} | fields]
    sender = {"character": by, "sheet": None, "rules": caller.game["rules_digest"]}
    caller.do("warriors.played", **roll, **sender, moves=moves, ask=ask)
    return roll["roll"]


def throw(caller, roll, *faces, ask=None):
    figures = {"trait": None, "rating": 0, "effects": 0, "stunts": []}
    return move(caller, roll, "roll", ask, **figures, draw={"method": "dice", "values": faces})


def turn(caller, character):
    [scene] = [one["piece"] for one in caller.all("piece") if one["name"] == "scene"]
    return {"character": character, "scene": scene["id"], "round": scene["round"]}


def bid(caller, bid, **terms):
    roll, character = new_id(), caller.character
    fields = turn(caller, character) | caller.figures(character) | terms
    caller.do("covenant.bid", roll=roll, bid=bid, **fields)
    return roll


def walk(caller, start, end):
    path = [{"area": end, "name": AREAS[end], "occupied": False}]
    return bid(caller, {"bid": "move", "amount": 11, "terrain": "clear"}, start=start, path=path)
