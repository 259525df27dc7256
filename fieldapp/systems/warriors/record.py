"""A roll as the shared record has it: its outcome, in lists, reports and spreadsheets."""

from fieldapp.systems.table import Side
from fieldapp.systems.warriors.aftermath import forms_of, succeeds
from fieldapp.systems.warriors.dice import WarriorsDraw, dice_of
from fieldapp.systems.warriors.effort import Outcome, outcome_of
from fieldapp.systems.warriors.house_rules import WarriorsRules
from fieldapp.systems.warriors.moves import WarriorsExchange
from fieldapp.systems.warriors.standing import Standing, standing
from fieldapp.systems.warriors.stock import ACTION_NAMES
from fieldapp.values import Value
from fieldapp.words import t, tc

VERDICTS: dict[Outcome, str] = {
    "fail": tc("outcome", "fails"),
    "tie": tc("outcome", "ties"),
    "succeed": tc("outcome", "succeeds"),
    "style": tc("outcome", "succeeds with style"),
}


class WarriorsOutcome(Value):
    """`draws` are all that were made, since those rerolled count towards the night's spread."""

    effort: int
    target: int
    shifts: int
    outcome: Outcome
    succeeded: bool
    draws: list[WarriorsDraw]


def outcome_in(now: Standing) -> WarriorsOutcome | None:
    if not now.final:
        return None
    return WarriorsOutcome(
        effort=now.effort,
        target=now.target,
        shifts=now.shifts,
        outcome=outcome_of(now.shifts),
        succeeded=succeeds(now),
        draws=[draw for move in now.moves if (draw := getattr(move, "draw", None))],
    )


def title_of(exchange: WarriorsExchange) -> str:
    action, skill = ACTION_NAMES[exchange.terms.action], standing(exchange).rolls["actor"].trait
    if skill:
        return t("{action} with {skill}", action=action, skill=skill)
    return t("{action} with no skill", action=action)


def summary(outcome: WarriorsOutcome) -> str:
    effort, target = (f"{total:+}".replace("-", "−") for total in (outcome.effort, outcome.target))
    verdict = VERDICTS[outcome.outcome]
    return t("{effort} against {target} ({outcome})", effort=effort, target=target, outcome=verdict)


def shown_to(side: Side, outcome: WarriorsOutcome, rules: WarriorsRules) -> WarriorsOutcome:
    """An invoke is chosen by looking at both efforts, so neither is hidden."""
    return outcome


def draws_in(outcome: WarriorsOutcome, rules: object, further: bool) -> list[tuple[str, int]]:
    return [(draw.method, sum(dice_of(draw))) for draw in outcome.draws]


def columns(
    exchange: WarriorsExchange, outcome: WarriorsOutcome | None
) -> dict[str, str | int | None]:
    now = standing(exchange)
    cells: dict[str, str | int | None] = {
        "action": exchange.terms.action,
        "advantage": exchange.terms.aim,
        "difficulty": exchange.terms.difficulty,
    }
    for side in ("actor", "opposition"):
        roll = now.rolls.get(side)
        invokes = [
            f"{one.aspect} ({one.pay}, {one.effect})" for one in now.invokes if one.side == side
        ]
        cells |= {
            f"{side}_method": roll.draw.method if roll else None,
            f"{side}_roll": sum(dice_of(roll.draw)) if roll else None,
            f"{side}_skill": roll.trait if roll else None,
            f"{side}_rating": roll.rating if roll else None,
            f"{side}_stunts": "\n".join(stunt.name for stunt in roll.stunts) if roll else None,
            f"{side}_invokes": "\n".join(invokes),
            f"{side}_effort": getattr(outcome, "effort" if side == "actor" else "target", None),
        }
    return cells | {
        "shifts": outcome.shifts if outcome else None,
        "outcome": outcome.outcome if outcome else None,
        "failure": ", ".join(forms_of(now)),
    }
