"""Combines two storytellers' changes to one map, each made without seeing the other's."""

from typing import Any

from fieldapp.systems.covenant.scenes import CovenantArea, CovenantScene, CovenantWay

# Each thing on a map that can be changed by itself, by its kind and its place or name.
_Parts = dict[tuple[str, Any], Any]


def merged_layout(
    was: CovenantScene, mine: CovenantScene, theirs: CovenantScene
) -> tuple[CovenantScene, bool]:
    """Their map with my changes, and whether any change of theirs had to give way to one."""
    old, own, other = _parts(was), _parts(mine), _parts(theirs)
    parts, clashed = dict(other), False
    for key in own | old:
        if own.get(key) != old.get(key):
            clashed |= other.get(key) not in (old.get(key), own.get(key))
            parts[key] = own.get(key)
    areas = []
    for cell in dict.fromkeys(area.cell for area in (*theirs.areas, *mine.areas)):
        name, terrain = (parts.get((kind, cell)) for kind in ("area", "terrain"))
        # If they removed an area that I changed, the rest of it is as I had it.
        if name or terrain:
            name, terrain = name or own["area", cell], terrain or own["terrain", cell]
            areas.append(CovenantArea(cell=cell, name=name, terrain=terrain))
    if not areas:
        return mine, True
    cells = {area.cell for area in areas}
    ends = {frozenset(way.ends): way.ends for way in (*theirs.ways, *mine.ways)}
    ways = [
        CovenantWay(ends=ends[key], **parts["way", key])
        for key in ends
        if parts.get(("way", key)) and key <= cells
    ]
    ticked = {
        kind: [name for (its_kind, name), on in parts.items() if its_kind == kind and on]
        for kind in ("barred", "conditions")
    }
    changes = {"name": parts["name", None], "areas": areas, "ways": ways, **ticked}
    return CovenantScene.model_validate(dict(mine) | changes), clashed


def _parts(scene: CovenantScene) -> _Parts:
    return {
        ("name", None): scene.name,
        **{("area", area.cell): area.name for area in scene.areas},
        **{("terrain", area.cell): area.terrain for area in scene.areas},
        **{("way", frozenset(way.ends)): way.model_dump(exclude={"ends"}) for way in scene.ways},
        **{("barred", mode): True for mode in scene.barred},
        **{("conditions", name): True for name in scene.conditions},
    }
