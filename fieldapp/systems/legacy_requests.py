"""Requests as phones on the first release send and read them: all in the shape of an `Attempt`."""

from typing import TypeAlias

from fieldapp.systems import Request
from fieldapp.systems.covenant import CovenantRequest
from fieldapp.systems.rule_of_covenant import Attempt
from fieldapp.systems.warriors import WarriorsRequest

LegacyRequest: TypeAlias = Attempt


def as_legacy(request: Request) -> LegacyRequest:
    match request:
        case WarriorsRequest():
            return Attempt(trait=request.skill, situational=request.difficulty)
        case CovenantRequest():
            kind = request.purpose if request.bid == "free" else request.tier
            tools = "tools" if request.bid == "climb" and request.tools else None
            words = " ".join(word for word in (request.bid, kind, tools) if word)
            return Attempt(trait=words, situational=request.number)
    return request
