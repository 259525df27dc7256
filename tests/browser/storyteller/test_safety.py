"""Safety alerts, holds and announcements, and duty mode."""

from playwright.sync_api import expect

from tests.support.screens import button, cut_off, link, look, reconnect, tab, tap
from tests.support.tables import LUCIA, SOREN, THORNE


def test_safety_is_one_tap_from_any_screen_and_claims_no_delivery_that_has_not_happened(
    table, server, lucia, sam, badges
):
    table.head.do("places.changed", places=["The gate", "The well"])
    reconnect(lucia)
    roll = table.soren.challenge(table.lucia, trait="Wits")
    for path in ("/roll", "/play/scan", "/play/call", f"/play/rolls/{roll}", "/"):
        lucia.goto(server.url + path)
        button(lucia, "Safety").tap(trial=True)
    tab(sam, "Characters")
    cut_off(server, lucia, sam)

    tap(lucia, "Safety")
    alert = lucia.get_by_role("alertdialog", name="Shout now. Stop play.")
    expect(alert).to_contain_text("Not sent")
    tap(alert, "The well")
    look(lucia, "safety-not-sent")
    sam.context.set_offline(True)
    server.start()
    reconnect(lucia)
    expect(alert).to_contain_text("No storyteller has answered yet")

    sam.context.set_offline(False)
    alarm = sam.get_by_role("alertdialog", name="Safety alert")
    expect(alarm).to_contain_text(f"{LUCIA}The well")
    look(sam, "safety-alarm")
    tap(alarm, "Claim")
    expect(alert).to_contain_text("Sam is coming")
    tab(sam, "Queue")
    look(sam, "safety-in-queue")
    tap(sam, "Done")
    expect(alert).to_contain_text("A storyteller has closed this alert")


def test_a_hold_and_an_announcement_show_how_far_they_got(table, server, lucia, soren, sam):
    [monk] = [one for one in table.head.all("character") if "Anselm" in one["sheet"]["name"]]
    for id in (monk["id"], *(one.character for one in (table.lucia, table.soren, table.thorne))):
        table.head.do("attendance.marked", character=id, attendance="in")
    soren.context.set_offline(True)
    tab(sam, "More")
    look(sam, "more")
    link(sam, "Hold or announce")
    cut_off(server, sam)
    tap(sam, "Hold play")
    expect(sam.get_by_text("Not sent", exact=True)).to_be_visible()
    server.start()
    reconnect(sam, lucia)
    hold = lucia.get_by_role("alertdialog", name="Hold. Stop play.")
    expect(hold).to_be_visible()
    look(lucia, "hold")
    expect(sam.get_by_text("Reached 1 of 4")).to_be_visible()
    sam.get_by_text("Not reached").tap()
    for name in (SOREN, THORNE, "Brother Anselm (no phone)"):
        expect(sam.locator("details")).to_contain_text(name)
    look(sam, "broadcast")
    soren.context.set_offline(False)
    expect(sam.get_by_text("Reached 2 of 4")).to_be_visible()

    tap(hold, "Understood")
    expect(lucia.get_by_text("Play is on hold.")).to_be_visible()
    sam.context.set_offline(True)
    tap(sam, "Lift")
    expect(sam.get_by_text("Not lifted yet")).to_be_visible()
    look(sam, "hold-not-lifted")
    sam.context.set_offline(False)
    for page in (lucia, soren):
        expect(page.get_by_text("The hold is lifted")).to_be_visible()
    expect(lucia.get_by_text("Play is on hold.")).to_be_hidden()
    expect(soren.get_by_role("alertdialog")).to_be_hidden()
    look(lucia, "hold-lifted")
    tap(lucia, "Close")
    expect(lucia.get_by_text("The hold is lifted")).to_be_hidden()
    sam.get_by_label("Message").fill("Supper is <b>served</b>.")
    tap(sam, "Announce")
    expect(lucia.get_by_text("Supper is <b>served</b>.")).to_be_visible()
    look(lucia, "announcement")


def test_duty_mode_holds_a_wake_lock_and_dims_until_someone_calls(table, sam, lucia):
    sam.context.grant_permissions(["screen-wake-lock"])
    sam.evaluate(
        """() => {
          const request = navigator.wakeLock.request.bind(navigator.wakeLock);
          navigator.wakeLock.request = async (kind) => (window.lock = await request(kind));
        }"""
    )
    tab(sam, "More")
    sam.get_by_label("On duty").tap()
    tab(sam, "Queue")
    expect(sam.locator("html")).to_have_attribute("data-dim", "")
    assert sam.evaluate("lock.released") is False
    tap(lucia, "Call storyteller", "Send")
    expect(sam.locator("html")).not_to_have_attribute("data-dim", "")
    tab(sam, "More")
    sam.get_by_label("On duty").tap()
    expect(sam.get_by_label("On duty")).not_to_be_checked()
    assert sam.evaluate("new Promise((done) => setTimeout(() => done(lock.released), 300))")
