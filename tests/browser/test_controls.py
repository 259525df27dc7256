"""Banners leave controls alone, number fields keep what is typed, and cut-off text is noticed."""

import re

from playwright.sync_api import expect

from tests.support.chases import JUNO, Chase
from tests.support.screens import button, illegible, look, seated, settled, tap
from tests.support.tables import RELENT, die, new_id

PLACES = """() => [...document.querySelectorAll(":is(h1, button, a, input):not(.strip *)")]
  .map((one) => [one.textContent, one.offsetLeft, one.offsetTop, one.offsetWidth])"""


def test_banners_move_and_cover_nothing(table, server, lucia):
    tap(lucia, "Wits +3", "Draw", "Done")
    for path, taps in (("/", ()), ("/", ("Wits +3", "Draw"))):
        lucia.goto(server.url + path)
        tap(lucia, *taps)
        settled(lucia)
        before = lucia.evaluate(PLACES)
        table.head.do("notice.sent", notice=new_id(), nature="announcement", text="Supper")
        table.soren.answer(table.lucia.challenge(table.soren, die(3), trait="Wits"), RELENT)
        for words in ("Supper", "Verdict:"):
            expect(lucia.get_by_text(words)).to_be_visible()
        look(lucia, f"banners-{len(taps)}")
        assert lucia.evaluate(PLACES) == before
        tap(lucia, "Close", "Close")


def test_a_number_field_keeps_what_is_typed(app, server, phone):
    chase = Chase(app).laid()
    juno = seated(phone, server, chase, JUNO)
    bid = button(juno, re.compile("^Bid"))

    def typed(label, text):
        field = juno.get_by_label(label)
        field.clear()
        field.press_sequentially(text)
        expect(field).to_have_value(text)
        return field

    tap(juno, "Climb")
    expect(typed("Stages", "3")).to_have_attribute("aria-valuenow", "3")
    for wrong in ("0", "3,5", "1,000", "-", "1000"):
        stages = typed("Stages", wrong)
        expect(juno.get_by_text("Enter a whole number from 1 to 999.")).to_be_visible()
    bid.tap()
    expect(stages).to_be_focused()

    tap(juno, "Back", "Jump")
    for text, metres in (("3.5", "3.5"), (",5", "0.5"), ("０.７", "0.7"), ("3,5", "3.5")):
        expect(typed("Metres", text)).to_have_attribute("aria-valuenow", metres)
    tap(juno, "0.5 more")
    expect(juno.get_by_label("Metres")).to_have_value("4")
    typed("Metres", "3,2")
    look(juno, "metres")
    bid.tap()
    settled(juno)
    [roll] = chase.fm.all("roll")
    assert roll["terms"]["bid"]["jump"]["metres"] == 3.2


def test_the_check_of_each_screen_finds_what_cannot_be_read(phone):
    page = phone()
    page.set_content("""<meta name="viewport" content="width=device-width">
      <p style="width: 40px; overflow: hidden; white-space: nowrap">Clipped words</p>
      <p style="position: relative">Under<b style="position: absolute; inset: 0"></b></p>
      <p style="width: 20px; overflow-wrap: anywhere">12:45</p>
      <p style="height: 20px; overflow: hidden">Only large text is too tall for this</p>
      <input aria-label="Pool" value="Willpower" style="width: 26px">
      <div style="height: 40px; overflow: auto"><p style="margin-top: 99px">Scrolled</p></div>""")
    found = illegible(page)
    assert [one for one in found if "100%" in one] == [
        "At 100%, 'Clipped words' is cut off",
        "At 100%, 'Under' is covered by <b class=\"\">",
        "At 100%, '12:45' breaks inside a word",
        "At 100%, the box 'Pool' is too narrow",
    ]
    assert "At 150%, 'Only large text is too tall for this' is cut off" in found
