"""Looking people up, checking receipts and ruling, while the server is stopped."""

from playwright.sync_api import expect

from tests.support.cameras import text_on
from tests.support.screens import (
    by_hand,
    challenge,
    cut_off,
    figures,
    link,
    look,
    reconnect,
    status,
    tab,
    tap,
)
from tests.support.tables import LUCIA, SOREN


def test_a_sheet_is_found_by_badge_name_or_code_and_says_how_old_it_is(
    table, server, sam, lucia, camera
):
    code = table.lucia.get("character", table.lucia.character)["code"]
    tab(lucia, "Badge")
    cut_off(server, sam)
    sam.clock.set_fixed_time(sam.evaluate("Date.now()") / 1000 + 25.5 * 60)

    def shows_her_sheet():
        expect(sam.get_by_text("Her sire is still alive.")).to_be_visible()
        expect(sam.get_by_text("25 minutes ago")).to_be_visible()

    camera.scan(sam, lucia)
    shows_her_sheet()
    look(sam, "offline-sheet")
    for query in ("lucia", code.lower()):
        tab(sam, "Characters")
        sam.get_by_label("Search").fill(query)
        link(sam, LUCIA)
        shows_her_sheet()
    tab(sam, "Scan")
    look(sam, "scan")
    sam.get_by_label("Short code").fill(code)
    tap(sam, "Find")
    shows_her_sheet()


def test_a_receipt_shows_an_altered_figure_and_the_ruling_meets_the_roll_later(
    table, server, sam, lucia, camera, tamper
):
    cut_off(server, sam, lucia)
    tamper.raise_trait(lucia, "Wits", 9)
    tap(lucia, "Wits +9")
    by_hand(lucia, 3)
    tap(lucia, "Dispute", "Show receipt")
    assert len(text_on(lucia)) <= 200
    look(lucia, "receipt")
    camera.scan(sam, lucia)
    expect(status(sam)).to_contain_text("The verdict differs: this phone gets Failure.")
    expect(status(sam)).to_contain_text("a modifier of +9, and this phone gets +3.")
    assert figures(sam.get_by_role("region", name=LUCIA, exact=True))["Total"] == "6"
    look(sam, "receipt-checked")
    tap(sam, "Overturn", "Wrong trait or modifier")
    expect(sam.get_by_text("Overturned. It joins the roll")).to_be_visible()

    lucia.context.set_offline(True)
    server.start()
    reconnect(sam)
    [waiting] = table.head.flags()
    assert "has not reached the server" in waiting
    tap(lucia, "Close")
    lucia.context.set_offline(False)
    reconnect(lucia)
    expect(lucia.get_by_text("Overturned: it does not go ahead")).to_be_visible()
    [roll] = table.head.all("roll")
    assert (len(roll["rulings"]), roll["disputes"]) == (1, [])
    assert waiting not in table.head.flags()


def test_two_receipts_of_a_linked_challenge_make_the_whole_of_it(
    server, sam, lucia, soren, badges, camera
):
    sam.context.set_offline(True)
    challenge(lucia, badges[SOREN], "Command")
    by_hand(lucia, 9)
    tap(soren, "Resist")
    by_hand(soren, 6)
    for page in (lucia, soren):
        tap(page, "Show receipt")
    server.kill()
    camera.scan(sam, lucia)
    expect(status(sam)).to_contain_text("Scan the other player's receipt too")
    camera.scan(sam, soren)
    expect(status(sam)).to_contain_text("gets the same. 2 successes against the defender's 1.")
