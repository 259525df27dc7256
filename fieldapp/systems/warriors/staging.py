"""The events of scenes."""

from fieldapp.systems.table import Table
from fieldapp.systems.warriors import sheets
from fieldapp.systems.warriors.actions import (
    WarriorsEnded,
    WarriorsEntered,
    WarriorsFramed,
    WarriorsPlaced,
    applies,
)
from fieldapp.systems.warriors.scene import AT_LARGE, WarriorsScene


def scene_of(table: Table, id: str) -> WarriorsScene:
    """A player who scanned a scene may sync before the storyteller who began it."""
    return table.piece(f"scene:{id}") or WarriorsScene(id=id, began=table.at)


def save(table: Table, before: WarriorsScene, roll: str | None = None, **changes: object) -> None:
    scene = before.model_copy(update=changes)
    had = {aspect.id: aspect.free for aspect in before.aspects}
    for aspect in scene.aspects:
        spent = scene.spent.get(aspect.id, 0)
        news = aspect.id not in had or spent > before.spent.get(aspect.id, 0)
        topic = f"{scene.id}:{aspect.id}"
        if news and spent > aspect.free:
            text = f"'{aspect.name}' was invoked for free {spent} times, and had {aspect.free}."
            table.doubt("overspent", f"{text} Every roll stands.", roll=roll, topic=topic)
        elif spent <= aspect.free and before.spent.get(aspect.id, 0) > had.get(aspect.id, spent):
            table.withdraw("overspent", topic)
    table.put(f"scene:{scene.id}", scene)


def remove_aspect(table: Table, scene: WarriorsScene, id: str) -> None:
    spent = {other: count for other, count in scene.spent.items() if other != id}
    save(table, scene, aspects=[one for one in scene.aspects if one.id != id], spent=spent)


def with_cast(scene: WarriorsScene, *more: str) -> list[str]:
    return list(dict.fromkeys([*scene.cast, *more]))


@applies(WarriorsFramed)
def frame(table: Table, action: WarriorsFramed) -> None:
    for character in action.cast:
        table.sheet(character)
    scene = scene_of(table, action.scene)
    _note_if_ended(table, scene)
    save(table, scene, name=action.name, cast=with_cast(scene, *action.cast))


@applies(WarriorsPlaced)
def place(table: Table, action: WarriorsPlaced) -> None:
    scene = scene_of(table, action.scene)
    _note_if_ended(table, scene)
    if action.gone:
        remove_aspect(table, scene, action.aspect.id)
    else:
        others = [aspect for aspect in scene.aspects if aspect.id != action.aspect.id]
        save(table, scene, aspects=[*others, action.aspect])


@applies(WarriorsEntered)
def enter(table: Table, action: WarriorsEntered) -> None:
    table.check_plays(action.character)
    table.sheet(action.character)
    scene = scene_of(table, action.seen.id)
    save(table, scene, cast=with_cast(scene, action.character))


@applies(WarriorsEnded)
def end(table: Table, action: WarriorsEnded) -> None:
    """Aspects, boosts and Stress go. Conditions and Conscience Stress stay."""
    scene = scene_of(table, action.scene)
    if scene.ended:
        return
    if scene.spent.keys() - {aspect.id for aspect in scene.aspects}:
        text = "A free invoke in the scene that has ended was of no aspect that it held."
        table.doubt("against-rules", text)
    # Whoever has since gone into a scene that is running is no longer between scenes.
    others = table.pieces("scene:").values() if scene.id == AT_LARGE else []
    busy = {id for one in others if one.id != AT_LARGE and not one.ended for id in one.cast}
    for character in scene.cast:
        if character not in busy:
            sheets.clear_stress(table, character)
    for character, grace in scene.owed.items():
        sheets.move(table, character, "grace", grace)
    for name, exchange in table.pieces("roll:").items():
        roll = table.roll(exchange.id)
        if exchange.terms.scene == scene.id and roll and roll.state != "open":
            table.put(name, None)
    # Its aspects are remembered, unseen, to check the free invokes of phones that sync late.
    over = scene.model_copy(update={"ended": True, "owed": {}})
    table.put(f"scene:{scene.id}", None if scene.id == AT_LARGE else over)


def _note_if_ended(table: Table, scene: WarriorsScene) -> None:
    if scene.ended:
        text = f"The scene '{scene.name}' was changed after it had been ended."
        table.doubt("after-scene", text, topic="")
