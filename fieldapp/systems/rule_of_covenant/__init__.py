"""Rule of Covenant: a draw of 1 to 10 plus a modifier, read off a table of successes."""

from typing import TypeAlias

from fieldapp.systems.requirements import Grantable, NeedsGrant
from fieldapp.systems.rule_of_covenant import (
    fights,
    linked_challenges,
    relayed_challenges,
    solo_rolls,
    uses,
)
from fieldapp.systems.rule_of_covenant.actions import HANDLERS
from fieldapp.systems.rule_of_covenant.audit import summary, title_of
from fieldapp.systems.rule_of_covenant.challenge import (
    REQUEST,
    Attempt,
    Outcome,
    Part,
    Terms,
    check_request,
    fix_terms,
    judge,
    shown_to,
    trust,
)
from fieldapp.systems.rule_of_covenant.consequences import Change, enact, fit
from fieldapp.systems.rule_of_covenant.house_rules import (
    DEFAULT_RULES,
    RULES_CHANGE,
    Rules,
    RulesChange,
    amend,
    change_from,
)
from fieldapp.systems.rule_of_covenant.modifiers import last_wound
from fieldapp.systems.rule_of_covenant.paper import for_character, on_every_sheet, rules_card
from fieldapp.systems.rule_of_covenant.powers import GRANTS
from fieldapp.systems.rule_of_covenant.props import is_great, is_try_of
from fieldapp.systems.rule_of_covenant.questions import resolve
from fieldapp.systems.rule_of_covenant.retests import as_seen
from fieldapp.systems.rule_of_covenant.spreadsheet import SPREAD, columns, draws_in
from fieldapp.systems.sheet import Ceiling
from fieldapp.systems.table import Shown, Table
from fieldapp.words import t

# Importing linked_challenges, relayed_challenges and solo_rolls registers their handlers.
__all__ = [
    "DEFAULT_RULES",
    "HANDLERS",
    "REQUEST",
    "RULES_CHANGE",
    "SPREAD",
    "TITLE",
    "Attempt",
    "Change",
    "Outcome",
    "Part",
    "Piece",
    "Rules",
    "RulesChange",
    "Terms",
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
    "fix_terms",
    "for_character",
    "grantable",
    "is_great",
    "is_try_of",
    "judge",
    "last_wound",
    "linked_challenges",
    "needs_answer",
    "on_every_sheet",
    "pool_name",
    "relayed_challenges",
    "resolve",
    "rules_card",
    "shown",
    "shown_to",
    "solo_rolls",
    "summary",
    "title_of",
    "tracked",
    "trust",
]

TITLE = "Rule of Covenant"

Piece: TypeAlias = fights.Fight | fights.FightOrder | uses.PowersUsed | uses.NightStart


def shown(piece: fights.Fight | uses.PowersUsed | uses.NightStart) -> Shown:
    return fights.shown(piece) if isinstance(piece, fights.Fight) else uses.shown(piece)


def end_night(table: Table) -> None:
    linked_challenges.end_night(table)
    fights.end_night(table)
    uses.end_night(table)


def grantable(rules: Rules) -> dict[str, Grantable]:
    return {
        power.id: Grantable(power.name, None if NeedsGrant() in power.requires else GRANTS)
        for power in rules.powers
    }


def tracked(rules: object, sheet: object, name: str) -> None:
    """A sheet has only the pools that are written on it."""


def pool_name(name: str) -> str:
    return name


def ceiling(rules: Rules) -> Ceiling:
    top = rules.bands[-1]
    # Translators: Here draws are ties.
    why = t("Every total of {top} or more is the same, so contests end in draws.", top=top)
    # Past it, the best draws are wasted. Ratings up to 5 are usual whatever the table.
    return Ceiling(max(top - max(SPREAD), 5), why)


def needs_answer(terms: Terms) -> bool:
    return terms.power.asks
