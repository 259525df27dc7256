"""What released phones did with no signal: an outbox for each system, and the codes they showed."""

import json
import re

from playwright.sync_api import expect

from tests.browser.warriors.playing import choose, roll
from tests.release.phones import area, signed_in
from tests.release.playing import JORAM, TAMAR
from tests.support.cameras import photograph, text_on
from tests.support.screens import button, by_hand, ready, settled, status, tab, tap
from tests.support.storage import TAKE_OUT

# With the rolls, these are more than the 500 events that one sync takes.
TAP_POOLS = """async () => {
  const pool = document.querySelector("[aria-label=Blood]");
  for (let count = 0; count < 501; count++) {
    const before = pool.textContent;
    pool.querySelectorAll("button")[count % 2].click();
    while (pool.textContent === before) await new Promise((done) => setTimeout(done));
  }
}"""


def parts(page):
    """The text of each part of the code on a screen."""
    expect(page.locator(".qr-code")).to_be_visible()
    turn = button(page, re.compile("^Part"))
    count = int(turn.inner_text().split()[-1]) if turn.count() else 1
    found = {text_on(page)}
    while len(found) < count:
        turn.tap()
        found.add(text_on(page))
    return sorted(found)


def rule_of_covenant(_, lucia, soren, badge):
    lucia.evaluate(TAP_POOLS)
    tap(lucia, "Wits +3")
    by_hand(lucia, 8)
    tap(lucia, "Show receipt")
    codes = {"receipt": parts(lucia)}
    lucia.goto(badge)
    choose(lucia, "Challenge", "Command")
    by_hand(lucia, 9)
    codes["challenge"] = parts(lucia)
    tab(soren, "Scan")
    photograph(soren, lucia)
    tap(soren, "Resist")
    by_hand(soren, 2)
    expect(status(soren)).to_contain_text("Affected")
    return codes | {"verdict": parts(soren)}


def warriors(head, tamar, _, badge):
    tap(tamar, "Spend Grace")
    choose(tamar, "Strength")
    roll(tamar, 1)
    tap(tamar, "Accept", "Done")
    tamar.goto(badge)
    choose(tamar, "Challenge", "Combat")
    roll(tamar, 2)
    expect(status(tamar)).to_contain_text(f"Waiting for {JORAM}")
    codes = {"attack": parts(tamar)}
    tap(head, "The ford")
    head.get_by_label("New aspect").fill("Rising Water")
    tap(head, "Add")
    expect(button(head, "Remove")).to_have_count(2)
    tap(head, "Show code")
    codes["scene"] = parts(head)
    head.goto(badge.partition("/b/")[0])
    tap(head, "The ford", f"Compel {TAMAR}", "Nobody is left behind")
    expect(status(head)).to_contain_text("offered")
    return codes | {"compel": parts(head)}


def covenant(_, juno, __, ___):
    area(juno, "Quay").tap()
    choose(juno, "Bid 11")
    tap(juno, "Show receipt")
    return {"receipt": parts(juno)}


SYSTEMS = {"rule-of-covenant": rule_of_covenant, "warriors": warriors, "covenant": covenant}


def play(phone, url, system, callers):
    """Returns the storage of the first player's phone, and the codes."""
    pages = [ready(signed_in(phone(), url, caller.token)) for caller in callers.values()]
    for page in pages:
        settled(page)
        page.context.route("**/api/**", lambda route: route.abort())
        page.reload()
        expect(page.get_by_text("No signal").first).to_be_visible()
    second = callers["head"].get("character", callers["second"].character)
    codes = SYSTEMS[system](*pages, f"{url}/b/{second['badge']}")
    storage = json.loads(pages[1].evaluate(TAKE_OUT))
    for page in pages:
        page.context.close()
    return {"storage": storage, "codes": codes}
