"""What a bid does to the game, and what it would have done had it gone the other way."""

from dataclasses import replace
from typing import Literal, TypeAlias

from fieldapp.systems.consequences import Due, Fit, When
from fieldapp.systems.covenant import pieces
from fieldapp.systems.covenant.chapters import has_returned
from fieldapp.systems.covenant.discipline import DISCIPLINE, losses
from fieldapp.systems.covenant.figures import CovenantFigure, in_round
from fieldapp.systems.covenant.scenes import area_at
from fieldapp.systems.covenant.tables import Period
from fieldapp.systems.sheet import find
from fieldapp.systems.table import Table
from fieldapp.values import Value

Fields = dict[str, bool | int | str | None]

# The fields of a figure that change together, as one line for a storyteller to tick.
LINES = {
    "area": ("area", "last_move", "went", "went_before", "stopped"),
    "hidden": ("hidden",),
    "stance": ("stance",),
    "task": ("task", "tier", "done", "stages", "tools", "toward"),
    "falling": ("falling",),
    "drowning": ("drowning",),
    "edge": ("edge",),
    "elusive": ("elusive",),
    "waiver": ("waived", "limit"),
}
_OUTLAST_A_SCENE = ("falling", "drowning")
_OF_ONE_TURN = ("went", "went_before", "stopped")


class CovenantCharge(Value):
    """Discipline that was spent in a `scene`, and is due back at the end of the `period`.

    It was spent in this `chapter`, when so many of its scenes had ended.
    """

    kind: Literal["discipline"] = "discipline"
    character: str
    scene: str | None
    period: Period
    amount: int
    chapter: int = 1
    scenes_ended: int = 0


class CovenantShift(Value):
    """One line of a figure, `before` and `after` a bid that found it in this `round`."""

    kind: Literal["figure"] = "figure"
    character: str
    scene: str | None
    round: int
    line: str
    before: Fields
    after: Fields


Change: TypeAlias = CovenantCharge | CovenantShift


def shifts(
    scene: str | None, before: CovenantFigure, after: CovenantFigure
) -> dict[str, CovenantShift]:
    found = {}
    for line, names in LINES.items():
        was, now = (figure.model_dump(include=set(names)) for figure in (before, after))
        if was != now:
            found[line] = CovenantShift(
                character=before.character,
                scene=scene,
                round=before.round,
                line=line,
                before=was,
                after=now,
            )
    return found


def by_verdict(rolled: dict[str, Change], overturned: dict[str, Change]) -> list[Due]:
    """A change that both verdicts make is listed once."""
    both = {line for line, change in rolled.items() if overturned.get(line) == change}

    def due(when: When, line: str, change: Change) -> Due:
        made = Due(f"{when}:{line}", when, change)
        return replace(made, confided=True) if line == "passenger" else made

    return [
        *(due("either" if line in both else "rolled", line, one) for line, one in rolled.items()),
        *(due("overturned", line, one) for line, one in overturned.items() if line not in both),
    ]


def fit(table: Table, change: Change, forwards: bool) -> Fit:
    figure, over = pieces.figure_of(table, change.character), pieces.is_over(table, change.scene)
    if change.kind == "discipline":
        pool = find(table.sheet(change.character).pools, DISCIPLINE)
        chapter = pieces.chapter_of(table)
        past = change.chapter < chapter.number
        if not change.scene:
            # A scene with no map has no id, so only the counts tell that it has ended.
            over = past or change.scenes_ended < chapter.scenes_ended
        came_back = has_returned(change.period, over, past)
        return (
            "lapsed"
            if came_back or not (forwards or losses(figure, pool)[change.period])
            else "ready"
        )
    source, goal = _ends(figure, change, forwards)
    scene, area, now = pieces.scene_of(table), goal.get("area"), figure.model_dump()
    off_the_map = isinstance(area, int) and area and not (scene and area_at(scene, area))
    if (over and change.line not in _OUTLAST_A_SCENE) or off_the_map or goal.items() <= now.items():
        return "lapsed"
    untouched = all(now[name] == was for name, was in source.items() if name not in _OF_ONE_TURN)
    return "ready" if untouched else "built-on"


def enact(table: Table, roll: str, change: Change, forwards: bool) -> None:
    if change.kind == "discipline":
        amount = change.amount if forwards else -change.amount
        pieces.charge(table, change.character, change.period, amount)
    else:
        figure = pieces.figure_of(table, change.character)
        pieces.put_figure(table, figure.model_copy(update=_ends(figure, change, forwards)[1]))


def _ends(figure: CovenantFigure, change: CovenantShift, forwards: bool) -> tuple[Fields, Fields]:
    """The fields that the change goes from and to, as they stand in the figure's present round."""
    was, now = (
        in_round(figure.model_copy(update=end | {"round": change.round}), figure.round).model_dump()
        for end in (change.before, change.after)
    )
    names = [
        name for name in LINES[change.line] if name not in _OF_ONE_TURN or was[name] != now[name]
    ]
    before, after = ({name: end[name] for name in names} for end in (was, now))
    return (before, after) if forwards else (after, before)
