"""Two storytellers who edit one map without seeing each other's work."""

from copy import deepcopy

from tests.support.chases import HANGAR, JUNO, MARKET, QUAY, WRECK, pieces


def save(chase, was, change):
    scene = deepcopy(was) | {"edition": was["edition"] + 1}
    change(scene, {area["cell"]: area for area in scene["areas"]})
    return chase.fm.send("covenant.laid", scene=scene, was=was)["status"]


def remove(scene, cell):
    scene["areas"] = [area for area in scene["areas"] if area["cell"] != cell]
    scene["ways"] = [way for way in scene["ways"] if cell not in way["ends"]]


def test_changes_to_different_parts_are_all_kept_and_nobody_is_put_off_the_map(chase):
    was = pieces(chase.fm)["scene"]

    def first(scene, areas):
        scene["areas"].append({"cell": 6, "name": "Pier", "terrain": "clear"})
        scene["ways"].append({"ends": [HANGAR, 6], "kind": "door"})
        areas[QUAY]["name"] = "Wharf"
        scene["barred"] = ["flying"]

    def second(scene, areas):
        areas[QUAY]["terrain"] = "rugged"
        scene["ways"][0]["kind"] = "wall"
        remove(scene, WRECK)

    assert save(chase, was, first) == "applied"
    chase.set(JUNO, area=6)
    assert save(chase, was, second) == "applied"
    scene = pieces(chase.juno)["scene"]
    assert [area["name"] for area in scene["areas"]] == [
        "Wharf",
        "Market",
        "Hangar",
        "Reeds",
        "Pier",
    ]
    assert (scene["areas"][0]["terrain"], scene["barred"]) == ("rugged", ["flying"])
    assert [way["kind"] for way in scene["ways"]] == ["wall", "door", "open", "door"]
    assert (scene["edition"], chase.figure(JUNO)["area"]) == (3, 6)


def test_a_crossing_outlasts_another_storytellers_layout(chase):
    was = pieces(chase.fm)["scene"]
    cliff = {"kind": "wall", "crossing": {"kind": "cliff", "stages": 3}}
    save(chase, was, lambda scene, _: scene["ways"][-1].update(cliff))
    assert save(chase, was, lambda _, areas: areas[QUAY].update(name="Wharf")) == "applied"
    assert pieces(chase.fm)["scene"]["ways"][-1]["crossing"]["stages"] == 3


def test_when_both_change_one_part_the_later_stands_and_the_earlier_map_is_kept(chase):
    was = pieces(chase.fm)["scene"]
    save(chase, was, lambda _, areas: areas[MARKET].update(name="Bazaar"))
    assert save(chase, was, lambda _, areas: areas[MARKET].update(name="Souk")) == "flagged"
    maps = pieces(chase.fm)
    assert [maps[name]["areas"][1]["name"] for name in ("scene", "set-aside")] == ["Souk", "Bazaar"]
    [flag] = chase.fm.flags()
    assert "Edit the map" in flag
    chase.fm.do("covenant.ended", scene=was["id"], period="scene")
    assert "set-aside" not in pieces(chase.fm)


def test_an_area_that_one_removed_and_the_other_changed_comes_back(chase):
    was = pieces(chase.fm)["scene"]
    save(chase, was, lambda scene, _: remove(scene, WRECK))
    assert save(chase, was, lambda _, areas: areas[WRECK].update(terrain="clear")) == "flagged"
    assert pieces(chase.fm)["scene"]["areas"][-1] == was["areas"][-1] | {"terrain": "clear"}


def test_a_scene_that_another_takes_the_place_of_is_kept(chase):
    was = pieces(chase.fm)["scene"]
    other = {"id": "the-roofs", "name": "Roofs", "areas": [{"cell": 1, "name": "Ridge"}]}
    assert chase.fm.send("covenant.laid", scene=other)["status"] == "flagged"
    assert pieces(chase.fm)["set-aside"] == was
