"""A NUL or half a surrogate pair, wherever a request can hold one. Try it with --postgresql."""

import io
import json
import re

from fieldapp.play.sync import joining
from tests.support.tables import LUCIA, new_id
from tests.support.warriors import Band

FIELDS = "id name label character device night kind after places refill pool adds fields what"
# As percent-encoded bytes: a NUL, and a surrogate written as if it were UTF-8.
ODD = ("a%00b", "a%ED%A0%80b")


def test_no_route_fails_on_its_path_query_form_or_cookie(table):
    with table.app.app_context():
        fills = {"subject": "rolls", "format": "csv", "token": joining.new_setup_token()}
    stranger = table.app.test_client(use_cookies=False)
    rules = list(table.app.url_map.iter_rules())
    for rule in rules:
        method = "POST" if "POST" in rule.methods else "GET"
        blanks = re.sub(r"<[^>]*:", "<", rule.rule)
        path = re.sub(r"<(\w+)>", lambda blank: fills.get(blank[1], "a4"), blanks)
        for odd, raw in zip(ODD, ("a\\000b", "a\\355\\240\\200b"), strict=True):
            fields = "&".join(f"{name}={odd}" for name in FIELDS.split())
            form = {"data": fields, "content_type": "application/x-www-form-urlencoded"}
            for client, address, more in (
                (table.head.client, re.sub(r"<\w+>", odd, blanks), form),
                (table.head.client, f"{path}?{fields}", {}),
                (table.head.client, path, form),
                (stranger, path, {"headers": {"Cookie": f'fieldapp="{raw}"'}}),
            ):
                with client.open(address, method=method, **more) as response:
                    assert response.status_code < 500, (method, address)


def test_a_nul_in_an_address_is_refused_and_in_a_form_becomes_a_space(table):
    desk = table.head.client
    for address in ("/desk/night?kind=%00", "/desk/night?character=%00", "/api/v1/badges/%00"):
        assert desk.get(address).status_code == (400 if "?" in address else 404)
    assert desk.post("/desk/invite", data={"role": "player", "character": "\0"}).status_code == 404
    assert desk.post("/desk/places", data={"places": "The\0gate"}).status_code == 303
    assert table.head.game["places"] == ["The gate"]
    files = [(io.BytesIO(f"Name\nAda {n}".encode()), f"{n}\0.csv") for n in (1, 2)]
    assert desk.post("/desk/import", data={"file": files}, follow_redirects=True).status_code < 500


def test_no_field_of_a_json_request_causes_a_server_error(table):
    invite = {"invite": table.invite(LUCIA), "attempt": new_id()}
    for path, body in {
        "/invites": {"role": "player", "character": table.lucia.character, "label": ""},
        "/invites/read": invite,
        "/join/invite": invite,
        "/join/code": {"code": "WRONG", "attempt": new_id()},
        "/sync": {"installation": new_id(), "game": table.id, "epoch": "", "scope": ""},
    }.items():
        for field in body:
            assert table.storyteller.post(path, body | {field: "a\0b"}).status_code < 500
            refused = table.storyteller.post(path, body | {field: "a\ud800b"})
            assert (refused.status_code, refused.json["error"]["code"]) == (400, "malformed")


def test_such_text_in_one_event_does_not_hold_up_the_next(table):
    head = table.head
    odd = [head.event("places.changed", places=[text]) for text in ("a\ud800b", "a\0b")]
    odd.append(head.event("places.changed", **json.loads('{"places": [], "\\ud800\\u0000": 1}')))
    odd.append(head.event("a\0b"))
    answers = head.sync(*odd, head.event("places.changed", places=["The gate"]))
    statuses = [answer["status"] for answer in answers]
    assert statuses == ["quarantined", "applied", "quarantined", "quarantined", "applied"]


def test_a_key_in_an_event_is_checked_as_its_values_are(app):
    tamar = Band(app).tamar
    seen = {"id": "at-large", "spent": {"a\ud800b": 1}}
    assert (
        tamar.send("warriors.entered", character=tamar.character, seen=seen)["code"] == "malformed"
    )
