"""Saves a phone's storage, and a backup of its game, as tests/samples/phone-format-N.json and .zip.

Run it when the phone's storage gets a new version: `tests/run tests/faults/make_samples.py`.
"""

import json
import re

from playwright.sync_api import expect

from tests.store.test_backup import back_up
from tests.support.screens import by_hand, challenge, cut_off, ready, seated, tap
from tests.support.servers import ROOT
from tests.support.storage import TAKE_OUT
from tests.support.tables import LUCIA


def test_make_a_pair(table, server, phone, tmp_path):
    page = ready(seated(phone, server, table, LUCIA))
    badge = table.head.get("character", table.soren.character)["badge"]
    tap(page, "Spend Blood")
    table.soren.do("roll.made", **table.soren.solo(7, trait="Wits"))
    cut_off(server, page)
    tap(page, "Spend Blood", re.compile("^Wits"))
    by_hand(page, 7)
    expect(page.get_by_role("status")).to_contain_text("Rolled 7")
    challenge(page, f"{server.url}/b/{badge}", "Command")
    by_hand(page, 4)
    expect(page.get_by_text("4 actions to send")).to_be_visible()

    stored = json.loads(page.evaluate(TAKE_OUT))
    stored |= {"name": LUCIA, "token": page.context.cookies()[0]["value"]}
    file = ROOT / "tests" / "samples" / f"phone-format-{stored['version']}.json"
    assert not file.exists(), "A sample stands for what phones already hold, so it is not remade."
    file.write_text(json.dumps(stored, ensure_ascii=False) + "\n", encoding="utf-8")
    back_up(table.app, file.with_suffix(".zip"))
