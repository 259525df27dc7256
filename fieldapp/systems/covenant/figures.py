"""A figure is a character as the scene finds them: where they are, and what is still upon them."""

from typing import Literal

from fieldapp.systems.covenant.tables import Mode, Stance, Tier, riding
from fieldapp.systems.covenant.terms import CovenantOutcome, CovenantTerms
from fieldapp.values import Value


class CovenantFigure(Value):
    """Figures that differ in `foe` are opponents. `area` 0 is off the map.

    `went`, `went_before` and `stopped` speak of `round`, and count areas ridden. `edge` is a
    Stunt's advantage, and `elusive` the bid that meets the next attack. `waived` and `limit` are
    the FM's word on the next jump. `done` of `stages` are behind them in their `task`, which
    may need `tools`, and may lead `toward` an area.
    """

    character: str
    area: int = 0
    foe: bool = False
    hidden: bool = False
    stance: Stance = "standing"
    mode: Mode = "foot"
    round: int = 1
    went: int = 0
    went_before: int = 0
    stopped: bool = False
    edge: bool = False
    elusive: int = 0
    waived: bool = False
    limit: int = 0
    task: Literal["climb", "swim"] | None = None
    tier: Tier | None = None
    done: int = 0
    stages: int = 1
    tools: bool = False
    toward: int = 0
    drowning: bool = False
    falling: bool = False
    lost_scene: int = 0
    lost_chapter: int = 0
    # The bid that last moved them, by which a ruling can tell that they have not moved since.
    last_move: str | None = None


def in_public(figure: CovenantFigure) -> CovenantFigure | None:
    """What other players may know."""
    if figure.hidden or not figure.area:
        return None
    return _keeping(figure, "area", "foe", "stance", "mode")


def between_scenes(figure: CovenantFigure) -> CovenantFigure:
    return _keeping(figure, "foe", "mode", "drowning", "falling", "lost_scene", "lost_chapter")


def _keeping(figure: CovenantFigure, *kept: str) -> CovenantFigure:
    return CovenantFigure(**figure.model_dump(include={"character", *kept}))


def in_round(figure: CovenantFigure, round: int) -> CovenantFigure:
    """A figure's turn never goes back."""
    if round <= figure.round:
        return figure
    before = figure.went if round == figure.round + 1 else 0
    turn = {"round": round, "went": 0, "went_before": before, "stopped": False}
    return figure.model_copy(update=turn)


def over_velocity(figure: CovenantFigure, velocity: int) -> bool:
    return riding(figure.mode) and max(figure.went, figure.went_before) > velocity


def after(figure: CovenantFigure, terms: CovenantTerms, outcome: CovenantOutcome) -> CovenantFigure:
    """All that a bid does to its maker, but for its cost."""
    bid, succeeded = terms.bid, outcome.succeeded
    changes: dict[str, object] = {"edge": succeeded and "stunt" in bid.stunts}
    if outcome.stance != bid.stance:
        changes["stance"] = outcome.stance
    if outcome.areas:
        end = terms.path[outcome.areas - 1]
        changes |= {
            "area": end.area,
            "went": figure.went + (outcome.areas if riding(bid.mode) else 0),
            "stopped": figure.stopped or outcome.stopped or end.occupied,
            "hidden": figure.hidden and "run-silent" in bid.stunts,
            "task": None,
        }
    if succeeded and "elusive-target" in bid.stunts:
        changes["elusive"] = bid.amount
    if not succeeded and bid.bid in ("jump", "climb", "balance"):
        changes["falling"] = True
    if bid.bid == "jump":
        changes |= {"waived": False, "limit": 0}
    if bid.bid == "swim":
        changes["drowning"] = not succeeded
    if bid.bid in ("climb", "swim"):
        going_on = not terms.stage and figure.task == bid.bid and figure.done < figure.stages
        behind = figure.done if going_on else (terms.stage or 1) - 1
        changes |= {
            "task": bid.bid,
            "tier": bid.tier,
            "done": behind + succeeded,
            "stages": terms.stages,
            "tools": terms.tools or (going_on and figure.tools),
            "toward": terms.path[0].area if terms.path else 0,
        }
    return figure.model_copy(update=changes)
