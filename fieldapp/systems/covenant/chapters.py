"""The chapter in play, by which a late or undone cost is kept to the period it belongs to."""

from pydantic import Field

from fieldapp.systems.covenant.tables import Period
from fieldapp.values import Value

# How many of a chapter's scenes are remembered.
SCENES = 100


class CovenantChapter(Value):
    """`scenes` are the ids of those begun in it. The first chapter needs none, as it has them all.

    `scenes_ended` counts those with no map too.
    """

    number: int = 1
    scenes: list[str] = Field(default_factory=list)
    scenes_ended: int = 0


def with_scene(chapter: CovenantChapter, scene: str) -> CovenantChapter:
    return chapter.model_copy(update={"scenes": [*chapter.scenes, scene][-SCENES:]})


def is_past(chapter: CovenantChapter, named: int | None, scene: str | None) -> bool:
    """Whether an action was made in an earlier chapter. If it names none, its scene tells."""
    if named:
        return named < chapter.number
    return chapter.number > 1 and scene is not None and scene not in chapter.scenes


def has_returned(period: Period, scene_over: bool, chapter_over: bool) -> bool:
    """Whether Discipline that was lost for this period has had its time to come back."""
    return {"scene": scene_over, "chapter": chapter_over}.get(period, False)
