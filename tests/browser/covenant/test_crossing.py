"""The FM lays out a gap, a cliff and water, and a player crosses them."""

from playwright.sync_api import expect

from tests.browser.covenant.test_a_chase import area, confirm, refused, starting, within
from tests.support.chases import BRACK, COAST, HANGAR, JUNO, MARKET, QUAY, REEDS, WRECK
from tests.support.screens import button, illegible, link, look, reconnect, settled, tab, tap


def test_each_is_laid_out_and_crossed_by_its_bid(table, fm, juno, camera):
    table.laid()
    link(fm, starting("Docks"))
    link(fm, "Edit the map")
    within(fm, "To Market", "Gap")
    fm.get_by_label("Metres across").fill("3.5")
    within(fm, "To Wreck", "Cliff")
    fm.get_by_label("Stages").fill("2")
    fm.get_by_label("Needs tools").check()
    look(fm, "layout-crossings")
    within(fm, "To Reeds", "Water")
    tap(fm, "Save the map", "Back")

    expect(area(juno, "Market")).to_contain_text("gap")
    look(juno, "crossings")
    area(juno, "Market").tap()
    expect(juno.get_by_text("The gap is 3.5 m across")).to_be_visible()
    look(juno, "gap")
    confirm(juno, 21, 11, "Now in Market")
    table.set(JUNO, area=QUAY)

    # A fall goes back to the first stage, and every stage needs the tools.
    expect(area(juno, "Quay")).to_contain_text(JUNO)
    area(juno, "Wreck").tap()
    tap(juno, starting("The right gear"))
    confirm(juno, 11, 6, "Stage 1 of 2")
    expect(juno.get_by_text("Climb to Wreck: 1 of 2 stages done")).to_be_visible()
    tap(juno, "Climb")
    refused(juno, "needs the right gear")
    tap(juno, starting("The right gear"))
    look(juno, "cliff")
    juno.get_by_label("Amount").fill("10")
    confirm(juno, 10, 5, "whether you fall")
    table.set(JUNO, drowning=True)
    expect(button(juno, "Jump")).to_be_disabled()
    tab(fm, "Queue")
    expect(fm.get_by_text("Juno is drowning")).to_be_visible()
    expect(fm.get_by_text("Juno may fall")).to_be_visible()
    look(fm, "two-perils")
    tap(fm, "Rescued")
    expect(fm.get_by_text("Juno is drowning")).to_have_count(0)
    tap(fm, "Damage", "Lose 5")
    expect(juno.get_by_text("Climb to Wreck: 0 of 2 stages done")).to_be_visible()
    tap(juno, "Climb", "Give it up for another climb")
    expect(juno.get_by_role("heading", level=1)).to_have_text("Climb, easy")
    expect(button(juno, starting("Bid 11"))).to_be_enabled()
    tap(juno, "Back")

    # With no signal a swim fails, and the FM overturns it from the receipt.
    settled(juno)
    juno.context.set_offline(True)
    area(juno, "Reeds").tap()
    juno.get_by_label("Amount").fill("10")
    tap(juno, starting("Bid 10"), "Dispute", "Show receipt")
    camera.scan(fm, juno)
    tap(fm, "Overturn")
    expect(fm.get_by_label("Moves to Reeds")).to_be_checked()
    tap(fm, "Wrong trait or modifier")
    settled(fm)
    juno.context.set_offline(False)
    reconnect(juno)
    assert [table.figure(JUNO)[key] for key in ("area", "drowning")] == [REEDS, False]
    assert table.fm.flags() == []


def test_what_is_offered_follows_the_ground_the_stance_and_the_climb_in_hand(table, juno):
    table.laid().set(BRACK, area=MARKET)
    expect(area(juno, "Market")).to_contain_text(BRACK)
    area(juno, "Market").tap()
    tap(juno, "Dash")
    within(juno, "Dash on to", "Hangar")
    expect(juno.get_by_role("heading", level=1)).to_have_text("Movement to Market")
    tap(juno, "Back")
    table.set(JUNO, area=REEDS)
    expect(area(juno, "Reeds")).to_contain_text(JUNO)
    area(juno, "Quay").tap()
    expect(button(juno, "Carry")).to_be_visible()
    expect(button(juno, "Dash")).to_have_count(0)

    tap(juno, "Back", "Climb")
    juno.get_by_label("Stages").fill("3")
    confirm(juno, 11, 6, "Stage 1 of 3")
    tap(juno, "Climb")
    look(juno, "going-on")
    confirm(juno, 11, 6, "Stage 2 of 3")
    tap(juno, "Climb", starting("Hard"))
    confirm(juno, 31, 16, "Stage 1 of 3")

    # A reroll opens on the same terms.
    settled(juno)
    last = max(table.fm.all("roll"), key=lambda roll: roll["position"])
    reroll = table.fm.event("roll.ruled", roll=last["id"], decision="reroll", mends=[])
    table.fm.sync(reroll | {"at": last["at"]})
    tap(juno, "Roll it")
    confirm(juno, 31, 16, "Stage 1 of 3")

    tap(juno, "Prone", "Kneeling")
    confirm(juno, 11, 11, "Now kneeling")
    settled(juno)
    assert (table.figure(JUNO)["stance"], table.fm.flags()) == ("kneeling", [])


def test_a_crowded_map_keeps_its_names_whole_on_a_small_phone(table, juno):
    names = ["Observatory", "Customs Warehouse", "Hydroponics", "Maintenance Shaft", "Quarterdeck"]
    areas = [one | {"name": name} for one, name in zip(COAST["areas"], names, strict=True)]
    ways = [
        *COAST["ways"],
        {"ends": [HANGAR, WRECK], "kind": "wall"},
        {"ends": [HANGAR, 6], "kind": "open"},
        {"ends": [WRECK, 7], "kind": "open"},
        {"ends": [WRECK, 9], "kind": "wall", "crossing": {"kind": "water"}},
        {"ends": [6, 9], "kind": "wall", "crossing": {"kind": "cliff"}},
    ]
    more = [{"cell": cell, "name": f"Pier {cell}"} for cell in (6, 7, 9)]
    table.laid(COAST | {"areas": [*areas, *more], "ways": ways})
    expect(area(juno, "Observatory")).to_contain_text("The Bird")
    look(juno, "crowded")
    assert illegible(juno, "crowded") == []
