"""The API still does all that the release's description of it offered."""

import copy

import pytest

from fieldapp.app import create_app
from fieldapp.settings import Settings
from tests.release.comparison import breaks, losses
from tests.release.samples import stored

RELEASED = stored("openapi.json")
GONE = object()
TEXT = {"type": "string"}


def changed(changes):
    """The released description, with a value set or removed at each dotted path."""
    document = copy.deepcopy(RELEASED)
    for path, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        place = document["paths"] if path.startswith("/") else document["components"]["schemas"]
        for step in steps:
            place = place[step]
        if value is GONE:
            del place[last]
        else:
            place[last] = value
    return document


def test_the_description_offers_all_that_the_release_did(tmp_path):
    current = create_app(Settings(data=tmp_path)).test_client().get("/api/v1/openapi.json").json
    assert breaks(RELEASED, current) == []


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"/api/v1/join/code": GONE}, "POST /api/v1/join/code is gone"),
        ({"/api/v1/sync.post": GONE}, "POST /api/v1/sync is gone"),
        ({"/api/v1/join/code.post.security": [{"device": []}]}, "needs another sign-in"),
        ({"/api/v1/stream.get.parameters.0.required": True}, "installation is now required"),
        ({"/api/v1/stream.get.responses.default.content": {}}, "has no application/json"),
        ({"PoolChanged.properties.type.const": "pool.moved"}, "<pool.changed> can no longer be"),
        ({"RollRuled.properties.reason": GONE, "RollRuled.required": []}, "reason is gone"),
        ({"AskClosed.properties.why": TEXT, "AskClosed.required.0": "why"}, "why is now required"),
        ({"RollRuled.properties.reason.default": GONE}, "reason is now required"),
        ({"SyncRequest.properties.cursor.default": 1}, "cursor was 0 and is 1"),
        ({"Event.properties.number.minimum": 2}, "number has minimum 2"),
        ({"Event.properties.number.maximum": 9}, "number has maximum 9"),
        ({"SyncRequest.properties.scope.maxLength": 63}, "scope has maxLength 63"),
        ({"Event.properties.id.pattern": "^a$"}, "id has pattern"),
        ({"RollRuled.properties.decision.enum": ["uphold"]}, "can no longer be 'overturn'"),
        ({"SyncRequest.properties.epoch.enum": [""]}, "epoch can no longer be 'string'"),
        ({"SyncRequest.properties.game.anyOf.1": GONE}, "game can no longer be 'null'"),
        ({"AskRecord.properties.attempt": GONE}, "<ask>.attempt is gone"),
        ({"SyncReply.required": []}, "cursor may be left out"),
        ({"SyncReply.properties.epoch": {"anyOf": [TEXT, {"type": "null"}]}}, "may now be null"),
    ],
)
def test_the_comparison_names_a_break(changes, named):
    assert named in "\n".join(breaks(RELEASED, changed(changes)))


def test_the_comparison_allows_additions():
    additions = {
        "/api/v1/more": {},
        "AskClosed.properties.why": TEXT | {"default": ""},
        "AskClosed.required": ["type", "ask", "why"],
        "AskRecord.properties.why": TEXT,
        "SyncRequest.properties.scope.maxLength": 65,
        "Event.properties.id.pattern": GONE,
    }
    assert breaks(RELEASED, changed(additions)) == []


def test_a_record_may_gain_a_field_but_not_lose_or_change_one():
    then = {"a": [{"b": 1}], "c": None}
    assert list(losses(then, {"a": [{"b": 1, "new": 2}], "c": None})) == []
    assert list(losses(then, {"a": [{"b": 2}]})) == ["/a/0/b was 1 and is 2", "/c is gone"]
    assert list(losses(then, {"a": [], "c": None})) == ["/a was [{'b': 1}] and is []"]
