"""The taps that each action takes, the size of its controls, and the three themes."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.screens import button, look, settled, status, tab, tap
from tests.support.tables import LUCIA, RELENT, SOREN, die

ROLLED = re.compile(r"^Rolled \d")
COUNT = """() => {
  window.taps = [];
  addEventListener("click", ({ target }) => {
    if (target.matches(".tap-shield")) return;
    const { width, height } = target.closest("button, a").getBoundingClientRect();
    taps.push(Math.round(Math.min(width, height)));
  }, true);
}"""


def taps(page):
    """How many taps the page has had since last asked. Each control was at least 64 px."""
    sizes = page.evaluate("taps.splice(0)")
    assert min(sizes) >= 64, sizes
    return len(sizes)


def test_each_action_is_within_its_budget_of_taps(table, lucia, soren, sam, badges, camera):
    table.head.do("places.changed", places=["The gate", "The well"])
    table.soren.answer(table.lucia.challenge(table.soren, die(3), trait="Wits"), RELENT)
    for page in (lucia, soren, sam):
        page.reload()
        settled(page)
        page.evaluate(COUNT)

    def home(*pages):
        for page in pages:
            tap(page, "Done")
            taps(page)

    tap(lucia, "Wits +3", "Draw")
    expect(status(lucia)).to_have_text(ROLLED)
    assert taps(lucia) == 2
    home(lucia)

    for answer, budget in ((("Relent",), 1), (("Resist", "Draw"), 2)):
        tab(lucia, "People")
        tap(lucia, "Challenge", "Presence +4", "Draw")
        tap(soren, *answer)
        expect(status(lucia)).to_have_text(ROLLED)
        assert (taps(lucia), taps(soren)) == (4, budget)
        home(lucia, soren)

    tap(lucia, "Dispute", "The well")
    expect(lucia.get_by_text("Received")).to_be_visible()
    assert taps(lucia) == 2
    tap(sam, "Uphold", "The roll was right")
    expect(lucia.get_by_text("Upheld")).to_be_visible()
    assert taps(sam) == 2

    tap(soren, "Call storyteller", "The gate")
    expect(sam.get_by_text(f"{SOREN} calls")).to_be_visible()
    assert taps(soren) == 2

    camera.scan(sam, badges[LUCIA])
    expect(sam.get_by_text("Her sire is still alive.")).to_be_visible()
    assert taps(sam) == 1
    # Rolling for someone whose phone is dead has a budget of four, with the scan.
    tap(sam, "Wits +3", "Draw")
    expect(status(sam)).to_contain_text("Rolled")
    assert taps(sam) == 2


@pytest.mark.parametrize("theme", ["Dark", "Night", "Day"])
def test_a_theme_lasts_and_reads_on_every_main_screen(table, lucia, theme):
    tab(lucia, "Badge")
    tap(lucia, theme)
    lucia.reload()

    def check(name):
        look(lucia, f"{theme.lower()}-{name}")
        # The test camera films darkness, which says nothing of the day theme.
        video = [lucia.locator("video")] if theme == "Day" else []
        shot = lucia.screenshot(mask=video, mask_color="#808080")
        picture = Image.open(io.BytesIO(shot)).convert("RGB")
        (_, red), (_, green), (_, blue) = picture.getextrema()
        brightness = picture.convert("L").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
        assert (brightness > 128) == (theme == "Day"), name
        assert red > 200 and (max(green, blue) < 8) == (theme == "Night"), name

    for name in ("Badge", "Scan", "Sheet"):
        tab(lucia, name)
        check(name.lower())
    tap(lucia, "Wits +3")
    check("draw")
    tap(lucia, "Draw")
    expect(button(lucia, "Done")).to_be_enabled()
    check("verdict")
    tap(lucia, "Safety")
    check("safety")
