"""A screen says received, coming, cancelled or checked in only when that is so."""

import pytest
from playwright.sync_api import expect

from tests.support.screens import button, link, look, reconnect, status, tab, tap
from tests.support.tables import LUCIA, SOREN, THORNE, die, new_id


@pytest.fixture(autouse=True)
def places(table):
    table.head.do("places.changed", places=["The gate", "The well"])


def test_a_player_with_no_signal_is_told_what_has_not_been_sent(table, lucia, sam):
    roll = table.soren.challenge(table.lucia, die(8), trait="Presence")
    table.lucia.answer(roll, die(9))
    table.soren.do("roll.disputed", roll=roll, character=table.soren.character, place="The well")
    table.head.do("call.claimed", call=roll)
    card = lucia.locator(".call-state")
    expect(card).to_contain_text(f"Disputed by {SOREN}Head storyteller has taken it")
    look(lucia, "disputed-by-another")

    link(lucia, "See the roll")
    lucia.context.set_offline(True)
    tap(lucia, "Dispute", "The gate")
    expect(card).to_contain_text("The gateNot sent")
    lucia.context.set_offline(False)
    expect(card).to_contain_text("They may go first to the other side, at The well")
    expect(sam.get_by_text(f"{SOREN}: The well · {LUCIA}: The gate")).to_be_visible()
    look(sam, "two-disputes")
    table.head.do("roll.ruled", roll=roll, decision="uphold")
    expect(card).to_be_hidden()

    tap(lucia, "Done", "Call storyteller", "The gate")
    expect(card).to_contain_text("Received")
    lucia.context.set_offline(True)
    tap(lucia, "Cancel")
    expect(card).to_contain_text("Not cancelled")
    look(lucia, "not-cancelled")
    lucia.context.set_offline(False)
    expect(card).to_be_hidden()

    alert = lucia.get_by_role("alertdialog")
    tap(lucia, "Safety")
    expect(alert).to_contain_text("Received")
    tap(alert, "Close")
    lucia.context.set_offline(True)
    tap(lucia, "Safety")
    expect(alert).to_contain_text("Not sent")
    lucia.context.set_offline(False)
    expect(alert).to_contain_text("Received")
    lucia.context.set_offline(True)
    tap(alert, "False alarm")
    expect(alert).to_contain_text("Not cancelled")
    lucia.context.set_offline(False)
    expect(alert).to_be_hidden()
    expect(card).to_be_hidden()
    expect(sam.get_by_text("All is quiet. Calls")).to_be_visible()
    sam.context.set_offline(True)
    expect(sam.get_by_text("New calls and alerts cannot reach it")).to_be_visible()


def test_a_claimed_alert_stays_in_view_and_its_claim_can_be_renewed(table, sam):
    ghoul, id = new_id(), new_id()
    table.head.do("character.added", character=ghoul, sheet={"name": "Ghoul", "npc": True})
    tab(sam, "Characters")
    table.head.do("call.made", call=id, character=ghoul, safety=True)
    alarm = sam.get_by_role("alertdialog")
    expect(alarm).to_contain_text("Ghoul (sent by Head storyteller)")
    tap(alarm, "Claim")
    expect(sam.get_by_role("link", name="Place not given")).to_contain_text("You are going")
    table.head.do("call.made", call=id, character=ghoul, safety=True, place="The well")
    expect(alarm).to_contain_text("The well")
    tap(alarm, "Close")
    look(sam, "claimed-alert")

    link(sam, "Safety · The well")
    until = table.head.get("call", id)["claim"]["until"]
    sam.context.set_offline(True)
    tap(sam, "Renew")
    expect(sam.get_by_text("Your claim is not sent")).to_be_visible()
    sam.context.set_offline(False)
    expect(sam.get_by_text("You are going")).to_be_visible()
    assert table.head.get("call", id)["claim"]["until"] > until
    look(sam, "claim-renewed")


def test_a_player_with_no_approved_sheet_can_call_and_sign_out(table, server, phone, sam):
    crew = phone()
    crew.goto(server.url)
    crew.get_by_label("Game code").fill(table.head.game["join_code"])
    tap(crew, "Join")
    label = crew.get_by_text("Storytellers see this phone as").locator("b").inner_text()
    link(crew, "Call storyteller")
    tap(crew, "The gate")
    expect(sam.get_by_text(f"{label} calls")).to_be_visible()
    expect(crew.get_by_text("Received")).to_be_visible()

    crew.get_by_label("Name", exact=True).fill("Wren")
    crew.context.set_offline(True)
    tap(crew, "Send for approval")
    expect(status(crew)).to_contain_text("Not sent")
    crew.context.set_offline(False)
    expect(status(crew)).to_contain_text("Waiting for approval")
    look(crew, "waiting-and-calling")
    tap(crew, "Sign out", "Sign out")
    expect(crew.get_by_role("alert")).to_contain_text("no longer in the game")
    expect(sam.get_by_text("The gate")).to_be_hidden()


def test_the_board_ages_by_itself_and_takes_check_ins_between_nights(table, server, sam, badges):
    table.head.do("night.closed", night=1)
    sam.clock.install()
    sam.goto(badges[THORNE])
    reconnect(sam)
    tap(sam, "Check in")
    expect(button(sam, "Check out")).to_be_visible()
    tab(sam, "More")
    link(sam, "Who is here")
    expect(button(sam, "Not checked out 0")).to_be_visible()
    tap(sam, "In for night 2 1")
    expect(sam.get_by_role("listitem")).to_contain_text("Checked in for night 2 · ")
    look(sam, "board-between-nights")
    table.head.do("night.begun", night=2)
    tap(sam, "In 1")

    sam.context.set_offline(True)
    expect(sam.get_by_text("This copy is from")).to_be_visible()
    sam.clock.set_fixed_time(sam.evaluate("Date.now()") / 1000 + 3 * 3600)
    sam.clock.fast_forward(20_000)
    expect(sam.get_by_role("listitem")).to_contain_text("synced 3 hours ago")
    expect(button(sam, "No sync in 30 min 0")).to_be_visible()
