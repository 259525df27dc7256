"""Today's phones read the FA1 codes that released phones showed, and badges printed then."""

import re

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

from tests.release.phones import signed_in
from tests.release.playing import JUNO, KESTREL
from tests.release.samples import FOLDER, stored
from tests.support.cameras import photograph
from tests.support.screens import button, by_hand, status, tab, tap


def scan(page, parts):
    tab(page, "Scan")
    for left, part in reversed(list(enumerate(parts))):
        assert part.startswith("FA1.")
        photograph(page, part)
        if left:
            expect(page.get_by_role("alert")).to_contain_text(f"{left} more part")


def test_a_challenge_its_verdict_and_a_receipt_in_rule_of_covenant(upgraded, phone):
    held = stored("rule-of-covenant.json")
    people, codes, url = held["people"], held["codes"], upgraded.start().url
    head, soren = (signed_in(phone(), url, people[role]["token"]) for role in ("head", "second"))
    scan(head, codes["receipt"])
    expect(status(head)).to_contain_text("This phone gets the same.")

    lucia = phone()
    lucia.context.route("**/api/**", lambda route: route.abort())
    signed_in(lucia, url, people["first"]["token"], held["storage"])
    scan(lucia, codes["verdict"])
    expect(status(lucia)).to_contain_text("Rolled 9. Success")

    scan(soren, codes["challenge"])
    expect(soren.get_by_text("Command").first).to_be_visible()
    tap(soren, "Resist")
    by_hand(soren, 2)
    expect(status(soren)).to_contain_text("Rolled 2. Affected")


def test_a_scene_a_compel_and_an_attack_in_warriors(upgraded, phone):
    held = stored("warriors.json")
    people, codes, url = held["people"], held["codes"], upgraded.start().url
    tamar, joram = (signed_in(phone(), url, people[role]["token"]) for role in ("first", "second"))
    scan(tamar, codes["scene"])
    expect(tamar.get_by_role("region", name="Scene")).to_contain_text("Rising Water")
    scan(tamar, codes["compel"])
    expect(tamar.get_by_role("region", name="Incoming")).to_contain_text("Nobody is left behind")
    expect(button(tamar, re.compile("^Refuse"))).to_be_visible()
    tap(joram, "Later")  # He has a roll to finish.
    scan(joram, codes["attack"])
    tap(joram, "Relent")
    expect(status(joram)).to_contain_text("Failure. Waiting for Tamar Ashgrove")


def test_a_receipt_and_printed_badges_in_covenant(upgraded, phone):
    held = stored("covenant.json")
    head = signed_in(phone(), upgraded.start().url, held["people"]["head"]["token"])
    scan(head, held["codes"]["receipt"])
    expect(head.get_by_text("This phone gets the same.")).to_be_visible()

    paper = pypdfium2.PdfDocument(FOLDER / "badges.pdf")[0].render(scale=2).to_pil()
    records = held["people"]["head"]["records"].values()
    names = {one["badge"]: one["sheet"]["name"] for one in records if one["kind"] == "character"}
    scanned = set()
    for code in zxingcpp.read_barcodes(paper):
        name = names[code.text.rpartition("/b/")[2]]
        corner, opposite = code.position.top_left, code.position.bottom_right
        tab(head, "Scan")
        box = (corner.x - 30, corner.y - 30, opposite.x + 30, opposite.y + 30)
        photograph(head, paper.crop(box).resize((600, 600)))
        expect(head.get_by_role("heading", name=name)).to_be_visible()
        scanned.add(name)
    assert scanned == {JUNO, KESTREL, "Lurker", "The Latecomer"}
