"""The phone merges two people's edits exactly as the server does."""

import random

from fieldapp.systems.covenant.layouts import merged_layout
from fieldapp.systems.covenant.scenes import CovenantScene
from fieldapp.systems.sheet import Sheet
from fieldapp.systems.sheet_edits import SheetEdit, edited


def some(chance, things):
    return chance.sample(things, chance.randint(0, len(things)))


def any_sheet(chance):
    def text():
        return "\n".join(chance.choices(["one", "two", "three", ""], k=chance.randint(0, 4)))

    def lines(values):
        return [{"name": name} | values() for name in some(chance, ["A", "B", "C"])]

    return Sheet(
        name="Wren",
        notes=text(),
        secrets=text(),
        traits=lines(lambda: {"rating": chance.randint(0, 2)}),
        pools=lines(lambda: {"current": chance.randint(0, 5), "max": chance.randint(0, 5)}),
        fields=lines(lambda: {"text": text()}),
    )


def any_renamings(chance, before, after):
    return [
        {"group": group, "old": old.name, "new": new.name}
        for group in ("traits", "pools", "fields")
        for old, new in zip(
            some(chance, getattr(before, group)), getattr(after, group), strict=False
        )
        if old.name != new.name
    ]


def contents(sheet):
    lines = sheet.traits, sheet.fields, [(pool.name, pool.max) for pool in sheet.pools]
    return sheet.notes, sheet.secrets, *map(set, lines)


def test_an_edit_gives_what_was_typed_and_the_same_on_a_sheet_that_has_changed_since(twin):
    chance = random.Random(1)
    for _ in range(300):
        before, after, since = (any_sheet(chance) for _ in range(3))
        renamed, capped = any_renamings(chance, before, after), some(chance, ["A", "B"])
        edit = SheetEdit.model_validate(twin("editFrom", before, after, renamed, capped))
        assert contents(edited(before, edit)) == contents(after)
        for sheet in (before, since):
            shown = twin("edited", {"sheet": sheet, "effects": []}, edit)["sheet"]
            assert shown == edited(sheet, edit).model_dump()


def any_map(chance):
    cells = sorted(chance.sample(range(1, 5), chance.randint(1, 4)))
    pairs = [[one, other] for one in cells for other in cells if one < other]
    return CovenantScene(
        id="the-docks",
        name=chance.choice("AB"),
        areas=[
            {
                "cell": cell,
                "name": chance.choice("AB"),
                "terrain": chance.choice(["clear", "rugged"]),
            }
            for cell in cells
        ],
        ways=[
            {"ends": chance.sample(ends, 2), "kind": chance.choice(["open", "door"])}
            for ends in some(chance, pairs)
        ],
        barred=some(chance, ["foot", "flying"]),
        conditions=some(chance, ["Dark", "Wet"]),
    )


def test_maps_merge_alike(twin):
    chance = random.Random(1)
    for _ in range(300):
        maps = [any_map(chance) for _ in range(3)]
        scene, clashed = merged_layout(*maps)
        assert twin("covenant", "mergedLayout", *maps) == [scene.model_dump(), clashed]
