"""A bid in a few words, and as the cells of one row."""

from fieldapp.systems.covenant.house_rules import DEFAULT_RULES
from fieldapp.systems.covenant.tables import row
from fieldapp.systems.covenant.terms import CovenantOutcome, CovenantTerms
from fieldapp.systems.covenant.wording import place_name, worded
from fieldapp.words import joined, t, tc, tn

# Nothing is drawn.
SPREAD: dict[int, float] = {}


def draws_in(outcome: object, rules: object, further: bool) -> list[tuple[str, int]]:
    return []


def title_of(terms: CovenantTerms) -> str:
    bid = terms.bid
    if terms.path:
        name = row(DEFAULT_RULES.bids, bid.bid).name
        how = row(DEFAULT_RULES.modes, bid.mode).bid if bid.bid == "move" else name
        # An opponent in the first area cuts a Dash short.
        area = terms.path[0 if bid.occupied else -1].name
        return t("{bid} to {area}", bid=worded(how), area=place_name(area))
    if terms.kneel:
        return tc("bid", "Kneel up")
    if bid.bid == "free":
        return worded(row(DEFAULT_RULES.purposes, bid.purpose).name)
    name = worded(row(DEFAULT_RULES.bids, bid.bid).name)
    return joined(", ", [name, worded(bid.tier)]) if bid.tier else name


def summary(outcome: CovenantOutcome) -> str:
    if outcome.succeeded:
        return tn(
            outcome.cost,
            "success against {difficulty}, for {n} Discipline",
            "success against {difficulty}, for {n} Discipline",
            difficulty=outcome.difficulty,
        )
    return tn(
        outcome.cost,
        "failure against {difficulty}, for {n} Discipline",
        "failure against {difficulty}, for {n} Discipline",
        difficulty=outcome.difficulty,
    )


def columns(terms: CovenantTerms, outcome: CovenantOutcome | None) -> dict[str, str | int | None]:
    figures = ("difficulty", "advantages", "disadvantages", "cost", "stance", "areas")
    return {
        "rolled": str(title_of(terms)),
        "kind": terms.bid.bid,
        "amount": terms.bid.amount,
        **{figure: getattr(outcome, figure, None) for figure in figures},
        "stunts": ", ".join(terms.bid.stunts),
        "factors": ", ".join(f"{one.name} {one.by:+}" for one in (outcome or terms).factors),
    }
