"""Making items, giving them with and without signal, and bringing them to a roll."""

import re

from playwright.sync_api import expect

from tests.support.cameras import photograph, text_on
from tests.support.items import held, made
from tests.support.screens import (
    button,
    by_hand,
    challenge,
    cut_off,
    link,
    look,
    reconnect,
    settled,
    status,
    tab,
    tap,
)
from tests.support.tables import LUCIA, SOREN


def starting(words):
    return re.compile(f"^{words}")


def items(page):
    return page.get_by_role("region", name="Items")


def test_a_storyteller_makes_an_item_and_players_give_it_and_blood(
    table, sam, lucia, soren, badges
):
    lucia.goto(badges[SOREN])
    expect(button(lucia, "Challenge")).to_be_visible()
    expect(button(lucia, "Give")).to_have_count(0)
    tab(sam, "More")
    link(sam, "Items")
    sam.get_by_label("Blood").check()
    link(sam, "New item")
    for label, text in (("Name", "Black Ring"), ("Text", "Cold."), ("Secret", "Cursed.")):
        sam.get_by_label(label).fill(text)
    look(sam, "item-editor")
    tap(sam, "Save")
    sam.get_by_label("Give to").select_option(label=LUCIA)
    tap(sam, "Give")

    expect(button(lucia, "Give")).to_be_visible()
    look(lucia, "card-with-give")
    tab(lucia, "People")
    look(lucia, "people-with-give")
    tap(lucia, "Give", starting("Black Ring"), "Give")
    expect(button(soren, "Accept")).to_be_visible()
    look(soren, "gift-offered")
    tap(soren, "Accept")
    expect(items(soren)).to_contain_text("Cold.")
    expect(status(lucia)).to_contain_text(f"{SOREN} has received Black Ring")
    expect(sam.get_by_text(f"{LUCIA} → {SOREN}")).to_be_visible()
    look(sam, "item")
    tap(sam, "Take")
    expect(items(soren)).to_have_count(0)

    tap(lucia, "Done")
    tab(lucia, "People")
    tap(lucia, "Give", starting("Blood"))
    lucia.get_by_label("How many", exact=True).fill("2")
    look(lucia, "giving")
    tap(lucia, "Give")
    link(soren, "offers 2 Blood")
    tap(soren, "Decline")
    expect(status(lucia)).to_contain_text("declined 2 Blood")
    assert (table.lucia.pool("Blood"), table.head.flags()) == (7, [])


def test_with_no_signal_a_gift_goes_by_code_and_counts_in_a_challenge(
    table, server, seat, badges, camera
):
    made(table, table.lucia.character, 2, text="Cold.", by=2)
    lucia, soren = seat(LUCIA), seat(SOREN)
    cut_off(server, lucia, soren)
    lucia.goto(badges[SOREN])
    tap(lucia, "Give", starting("Black Ring"), "Give")
    code = text_on(lucia)
    assert len(code) <= 200
    look(lucia, "gift-code")
    camera.scan(soren, lucia)
    look(soren, "gift-scanned")
    tap(soren, "Accept")
    expect(status(soren)).to_contain_text("Accepted on this phone")
    tap(soren, "Done")
    camera.scan(soren, lucia)
    expect(status(soren)).to_contain_text("Accepted on this phone")
    tap(soren, "Done")
    expect(items(soren).locator("b")).to_have_text("Black Ring")

    tap(lucia, "Done")
    items(lucia).scroll_into_view_if_needed()
    look(lucia, "items")
    tab(lucia, "Scan")
    for shown, message in (
        (code, f"That gift is for {SOREN}, not for you."),
        (code[:-6], "That code is damaged."),
        (f"FA1.!!!!{code[8:]}", "That code is from another game."),
    ):
        photograph(lucia, shown)
        expect(lucia.get_by_role("alert")).to_contain_text(message)

    challenge(lucia, badges[SOREN], "Presence")
    tap(lucia, starting("Bring Black Ring"))
    look(lucia, "item-brought")
    by_hand(lucia, 5)
    camera.scan(soren, lucia)
    tap(soren, "Resist", starting("Bring Black Ring"))
    by_hand(soren, 5)
    tap(soren, "Done")

    lucia.context.set_offline(True)
    server.start()
    reconnect(soren)
    expect(items(soren)).to_contain_text("Black Ring is on its way")
    lucia.context.set_offline(False)
    reconnect(lucia)
    expect(items(soren)).to_contain_text("Cold.")
    settled(lucia)
    assert held(table.lucia) == held(table.soren) == {"Black Ring": 1}
    [roll] = table.head.all("roll")
    for side in ("actor", "defender"):
        assert roll["outcome"][side]["effects"] == [{"name": "Black Ring", "value": 2}]
    assert table.head.flags() == []
