"""What the GM asks players to roll."""

from fieldapp.systems.warriors.house_rules import WarriorsRules
from fieldapp.values import Name, Rating, Value


class WarriorsRequest(Value):
    """With no skill, the roll is untrained."""

    skill: Name | None
    difficulty: Rating


REQUEST = WarriorsRequest


def check_request(request: WarriorsRequest, rules: WarriorsRules) -> None:
    """Any request can be met, since a skill that a character lacks rolls as 0."""
