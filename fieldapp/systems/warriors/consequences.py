"""Making and undoing what a roll costs and brings."""

from collections import Counter

from fieldapp.systems.consequences import Fit
from fieldapp.systems.table import Table
from fieldapp.systems.warriors import sheets, staging
from fieldapp.systems.warriors.aftermath import Change, WarriorsGain, WarriorsMark
from fieldapp.systems.warriors.character import pool_of
from fieldapp.systems.warriors.scene import WarriorsAspect, WarriorsScene
from fieldapp.values import name_key


def fit(table: Table, change: Change, forwards: bool) -> Fit:
    """What the end of a scene has cleared away has lapsed."""
    scene = staging.scene_of(table, change.scene)
    if isinstance(change, WarriorsGain):
        there = any(aspect.id == change.aspect.id for aspect in scene.aspects)
        if there == forwards or scene.ended:
            return "lapsed"
        return "built-on" if not forwards and scene.spent.get(change.aspect.id) else "ready"
    if change.what == "stress":
        pool = pool_of(table.sheet(change.to), "stress", table.rules())
        return "lapsed" if scene.ended or (not forwards and pool.current >= pool.max) else "ready"
    if change.what in ("condition", "out"):
        done = sheets.has_condition(table, change.to, change.name) == forwards
        return "lapsed" if done or (change.what == "out" and scene.ended) else "ready"
    unspent = change.what == "spent" and (scene.ended or not scene.spent.get(change.to))
    return "lapsed" if unspent and not forwards else "ready"


def enact(table: Table, roll: str, change: Change, forwards: bool) -> None:
    if isinstance(change, WarriorsMark):
        _mark(table, roll, change, change.by if forwards else -change.by)
        return
    scene = staging.scene_of(table, change.scene)
    if forwards:
        staging.save(table, scene, roll, aspects=[*scene.aspects, _entry(scene, change)])
    else:
        staging.remove_aspect(table, scene, change.aspect.id)


def _entry(scene: WarriorsScene, gain: WarriorsGain) -> WarriorsAspect:
    """Further invokes join the known aspect, which stays on whomever it was on."""
    new = gain.aspect
    named = [one for one in scene.aspects if name_key(one.name) == name_key(new.name)]
    named = [one for one in named if gain.known and not one.boost]
    on_target = [one for one in named if one.owner == new.owner]
    for old in on_target or [one for one in named if not (one.owner and new.owner)]:
        return new.model_copy(update={"name": old.name, "owner": old.owner})
    return new


def _mark(table: Table, roll: str, mark: WarriorsMark, by: int) -> None:
    """Grace that is owed is paid when the scene ends, or at once if it has ended."""
    scene = staging.scene_of(table, mark.scene)
    if mark.what == "spent" or (mark.what == "owed" and not scene.ended):
        counts = Counter(getattr(scene, mark.what))
        counts[mark.to] += by
        staging.save(table, scene, roll, **{mark.what: dict(+counts)})
    elif mark.what in ("condition", "out"):
        sheets.set_condition(table, mark.to, mark.name, by > 0)
    elif mark.what == "stress":
        pool = pool_of(table.sheet(mark.to), "stress", table.rules())
        sheets.move(table, mark.to, "stress", min(by, max(0, pool.max - pool.current)))
    else:
        sheets.move(table, mark.to, "grace", by)
