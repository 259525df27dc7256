"""Taking things back, putting them off, and putting them right."""

from playwright.sync_api import expect

from tests.browser.warriors.playing import choose, has, roll, says, scan
from tests.play.test_mending import rule
from tests.support.screens import button, cut_off, link, look, reconnect, settled, tab, tap
from tests.support.warriors import (
    JORAM,
    TAMAR,
    Roll,
    an_offer,
    framed,
    invoked,
    move,
    pieces,
    rolled,
    tracks,
)


def test_a_player_and_a_storyteller_think_again(table, tamar, sam):
    t, k = table.tamar.character, table.keeper.character
    framed(table, t, k)
    table.head.do("warriors.offered", offer=an_offer(t))
    tap(tamar, "Later")
    tamar.get_by_text("A compel waits for your answer").tap()
    look(tamar, "warriors-put-off")
    tap(tamar, "Accept")
    has(tamar, "Grace", 4)
    tap(tamar, "Restore Grace")
    has(tamar, "Grace", 5)

    choose(tamar, "Agility", "Other stunts", "Shield Wall")
    look(tamar, "warriors-other-stunts")
    roll(tamar, -4)
    choose(tamar, "Invoke", "Old Soldier")
    expect(button(tamar, "Take back")).to_be_visible()
    look(tamar, "warriors-take-back")
    tap(tamar, "Take back", "Accept", "Simple failure", "A hit", "Success at a major cost")
    expect(button(tamar, "Simple failure")).to_have_attribute("aria-pressed", "false")
    tap(tamar, "So be it", "Take it: 3 Stress", "Done")
    has(tamar, "Stress", 0)
    tab(sam, "Rolls")
    link(sam, "Overcome with Agility")
    tap(sam, "Correct how it fails", "Simple failure")
    look(sam, "warriors-correcting")
    tap(sam, "So be it")
    has(tamar, "Stress", 3)

    [scene] = pieces(table.head, "scene")
    attack = Roll(t, k, "attack", scene=scene["id"]).do(table.tamar, rolled(t, 4, "Combat", 3))
    attack.do(table.keeper, rolled(k, 0))
    tap(tamar, "See the roll", "Trade 1 for a boost")
    settled(tamar)
    attack.do(table.keeper, invoked(k, "Everyone pays", "opposition"))
    expect(tamar.get_by_text("trades 1 for a boost: a hit of 4")).to_be_visible()
    look(tamar, "warriors-trading")
    tap(tamar, "Don't trade", "Accept")
    settled(tamar)
    attack.do(table.head, move("close", None))
    expect(tamar.get_by_text("A hit of 5")).to_be_visible()
    tap(tamar, "Done")

    tab(sam, "Characters")
    link(sam, TAMAR)
    sam.get_by_text("Give a Condition").tap()
    tap(sam, "Hurt (Mild)", "Taken out")
    expect(tamar.get_by_text("Taken out", exact=True)).to_be_visible()
    look(tamar, "warriors-taken-out")
    look(sam, "warriors-conditions")
    tab(sam, "Queue")
    expect(sam.get_by_text(f"{TAMAR} is taken out")).to_be_visible()
    look(sam, "warriors-queue-out")
    tap(sam, "Back in", "The ford")
    sam.get_by_text("Someone leaves the scene").tap()
    look(sam, "warriors-leaving")
    tap(sam, f"{TAMAR} leaves")
    expect(tamar.get_by_role("region", name="Scene")).to_be_hidden()
    assert (tracks(table.tamar), table.head.flags()) == ((5, 3, 3, "Hurt (Mild)"), [])


def test_an_ally_shares_free_invokes_offline_and_disputes_a_hit(table, server, tamar, joram):
    t, j, k = (one.character for one in (table.tamar, table.joram, table.keeper))
    scene = framed(table, t, free=0)
    expect(tamar.get_by_role("region", name="Scene")).to_contain_text("Thick Fog")
    cut_off(server, tamar, joram)
    choose(tamar, "Combat", "Advantage", "Thick Fog")
    roll(tamar, 0)
    tap(tamar, "Accept")
    scan(joram, tamar)
    expect(joram.get_by_role("region", name="Scene")).to_contain_text(f"1 free invoke for {TAMAR}")
    tap(tamar, "Done")
    choose(tamar, "Combat", "Advantage", "Thick Fog")
    roll(tamar, 2)
    tap(tamar, "Accept", "Done")
    fog = [f"Thick Fog3 free invokes for {TAMAR}"]
    expect(tamar.get_by_role("region", name="Scene").get_by_role("listitem")).to_have_text(fog)
    look(tamar, "warriors-known")
    tap(tamar, "Share with an ally")
    look(tamar, "warriors-sharing")
    scan(joram, tamar)
    expect(joram.get_by_role("region", name="Scene").get_by_role("listitem")).to_have_text(fog)
    choose(joram, "Faith")
    roll(joram, 0)
    choose(joram, "Invoke", "Thick Fog Free", "Accept", "Done")
    server.start()
    reconnect(joram, tamar)
    assert (tracks(table.joram), table.head.flags()) == ((3, 3, 3), [])

    attack = Roll(k, t, "attack", scene=scene).do(table.keeper, rolled(k, 2))
    attack.do(table.tamar, move("ally", t, ally=j)).do(table.joram, rolled(j, 0))
    attack.do(table.head, move("close", None))
    tap(joram, "See the roll", "Dispute")
    settled(joram)
    assert [one["character"] for one in attack.seen_by(table.head)["disputes"]] == [j]
    tap(joram, "Done")
    prompt = joram.get_by_text(f"A roll waits for {JORAM}")
    expect(prompt).to_be_visible()
    rule(table.head, attack.id, "overturn")
    expect(prompt).to_be_hidden()
    tab(joram, "Rolls")
    joram.get_by_role("main").get_by_role("link", name="Attack with no skill from").tap()
    expect(joram.get_by_text("Overturned: it does not go ahead")).to_be_visible()
    says(joram, "Final")
    look(joram, "warriors-ally-ruled")
