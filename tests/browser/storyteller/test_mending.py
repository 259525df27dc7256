"""After an overturn, every phone and the export agree with a game that went the other way."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import chases, warriors
from tests.support.chases import JUNO, MARKET, Chase
from tests.support.screens import button, link, look, reconnect, seated, settled, tab, tap
from tests.support.warriors import JORAM, TAMAR, Band, Roll, framed, move, rolled

either_signal = pytest.mark.parametrize("signal", [True, False], ids=["signal", "no-signal"])


def state_of(table):
    """The exported sheets, and what is in the scene, without the ids that differ between games."""
    exported = table.head.client.get("/desk/export/characters.json").json["characters"]
    scenes = warriors.pieces(table.head, "scene") if isinstance(table, Band) else []
    figures = [table.figure(JUNO)] if isinstance(table, Chase) else []
    return (
        [sheet | {"badge": None} for sheet in exported],
        [[(one["name"], one["free"]) for one in scene["aspects"]] for scene in scenes],
        [one | {"character": None, "last_move": None} for one in figures],
    )


def overturn(page, server, roll, lines, signal):
    """In two taps. The storyteller's own phone shows the result before the server hears of it."""
    page.goto(f"{server.url}/play/rolls/{roll}")
    expect(button(page, "Overturn")).to_be_visible()
    page.context.set_offline(not signal)
    tap(page, "Overturn")
    for line in lines:
        expect(page.get_by_role("checkbox", name=line, exact=True)).to_be_checked()
    look(page, f"mending-{lines[0].lower().replace(' ', '-')}")
    tap(page, "It could not be tried")
    mended(page, lines)
    struck_out(page)
    page.context.set_offline(False)
    reconnect(page)


def mended(page, lines):
    for line in lines:
        expect(page.locator(".ruling .good")).to_contain_text(line)


def struck_out(page):
    expect(page.get_by_role("heading", name="As it was rolled")).to_be_visible()
    expect(page.locator(".result-verdict")).to_have_css("text-decoration-line", "line-through")


def goes_ahead(table):
    return [
        roll["goes_ahead"]
        for roll in table.head.client.get("/desk/export/rolls.json").json["rolls"]
    ]


def fight(band, shifts):
    """Tamar hits Joram, who absorbs it, and then tries for an advantage."""
    t, j = band.tamar.character, band.joram.character
    scene = framed(band, t, j)
    hit = Roll(t, j, "attack", scene=scene).do(band.tamar, rolled(t, shifts))
    hit.do(band.joram, rolled(j, 0), move("pass", j, seen=2))
    hit.do(band.tamar, move("pass", t, seen=2))
    if shifts > 0:
        hit.do(
            band.joram, move("absorb", j, stress=1, conditions=["Wounded (Moderate)"], out=False)
        )
    advantage = Roll(t, None, "create-advantage", scene=scene)
    return hit.id, advantage.do(band.tamar, rolled(t, shifts), move("pass", t, seen=1)).id


@either_signal
def test_a_hit_and_an_advantage_are_overturned(app, server, phone, signal):
    band, other = Band(app), Band(app, "The other way")
    (hit, advantage), _ = fight(band, 3), fight(other, -1)
    gm = seated(phone, server, band, role="storyteller", label="Sam")
    tamar, joram = (seated(phone, server, band, name) for name in (TAMAR, JORAM))
    expect(joram.get_by_text("Wounded").first).to_be_visible()
    expect(tamar.get_by_text("Off Balance").first).to_be_visible()

    cured = [f"{JORAM} clears 1 Stress", f"{JORAM} is no longer Wounded (Moderate)"]
    overturn(gm, server, hit, cured, signal)
    overturn(gm, server, advantage, ["Off Balance leaves the scene"], signal)
    expect(joram.get_by_role("main").get_by_text("Wounded")).to_have_count(0)
    expect(tamar.get_by_role("main").get_by_text("Off Balance")).to_have_count(0)
    joram.goto(f"{server.url}/play/rolls/{hit}")
    mended(joram, cured)
    struck_out(joram)
    expect(joram.get_by_text("A hit of")).to_have_count(0)
    look(joram, "mended-hit")
    assert state_of(band) == state_of(other) and goes_ahead(band) == goes_ahead(other)


def test_a_hit_is_no_longer_demanded_and_a_reroll_is_asked_for(app, server, phone):
    band = Band(app)
    t, j = band.tamar.character, band.joram.character
    hit = Roll(t, j, "attack").do(band.tamar, rolled(t, 2))
    hit.do(band.joram, rolled(j, 0), move("pass", j, seen=2))
    hit.do(band.tamar, move("pass", t, seen=2))
    gm = seated(phone, server, band, role="storyteller", label="Sam")
    tamar, joram = (seated(phone, server, band, name) for name in (TAMAR, JORAM))
    expect(joram.get_by_role("region", name="Incoming")).to_be_visible()
    gm.goto(f"{server.url}/play/rolls/{hit.id}")
    tap(gm, "Reroll", "The draw was unclear")
    expect(joram.get_by_role("region", name="Incoming")).to_have_count(0)
    expect(tamar.get_by_text("Sam asks for a reroll")).to_be_visible()
    look(tamar, "reroll-asked")
    tap(tamar, "Roll it")
    expect(tamar.get_by_role("heading", name=f"Challenge {JORAM}")).to_be_visible()
    tap(tamar, "Real dice", *["Blank"] * 4)
    settled(tamar)
    tamar.goto(server.url)
    expect(tamar.get_by_role("heading", name=TAMAR)).to_be_visible()
    expect(tamar.get_by_text("Sam asks for a reroll")).to_have_count(0)


def cross(chase, move_succeeds):
    """Juno bids the same for a move and a swim, and makes only one of them."""
    rolls = []
    for fields in (
        chase.move(JUNO, MARKET, amount=11 if move_succeeds else 10),
        chase.bid(JUNO, "swim", amount=10 if move_succeeds else 11, tier="easy"),
    ):
        chase.juno.do("covenant.bid", **fields)
        rolls.append(fields["roll"])
    return rolls


@either_signal
def test_a_move_and_a_failed_swim_are_overturned(app, server, phone, signal):
    chase, other = Chase(app).laid(), Chase(app, "The other way").laid()
    (moved, swum), _ = cross(chase, True), cross(other, False)
    fm = seated(phone, server, chase, role="storyteller", label="Sam")
    juno, kestrel = (seated(phone, server, chase, name) for name in (JUNO, chases.KESTREL))
    expect(juno.get_by_text(re.compile("drowning", re.I)).first).to_be_visible()

    overturn(fm, server, moved, ["Back to Quay"], signal)
    overturn(fm, server, swum, ["No longer drowning", "1 of 1 stages of the swim done"], signal)
    for page in (juno, kestrel):
        expect(page.get_by_role("main").get_by_text(re.compile("drowning", re.I))).to_have_count(0)
        expect(button(page, re.compile("^Quay"))).to_contain_text(JUNO)
    tab(juno, "Rolls")
    link(juno, re.compile("^Swim"))
    mended(juno, ["No longer drowning"])
    struck_out(juno)
    look(juno, "mended-swim")
    assert state_of(chase) == state_of(other) and goes_ahead(chase) == goes_ahead(other)
