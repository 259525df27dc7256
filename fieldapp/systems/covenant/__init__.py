"""Covenant's movement rules: fixed bids of Discipline, on a map of areas."""

from fieldapp.systems.covenant import running, turns
from fieldapp.systems.covenant.actions import HANDLERS
from fieldapp.systems.covenant.consequences import Change, enact, fit
from fieldapp.systems.covenant.house_rules import (
    DEFAULT_RULES,
    RULES_CHANGE,
    CovenantRules,
    CovenantRulesChange,
    amend,
    change_from,
)
from fieldapp.systems.covenant.paper import for_character, on_every_sheet, rules_card
from fieldapp.systems.covenant.pieces import Piece, shown
from fieldapp.systems.covenant.props import is_great, is_try_of
from fieldapp.systems.covenant.questions import resolve
from fieldapp.systems.covenant.requests import REQUEST, CovenantRequest, check_request
from fieldapp.systems.covenant.spreadsheet import SPREAD, columns, draws_in, summary, title_of
from fieldapp.systems.covenant.terms import CovenantOutcome, CovenantTerms
from fieldapp.systems.requirements import Grantable
from fieldapp.systems.table import Rolled, Side, Table
from fieldapp.words import t

# Importing running and turns registers their handlers.
__all__ = [
    "DEFAULT_RULES",
    "HANDLERS",
    "REQUEST",
    "RULES_CHANGE",
    "SPREAD",
    "TITLE",
    "Change",
    "CovenantOutcome",
    "CovenantRequest",
    "CovenantRules",
    "CovenantRulesChange",
    "CovenantTerms",
    "Piece",
    "amend",
    "as_seen",
    "ceiling",
    "change_from",
    "check_request",
    "columns",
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
    "pool_name",
    "resolve",
    "rules_card",
    "running",
    "shown",
    "shown_to",
    "summary",
    "title_of",
    "tracked",
    "turns",
]

TITLE = t("Covenant: movement")


def end_night(table: Table) -> None:
    """A scene or a chapter goes on until the FM ends it."""


def shown_to(side: Side, outcome: CovenantOutcome, rules: CovenantRules) -> CovenantOutcome:
    """A bid has no opponent, and so holds nothing to keep from its maker."""
    return outcome


def grantable(rules: object) -> dict[str, Grantable]:
    return {}


def last_wound(rules: object, sheet: object) -> str | None:
    """This system has no wound levels."""
    return None


def tracked(rules: object, sheet: object, name: str) -> None:
    """A sheet has only the pools that are written on it."""


def pool_name(name: str) -> str:
    return name


def ceiling(rules: object) -> None:
    """Its figures are on scales of their own."""
    return


def as_seen(roll: Rolled, seen: CovenantOutcome) -> CovenantOutcome:
    """A bid is judged only once."""
    return seen


def needs_answer(terms: CovenantTerms) -> bool:
    return False
