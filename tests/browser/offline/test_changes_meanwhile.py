"""The game changes, or the signal goes, in the middle of something."""

from playwright.sync_api import expect

from fieldapp.play.events.roles import console
from fieldapp.roster.importing import import_sheets
from fieldapp.systems.sheet import Sheet
from tests.support.screens import (
    button,
    by_hand,
    challenge,
    cut_off,
    join,
    link,
    look,
    reconnect,
    settled,
    status,
    tap,
)
from tests.support.tables import LUCIA, SOREN, die, new_id


def test_a_scanned_challenge_keeps_its_terms_when_its_power_is_removed(
    table, server, lucia, soren, badges, camera
):
    challenge(lucia, badges[SOREN], "Command")
    tap(soren, "Later")
    table.head.do("rules.changed", change={"drop_power": "dominate"})
    expect(soren.get_by_role("heading", name="Powers")).to_be_hidden()
    reconnect(soren)
    cut_off(server, lucia, soren)
    by_hand(lucia, 4)
    camera.scan(soren, lucia)
    tap(soren, "Relent")
    # 4 + 7 succeeds, unless the power still subtracts his Resolve.
    expect(status(soren)).to_contain_text("Unaffected")


def test_a_safety_alerts_place_is_not_shown_as_sent_before_it_is(table, server, lucia):
    table.head.do("places.changed", places=[f"Place {number}" for number in range(30)])
    tap(lucia, "Safety")
    expect(lucia.get_by_role("alertdialog")).to_contain_text("Received")
    server.kill()
    tap(lucia, "Place 1")
    expect(lucia.get_by_role("alertdialog")).to_contain_text("The place is not sent")
    expect(button(lucia, "False alarm")).to_be_in_viewport()


def test_the_longest_name_leaves_the_controls_in_view(table, lucia, sam):
    table.head.do("sheet.edited", character=table.soren.character, edit={"name": "Wanderer " * 22})
    table.soren.challenge(table.lucia, die(5), trait="Wits")
    table.soren.do("call.made", call=new_id(), character=table.soren.character, safety=True)
    for page, control in ((lucia, "Resist"), (sam.get_by_role("alertdialog"), "Claim")):
        expect(button(page, control)).to_be_in_viewport(ratio=1)
    look(lucia, "long-name-challenge")
    look(sam, "long-name-alarm")


def test_signal_lost_half_way_through_fetching_afresh_leaves_the_game_on_the_phone(
    app, table, lucia
):
    npc = new_id()
    with app.app_context():
        import_sheets(console(table.id), [Sheet(name=f"Extra {number}") for number in range(600)])
    table.head.do("character.added", character=npc, sheet={"name": "Lent", "npc": True})
    reconnect(lucia)
    [device] = [phone["id"] for phone in table.head.all("phone") if phone["ready"]]
    replies = []

    def only_one_page(route):
        if any(reply["reset"] for reply in replies):
            return route.abort()
        response = route.fetch()
        replies.append(response.json())
        return route.fulfill(response=response)

    lucia.route("**/api/v1/sync", only_one_page)
    table.head.do("character.lent", character=npc, device=device)
    expect(lucia.get_by_text("No signal")).to_be_visible()
    assert replies[-1]["more"]
    expect(button(lucia, "Wits +3")).to_be_visible()
    lucia.unroute("**/api/v1/sync")
    reconnect(lucia)
    expect(lucia.get_by_role("link", name="Switch character")).to_be_visible()


def test_a_storytellers_phone_that_joins_as_a_player_keeps_no_secret(
    table, server, sam, badges, tamper
):
    sam.goto(badges[SOREN])
    link(sam, "Edit")
    sam.get_by_label("Secrets").fill("QQ~secret")
    tap(sam, "Save")
    expect(sam.get_by_text("Secrets: QQ~secret")).to_be_visible()
    settled(sam)
    join(sam, f"{server.url}/join#{table.invite(LUCIA)}")
    tap(sam, "Spend Blood")
    expect(sam.get_by_role("group", name="Blood")).to_contain_text("6/10")
    settled(sam)
    assert "QQ~" not in str([tamper.stored(sam, store) for store in ("records", "events", "marks")])
    assert table.head.flags() == []
