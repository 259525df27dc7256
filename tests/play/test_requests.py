"""Each system has its own kind of request, which older phones read as an attempt."""

import pytest

from tests.support.chases import Chase
from tests.support.tables import Table, new_id
from tests.support.warriors import Band

WITS = {"power": None, "trait": "Wits", "situational": -2}
COMBAT = {"skill": "Combat", "difficulty": 3}
CLIMB = {"bid": "climb", "tier": "hard", "purpose": "other", "number": 3, "tools": True}
HIDE = {"bid": "free", "tier": None, "purpose": "stealth", "number": 12, "tools": False}


def pair(app, game):
    table = game(app)
    storyteller, player = {
        Table: ("storyteller", "lucia"),
        Band: ("head", "tamar"),
        Chase: ("fm", "juno"),
    }[game]
    return getattr(table, storyteller), getattr(table, player)


@pytest.mark.parametrize(
    ("game", "asked", "trait", "situational"),
    [
        (Table, WITS, "Wits", -2),
        (Band, COMBAT, "Combat", 3),
        (Chase, CLIMB, "climb hard tools", 3),
        (Chase, HIDE, "free stealth", 12),
    ],
)
def test_a_request_reaches_new_and_older_phones(app, game, asked, trait, situational):
    (storyteller, player), ask = pair(app, game), new_id()
    storyteller.do("ask.made", ask=ask, characters=[player.character], request=asked)
    record = player.get("ask", ask)
    assert record["request"] == asked
    assert record["attempt"] == {"power": None, "trait": trait, "situational": situational}


@pytest.mark.parametrize(
    ("game", "wrong"),
    [(Table, [COMBAT, CLIMB]), (Band, [WITS, CLIMB]), (Chase, [WITS, CLIMB | {"tier": None}])],
)
def test_a_request_that_the_system_cannot_meet_is_refused(app, game, wrong):
    storyteller, player = pair(app, game)
    for asked in [*wrong, None]:
        fields = {"ask": new_id(), "characters": [player.character], "request": asked}
        assert storyteller.send("ask.made", **fields)["code"] == "malformed"
    assert player.all("ask") == []


@pytest.mark.parametrize("lent_first", [True, False])
@pytest.mark.parametrize("own_first", [True, False])
def test_a_phone_with_two_of_those_asked_is_asked_for_each(table, lent_first, own_first):
    head, lucia, ask = table.head, table.lucia, new_id()
    own, npc = lucia.character, table.thorne.character
    head.do("sheet.edited", character=npc, edit={"npc": True})
    lend = ("character.lent", {"character": npc, "device": lucia.me["id"], "lent": True})
    characters = [own, npc, table.soren.character]
    asking = ("ask.made", {"ask": ask, "characters": characters, "request": WITS})
    for type, fields in (lend, asking) if lent_first else (asking, lend):
        head.do(type, **fields)
        lucia.sync()

    def waiting(phone):
        return {one["character"] for record in phone.all("ask") for one in record["asked"]}

    assert (waiting(lucia), waiting(table.thorne)) == ({own, npc}, {npc})
    first, second = (own, npc) if own_first else (npc, own)
    for character, left in ((first, {second}), (second, set())):
        lucia.do("roll.made", ask=ask, **lucia.solo(5, character=character, **WITS))
        assert waiting(lucia) == left
    assert [bool(one["roll"]) for one in head.get("ask", ask)["asked"]] == [True, True, False]
