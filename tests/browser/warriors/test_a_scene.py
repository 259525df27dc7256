"""One scene for a storyteller and two players, played with signal and then without."""

import pytest
from playwright.sync_api import expect

from tests.browser.warriors.playing import choose, has, roll, says, scan
from tests.support.screens import button, cut_off, look, reconnect, settled, tab, tap
from tests.support.warriors import JORAM, TAMAR, pieces, tracks


@pytest.mark.parametrize("signal", ["online", "offline"])
def test_a_scene_reaches_every_outcome_and_ends(table, server, tamar, joram, sam, badges, signal):
    offline = signal == "offline"

    def tell(page, shown):
        if offline:
            scan(page, shown)

    def see(page, name):
        if not offline:
            look(page, f"warriors-{name}")

    if offline:
        cut_off(server, tamar, joram, sam)

    tap(sam, "New scene")
    sam.get_by_label("Name of the scene").fill("The ford")
    for name in (TAMAR, JORAM):
        sam.get_by_label(name).check()
    tap(sam, "Begin")
    sam.get_by_label("New aspect").fill("Thick Fog")
    tap(sam, "One more")
    see(sam, "scene")
    tap(sam, "Add")
    expect(button(sam, "Remove")).to_be_visible()
    for player in (tamar, joram):
        tell(player, sam)
        expect(player.get_by_role("region", name="Scene")).to_contain_text("Fog1 free invoke")
    see(tamar, "sheet")

    # A tie, then a failure in two of its forms.
    choose(joram, "Faith")
    see(joram, "solo")
    roll(joram, 0)
    says(joram, "Rolled 0. Tie. So far.")
    tap(joram, "Accept")
    expect(joram.get_by_text("Done, at a minor cost.")).to_be_visible()
    tap(joram, "Done")
    choose(joram, "Agility")
    roll(joram, 0)
    tap(joram, "Accept", "Success at a major cost", "A hit")
    says(joram, "Rolled 0. Failure. Final")
    see(joram, "failure")
    tap(joram, "So be it", "Take it: 1 Stress", "Done")
    has(joram, "Stress", 2)

    # An advantage with style, by way of a stunt.
    choose(joram, "Exhort", "Advantage", "Rallying Word")
    joram.get_by_label("New aspect").fill("Roused Crowd")
    see(joram, "advantage")
    roll(joram, 1)
    says(joram, "Rolled 1. With style.")
    tap(joram, "Accept", "Done")
    tell(joram, sam)  # The storyteller's code knows nothing of it, and must not undo it.
    expect(joram.get_by_role("region", name="Scene")).to_contain_text("Crowd2 free invokes")

    # An attack. Her first invoke is a stretch, and her second turns his own aspect against him.
    tamar.goto(badges[JORAM])
    choose(tamar, "Challenge", "Combat")
    see(tamar, "attack")
    roll(tamar, -1)
    says(tamar, f"Waiting for {JORAM}")
    see(tamar, "waiting")
    tell(joram, tamar)
    expect(button(joram, "Relent")).to_be_visible()
    see(joram, "incoming")
    tap(joram, "Resist")
    see(joram, "defend")
    roll(joram, 1)
    says(joram, "Rolled 1. Tie.")
    tell(tamar, joram)
    tap(tamar, "Invoke")
    expect(button(tamar, "Add 2 +2 → +4: Success")).to_be_visible()
    see(tamar, "invoke")
    choose(tamar, "Slow to Trust")
    says(tamar, "Success. So far.")
    tell(joram, tamar)
    tap(joram, "That's a stretch")
    says(joram, "Paused")
    tell(tamar, joram)
    says(tamar, "Paused")
    expect(button(tamar, "Accept")).to_be_hidden()
    see(tamar, "stretch")
    tap(tamar, "Retract")
    says(tamar, "Tie. So far.")
    tap(tamar, "Invoke")
    tamar.get_by_label("Name it for the record").fill("In Debt to the Miller")
    choose(tamar, "A foe's aspect")
    says(tamar, "Success. So far.")
    see(tamar, "open")
    tap(tamar, "Accept")
    says(tamar, f"Waiting for {JORAM}")
    tell(joram, tamar)
    expect(joram.get_by_text("In Debt to the Miller")).to_be_visible()
    tap(joram, "Accept")
    choose(joram, "Hurt (Mild)")
    see(joram, "hit")
    tap(joram, "Take it: 1 Stress, Hurt (Mild)")
    hit = f"A hit of 2 on {JORAM}: 1 Stress, Hurt (Mild)."
    expect(joram.get_by_text(hit)).to_be_visible()
    tell(tamar, joram)
    says(tamar, "Rolled −1. Success. Final, by 2 shifts")
    expect(tamar.get_by_text(hit)).to_be_visible()
    see(tamar, "final")
    for player in (tamar, joram):
        tap(player, "Done")
    has(tamar, "Grace", 2)
    has(joram, "Stress", 1)

    # A compel that strains her Personal Belief.
    tap(sam, f"Compel {TAMAR}", "One more", "One more")
    see(sam, "compel")
    tap(sam, "Nobody is left behind")
    says(sam, "offered")
    tell(tamar, sam)
    choose(tamar, "Shaken (Mild)")
    see(tamar, "compelled")
    tap(tamar, "Accept: 1 Conscience Stress, Shaken (Mild)")
    has(tamar, "Grace", 3)
    has(tamar, "Conscience Stress", 2)

    if not offline:
        says(sam, "accepted")
        settled(joram)
    tab(sam, "Queue")
    see(sam, "queue")
    tap(sam, "The ford", "End the scene", "End the scene")
    if offline:
        # The players' rolls have to arrive before the scene's end.
        sam.context.set_offline(True)
        server.start()
        reconnect(tamar, joram)
        sam.context.set_offline(False)
        reconnect(sam)
    has(joram, "Grace", 4)
    has(joram, "Stress", 3)
    expect(joram.get_by_role("region", name="Scene")).to_be_hidden()

    assert tracks(table.tamar) == (3, 3, 2, "Shaken (Mild)")
    assert tracks(table.joram) == (4, 3, 3, "Hurt (Mild)")
    outcomes = sorted(one["outcome"]["outcome"] for one in table.head.all("roll"))
    assert outcomes == ["fail", "style", "succeed", "tie"]
    assert pieces(table.head, "scene") == []
    assert table.head.flags() == []
