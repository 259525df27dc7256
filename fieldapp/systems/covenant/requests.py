"""What the FM asks players to bid for."""

from fieldapp.refusal import Refusal
from fieldapp.systems.covenant.house_rules import CovenantRules
from fieldapp.systems.covenant.tables import Bid, Purpose, Tier
from fieldapp.systems.covenant.terms import Count
from fieldapp.values import Value


class CovenantRequest(Value):
    """`number` is the difficulty of a free-form bid, or the stages of a climb or a swim."""

    bid: Bid
    tier: Tier | None
    purpose: Purpose
    number: Count
    tools: bool


REQUEST = CovenantRequest


def check_request(request: CovenantRequest, rules: CovenantRules) -> None:
    if request.bid in ("climb", "swim", "balance") and not request.tier:
        raise Refusal("malformed", f"tier: A request to {request.bid} needs one.")
