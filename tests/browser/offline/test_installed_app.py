"""Starting with no server, updating, and what the phone's storage can do to a roll."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.chromium import on_the_system
from tests.support.phones import FLAGS, PHONE
from tests.support.screens import (
    button,
    by_hand,
    cut_off,
    join,
    look,
    ready,
    reconnect,
    settled,
    status,
    tab,
    tap,
)
from tests.support.tables import LUCIA, SOREN

ROLLED = re.compile(r"^Rolled \d")
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"


def test_it_starts_cold_with_no_server_and_rolls_by_every_method(
    playwright, table, server, badges, tmp_path
):
    def start():
        return playwright.chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=on_the_system(), args=FLAGS, **PHONE
        )

    with start() as browser:
        page = ready(join(browser.new_page(), f"{server.url}/join#{table.invite(LUCIA)}"))
        devtools = browser.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        for icon in page.request.get(f"{server.url}/manifest.webmanifest").json()["icons"]:
            picture = Image.open(io.BytesIO(page.request.get(server.url + icon["src"]).body()))
            assert "{}x{}".format(*picture.size) == icon["sizes"]
        devtools.send("Network.clearBrowserCache")
    server.kill()

    with start() as browser:
        page = browser.new_page()
        page.goto(badges[SOREN])
        expect(button(page, "Challenge")).to_be_visible()
        page.goto(f"{server.url}/roll")
        tap(page, "Draw")
        expect(status(page)).to_have_text(ROLLED)
        page.goto(server.url)
        expect(page.get_by_text("No signal · Ready offline")).to_be_visible()
        for taps in (("Card", "Draw"), ("Stopwatch", "Start", "Stop"), ("Die", "Roll"), ()):
            tap(page, "Wits +3", *taps)
            if not taps:
                tap(page, "Fingers")
                page.get_by_label("Phone picks theirs").check()
                tap(page, "4")
            expect(status(page)).to_have_text(ROLLED)
            expect(page.get_by_text("Saved on this phone")).to_be_visible()
            tap(page, "Done")
        server.start()
        reconnect(page)
    methods = {roll["outcome"]["actor"]["draw"]["method"] for roll in table.head.all("roll")}
    assert (methods, table.head.flags()) == ({"card", "stopwatch", "die", "fingers"}, [])


def test_it_is_not_ready_once_the_browser_has_dropped_a_file(table, server, lucia):
    def reported():
        return {phone["ready"] for phone in table.head.all("phone")}

    settled(lucia)
    cut_off(server, lucia)
    assert True in reported()
    lucia.context.new_cdp_session(lucia).send("Network.clearBrowserCache")
    lucia.evaluate("caches.keys().then((names) => caches.delete(names[0]))")
    lucia.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(lucia.get_by_text("Not ready offline")).to_be_visible()
    server.start()
    lucia.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(lucia.get_by_text("Connected · Ready offline")).to_be_visible()


@pytest.mark.parametrize(
    ("options", "guide"), [({"user_agent": IPHONE}, "tap Share"), ({}, "tap Install app")]
)
def test_each_kind_of_phone_is_told_how_to_install_it(table, server, phone, options, guide):
    page = join(phone(**options), f"{server.url}/join#{table.invite(LUCIA)}")
    tab(page, "Badge")
    page.get_by_text(guide).scroll_into_view_if_needed()
    look(page, "install")


def test_an_update_waits_for_the_roll_and_keeps_the_outbox(table, upgradable, phone):
    server = upgradable.server
    page = ready(join(phone(), f"{server.url}/join#{table.invite(LUCIA)}"))
    page.route("**/api/v1/sync", lambda route: route.abort())
    tap(page, "Spend Blood", "Wits +3", "Stopwatch", "Start")

    upgradable.change("app.js")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
        }"""
    )
    expect(button(page, "Update")).to_be_hidden()
    tap(page, "Stop")
    expect(status(page)).to_have_text(ROLLED)
    tap(page, "Done")
    assert page.evaluate("window.changed") is None
    look(page, "update")
    with page.expect_navigation():
        tap(page, "Update")
    expect(page.get_by_text("2 actions to send")).to_be_visible()
    assert page.evaluate("window.changed") == ["app.js"]
    page.unroute("**/api/v1/sync")
    reconnect(page)
    assert (len(table.head.all("roll")), table.lucia.pool("Blood")) == (1, 6)


FILL = """async () => {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
  await new Promise((done) => { opening.onsuccess = done; });
  const fits = (size) => new Promise((done) => {
    const writing = opening.result.transaction("all", "readwrite");
    writing.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
    writing.oncomplete = () => done(true);
    writing.onabort = () => done(false);
  });
  for (const size of [60000, 4000, 100]) while (await fits(size));
}"""


def test_full_storage_is_reported_and_no_result_is_shown(table, server, phone):
    lucia = phone()
    devtools = lucia.context.new_cdp_session(lucia)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 3_000_000})
    ready(join(lucia, f"{server.url}/join#{table.invite(LUCIA)}"))
    tap(lucia, "Wits +3")
    lucia.evaluate(FILL)
    tap(lucia, "Draw")
    expect(lucia.get_by_role("alert")).to_contain_text("storage is full")
    expect(status(lucia)).to_be_hidden()
    look(lucia, "storage-full")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url})
    tap(lucia, "Draw")
    expect(status(lucia)).to_have_text(ROLLED)
    settled(lucia)
    assert (len(table.head.all("roll")), table.head.flags()) == (1, [])


def test_blocked_storage_is_reported_before_anything_is_played(server, phone):
    page = phone()
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("will not let the app keep")


def test_two_tabs_and_a_double_tap_record_a_roll_once(table, server, lucia):
    roll = table.soren.challenge(table.lucia, trait="Wits")
    other = lucia.context.new_page()
    for page in (lucia, other):
        page.goto(f"{server.url}/play/rolls/{roll}")
        expect(button(page, "Draw")).to_be_enabled()
    for page in (lucia, other):
        button(page, "Draw").evaluate(
            """(draw) => {
              window.cue = new BroadcastChannel("cue");
              cue.onmessage = () => (draw.click(), draw.click());
            }"""
        )
    lucia.evaluate("new BroadcastChannel('cue').postMessage('now')")
    for page in (lucia, other):
        expect(status(page)).to_contain_text("Waiting for")
        settled(page)
    assert table.head.get("roll", roll)["target"]["is_in"]
    assert table.head.flags() == []


@pytest.mark.parametrize("how", ["signs out", "is revoked"])
def test_a_phone_that_leaves_hands_in_its_outbox_and_then_keeps_nothing(
    table, server, lucia, tamper, how
):
    cut_off(server, lucia)
    tap(lucia, "Wits +3")
    by_hand(lucia, 8)
    tap(lucia, "Done")
    if how == "signs out":
        tab(lucia, "Badge")
        tap(lucia, "Sign out", "Sign out")
        expect(status(lucia)).to_contain_text("2 actions to send")
    else:
        [device] = [phone["id"] for phone in table.head.all("phone") if phone["ready"]]
        table.head.do("device.revoked", device=device)
    assert tamper.stored(lucia, "events")

    server.start()
    lucia.evaluate("dispatchEvent(new Event('online'))")
    expect(lucia.get_by_role("alert")).to_contain_text("no longer in the game")
    assert [tamper.stored(lucia, store) for store in ("records", "events", "marks")] == [[]] * 3
    if how == "is revoked":
        [flag] = table.head.all("flag")
        table.head.do("flag.closed", flag=flag["id"], accept=True)
    assert len(table.head.all("roll")) == 1

    join(lucia, f"{server.url}/join#{table.invite(LUCIA)}")
    tap(lucia, "Spend Blood")
    expect(lucia.get_by_role("group", name="Blood")).to_contain_text("6/10")
    settled(lucia)
    assert table.head.flags() == []


def test_nothing_is_asked_of_the_server_while_hidden_and_only_the_stream_while_idle(table, lucia):
    lucia.clock.install()
    asked = []
    lucia.context.on("request", lambda request: asked.append(request))
    with lucia.expect_response("**/api/v1/stream?installation=*"):
        lucia.reload()
    ready(lucia)
    while asked:  # Until a second has passed since the last of its start-up was answered.
        while asked:
            asked.pop().response()
        lucia.wait_for_timeout(1000)
    lucia.clock.run_for(45_000)
    lucia.wait_for_timeout(500)
    assert asked == []

    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    lucia.evaluate(hide, True)
    table.head.do("pool.changed", character=table.lucia.character, pool="Blood", by=-4)
    lucia.clock.run_for(3_600_000)
    lucia.wait_for_timeout(1000)  # Five times as long as the server takes to notice.
    assert asked == []
    lucia.evaluate(hide, False)
    expect(lucia.get_by_role("group", name="Blood")).to_contain_text("3/10")


def test_tabs_that_have_not_heard_from_each_other_number_their_events_in_turn(
    table, server, lucia, tamper
):
    lucia.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    other = lucia.context.new_page()
    for page in (lucia, other):
        page.goto(server.url)
        settled(page)
    server.kill()
    for page, left in ((lucia, 6), (other, 6), (lucia, 5), (lucia, 4), (other, 5)):
        tap(page, "Spend Blood")
        expect(page.get_by_role("group", name="Blood")).to_contain_text(f"{left}/10")
    assert [one["event"]["number"] for one in tamper.stored(lucia, "events")] == [1, 2, 3, 4, 5]
    server.start()
    reconnect(lucia)
    assert (table.lucia.pool("Blood"), table.head.flags()) == (2, [])
