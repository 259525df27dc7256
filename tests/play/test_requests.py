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
