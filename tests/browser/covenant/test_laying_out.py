from playwright.sync_api import expect

from tests.browser.covenant.test_a_chase import area
from tests.support.chases import pieces
from tests.support.screens import link, look, reconnect, settled, tap


def test_an_unsaved_map_outlasts_back_a_reload_and_someone_elses_layout(table, server, fm):
    def names():
        return [one["name"] for one in pieces(table.fm)["scene"]["areas"][:3]]

    was, name = pieces(table.laid().fm)["scene"], fm.get_by_label("Area's name")
    fm.goto(f"{server.url}/play/scene")
    link(fm, "Edit the map")
    name.fill("Wharf")
    area(fm, "Market").tap()
    name.fill("Souk")
    tap(fm, "Back")
    link(fm, "Edit the map")
    fm.reload()
    expect(area(fm, "Souk")).to_be_visible()
    look(fm, "map-resumed")

    fm.context.set_offline(True)
    tap(fm, "Save the map")
    expect(fm.get_by_role("link", name="Edit the map")).to_be_visible()
    quay, market, hangar, *rest = was["areas"]
    areas = [quay, market | {"name": "Bazaar"}, hangar | {"name": "Shed"}, *rest]
    table.fm.do("covenant.laid", scene=was | {"areas": areas, "edition": 2}, was=was)
    fm.context.set_offline(False)
    reconnect(fm)
    assert names() == ["Wharf", "Souk", "Shed"]

    link(fm, "Edit the map")
    tap(fm, "Load the earlier map of Docks", "Save the map")
    expect(fm.get_by_role("link", name="Edit the map")).to_be_visible()
    settled(fm)
    assert names() == ["Quay", "Bazaar", "Shed"]
