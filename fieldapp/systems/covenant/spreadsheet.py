"""A bid in a few words, and as the cells of one row."""

from fieldapp.systems.covenant.house_rules import DEFAULT_RULES, CovenantRules
from fieldapp.systems.covenant.tables import row
from fieldapp.systems.covenant.terms import CovenantOutcome, CovenantTerms
from fieldapp.systems.table import Rolled

# Nothing is drawn.
SPREAD: dict[int, float] = {}


def draws_in(roll: Rolled, rules: CovenantRules) -> list[tuple[str, int]]:
    return []


def title_of(terms: CovenantTerms) -> str:
    bid = terms.bid
    if terms.path:
        name = row(DEFAULT_RULES.bids, bid.bid).name
        how = row(DEFAULT_RULES.modes, bid.mode).bid if bid.bid == "move" else name
        # An opponent in the first area cuts a Dash short.
        return f"{how} to {terms.path[0 if bid.occupied else -1].name}"
    if terms.kneel:
        return "Kneel up"
    if bid.bid == "free":
        return row(DEFAULT_RULES.purposes, bid.purpose).name
    return row(DEFAULT_RULES.bids, bid.bid).name + (f", {bid.tier}" if bid.tier else "")


def summary(outcome: CovenantOutcome) -> str:
    verdict = "success" if outcome.succeeded else "failure"
    return f"{verdict} against {outcome.difficulty}, for {outcome.cost} Discipline"


def columns(terms: CovenantTerms, outcome: CovenantOutcome | None) -> dict[str, str | int | None]:
    figures = ("difficulty", "advantages", "disadvantages", "cost", "stance", "areas")
    return {
        "rolled": title_of(terms),
        "kind": terms.bid.bid,
        "amount": terms.bid.amount,
        **{figure: getattr(outcome, figure, None) for figure in figures},
        "stunts": ", ".join(terms.bid.stunts),
        "factors": ", ".join(f"{one.name} {one.by:+}" for one in (outcome or terms).factors),
    }
