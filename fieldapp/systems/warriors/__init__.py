"""Warriors of the Covenant: four Fate dice and a skill, in a result that invokes can change."""

from fieldapp.systems.requirements import Grantable
from fieldapp.systems.sheet import Ceiling
from fieldapp.systems.table import Rolled, Table
from fieldapp.systems.warriors import compels, playing, staging
from fieldapp.systems.warriors.actions import HANDLERS
from fieldapp.systems.warriors.aftermath import Change
from fieldapp.systems.warriors.character import tracked
from fieldapp.systems.warriors.consequences import enact, fit
from fieldapp.systems.warriors.dice import SPREAD
from fieldapp.systems.warriors.house_rules import (
    DEFAULT_RULES,
    RULES_CHANGE,
    WarriorsRules,
    amend,
    change_from,
)
from fieldapp.systems.warriors.moves import WarriorsExchange
from fieldapp.systems.warriors.paper import for_character, on_every_sheet, rules_card
from fieldapp.systems.warriors.props import is_great, is_try_of
from fieldapp.systems.warriors.questions import resolve
from fieldapp.systems.warriors.record import (
    WarriorsOutcome,
    columns,
    draws_in,
    shown_to,
    summary,
    title_of,
)
from fieldapp.systems.warriors.requests import REQUEST, WarriorsRequest, check_request
from fieldapp.systems.warriors.scene import Piece, shown
from fieldapp.systems.warriors.standing import needs_answer
from fieldapp.systems.warriors.stock import stock_name
from fieldapp.words import t

# Importing compels, playing and staging registers their handlers.
__all__ = [
    "DEFAULT_RULES",
    "HANDLERS",
    "REQUEST",
    "RULES_CHANGE",
    "SPREAD",
    "TITLE",
    "Change",
    "Piece",
    "WarriorsExchange",
    "WarriorsOutcome",
    "WarriorsRequest",
    "WarriorsRules",
    "amend",
    "as_seen",
    "ceiling",
    "change_from",
    "check_request",
    "columns",
    "compels",
    "draws_in",
    "enact",
    "end_night",
    "fit",
    "for_character",
    "grantable",
    "is_great",
    "is_try_of",
    "last_wound",
    "needs_answer",
    "on_every_sheet",
    "playing",
    "pool_name",
    "resolve",
    "rules_card",
    "shown",
    "shown_to",
    "staging",
    "summary",
    "title_of",
    "tracked",
]

TITLE = "Warriors of the Covenant"


def end_night(table: Table) -> None:
    """A scene and its rolls go on until the GM ends it."""


def grantable(rules: object) -> dict[str, Grantable]:
    return {}


def last_wound(rules: object, sheet: object) -> str | None:
    """This system has no wound levels."""
    return None


def pool_name(name: str) -> str:
    return stock_name(name)


def ceiling(rules: object) -> Ceiling:
    return Ceiling(8, t("The dice add only -4 to +4, so they would hardly matter."))


def as_seen(roll: Rolled, seen: WarriorsOutcome) -> WarriorsOutcome | None:
    """Moves carry their own figures, and `playing` brings back the moves that were seen."""
    return roll.outcome
