"""Describes the API from the models that it parses and returns."""

import json
from functools import cache
from typing import Any, NamedTuple

from pydantic.json_schema import models_json_schema

from fieldapp.play.sync.dispatch import Event
from fieldapp.play.sync.exchange import SyncReply, SyncRequest
from fieldapp.play.sync.joining import Invitation, Invitee
from fieldapp.values import Value
from fieldapp.web.identity import COOKIE
from fieldapp.web.messages import (
    BadgeReply,
    CodeRequest,
    ErrorReply,
    InviteLink,
    InviteRequest,
    Joined,
    JoinRequest,
    Withdrawal,
)


class Route(NamedTuple):
    path: str
    summary: str
    request: type[Value] | None
    reply: type[Value] | str
    needs_device: bool = False
    query: tuple[str, ...] = ()


ROUTES = [
    Route("/sync", "Hand in events, and get what changed", SyncRequest, SyncReply, True),
    Route("/stream", "Be told when to sync", None, "text/event-stream", True, ("installation",)),
    Route("/invites", "Make a one-time invite, as a storyteller", Invitee, InviteLink, True),
    Route(
        "/invites/read", "See what an invite is for, without using it", InviteRequest, Invitation
    ),
    Route("/invites/withdraw", "Stop an invite from working", Withdrawal, "application/json", True),
    Route("/join/invite", "Use an invite", JoinRequest, Joined),
    Route("/join/code", "Join with the game's code, to propose a sheet", CodeRequest, Joined),
    Route("/badges/{badge}", "Get the public name on a badge", None, BadgeReply),
    Route("/openapi.json", "Get this description", None, "application/json"),
]


@cache
def document() -> dict[str, Any]:
    """Every field is listed as required, though a request may leave out one with a default."""
    kinds = [kind for route in ROUTES for kind in (route.request, route.reply)]
    _, schemas = models_json_schema(
        [(kind, "serialization") for kind in [*kinds, Event, ErrorReply] if isinstance(kind, type)],
        ref_template="#/components/schemas/{model}",
    )
    schemas["$defs"]["SyncRequest"]["properties"]["events"]["items"] = _reference(Event)
    return {
        "openapi": "3.1.0",
        "info": {"title": "fieldapp", "version": "1"},
        "paths": {
            f"/api/v1{route.path}": {"post" if route.request else "get": _operation(route)}
            for route in ROUTES
        },
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"device": {"type": "apiKey", "in": "cookie", "name": COOKIE}},
        },
    }


def _operation(route: Route) -> dict[str, Any]:
    operation: dict[str, Any] = {
        "summary": route.summary,
        "security": [{"device": []}] if route.needs_device else [],
        "parameters": [
            {"name": step[1:-1], "in": "path", "required": True, "schema": {"type": "string"}}
            for step in route.path.split("/")
            if step.startswith("{")
        ]
        + [{"name": name, "in": "query", "schema": {"type": "string"}} for name in route.query],
        "responses": {
            "200": {"description": "Done", "content": _content(route.reply)},
            "default": {"description": "Refused", "content": _content(ErrorReply)},
        },
    }
    if route.request:
        operation["requestBody"] = {"required": True, "content": _content(route.request)}
    return operation


def _content(kind: type[Value] | str) -> dict[str, Any]:
    if isinstance(kind, str):
        return {kind: {}}
    return {"application/json": {"schema": _reference(kind)}}


def _reference(kind: type[Value]) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{kind.__name__}"}


if __name__ == "__main__":
    print(json.dumps(document()))
