"""A roll's arithmetic as the cells of one row, and its draws for counting."""

from fieldapp.systems.rule_of_covenant.challenge import Outcome, Terms
from fieldapp.systems.rule_of_covenant.house_rules import Rules


def columns(terms: Terms, outcome: Outcome | None) -> dict[str, str | int | None]:
    cells: dict[str, str | int | None] = {
        "rolled": terms.power.name,
        "kind": outcome.kind if outcome else None,
    }
    for side in ("actor", "defender"):
        working = getattr(outcome, side, None)
        cells[f"{side}_method"] = working.draw.method if working else None
        for figure in ("roll", "situational", "modifier", "total", "successes"):
            cells[f"{side}_{figure}"] = getattr(working, figure, None)
    subtracted = outcome and outcome.actor and outcome.actor.subtracted
    cells["subtracted"] = subtracted.value if subtracted else None
    return cells


SPREAD = dict.fromkeys(range(1, 11), 0.1)


def draws_in(outcome: Outcome, rules: Rules, further: bool) -> list[tuple[str, int]]:
    """One draw that served against several targets is counted with the first of them."""
    sides = [outcome.actor, outcome.defender]
    if further and not rules.roll_for_each:
        sides = sides[1:]
    return [(working.draw.method, working.roll) for working in sides if working]
