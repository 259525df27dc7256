"""A phone that still runs the released app plays with today's server and today's phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.warriors.playing import choose, roll, says
from tests.release.callers import Caller
from tests.release.phones import area, before_the_upgrade, installed, released, runs, signed_in
from tests.release.playing import JORAM, JUNO, LUCIA, SOREN, TAMAR
from tests.release.samples import GAMES, stored
from tests.support.screens import by_hand, link, ready, reconnect, settled, tab, tap

RELEASED_PAGE = released("index.html").decode()


def rule_of_covenant(old, new, badge):
    expect(old.get_by_role("group", name="Blood")).to_contain_text("4/10")
    tap(new, "Relent")  # To the challenge that was in the outbox.
    says(new, "Affected")
    new.goto(badge)
    choose(new, "Challenge", "Stealth")
    by_hand(new, 9)
    expect(old.get_by_text(SOREN).first).to_be_visible()
    tap(old, "Resist")
    by_hand(old, 2)
    says(old, "Rolled 2. Affected")
    says(new, "Rolled 9. Success")
    tap(old, "Done")


def warriors(old, new, badge):
    new.goto(badge)
    for waiting in (f"{TAMAR}: Attack with Combat", f"{JORAM}: Overcome"):
        expect(new.get_by_role("region", name="Incoming")).to_contain_text(waiting)
        tap(new, "Later")
    choose(new, "Challenge", "Combat")
    roll(new, -2)
    expect(old.get_by_text(JORAM).first).to_be_visible()
    tap(old, "Resist")
    roll(old, 0)
    says(new, "Rolled −2. Failure. So far.")
    tap(old, "Accept")
    tap(new, "Accept")
    says(old, "Final")
    tap(old, "Done")


def covenant(old, new, _):
    """Nobody is challenged in Covenant, so another player's move stands in."""
    expect(area(new, "Quay")).to_contain_text(JUNO)
    area(new, "Market").tap()
    choose(new, "Bid 11")
    expect(area(old, "Market")).to_contain_text("The Bird")


MEETINGS = {"rule-of-covenant": rule_of_covenant, "warriors": warriors, "covenant": covenant}


@pytest.mark.parametrize("system", GAMES)
def test_it_sends_its_outbox_meets_a_new_phone_and_updates(upgraded, phone, system):
    held = stored(f"{system}.json")
    tokens = {role: one["token"] for role, one in held["people"].items()}
    [events] = [one["values"] for one in held["storage"]["stores"] if one["name"] == "events"]
    waiting = [one["event"] for one in events if one["state"] == "waiting"]
    with before_the_upgrade(upgraded) as url:
        old = installed(signed_in(phone(), url, tokens["first"], held["storage"]))
        expect(old.get_by_text(f"{len(waiting)} action")).to_be_visible()
    replies = []
    old.on("response", lambda one: one.url.endswith("/sync") and one.ok and replies.append(one))
    upgraded.start()
    reconnect(old)
    answers = {one["id"]: one["status"] for reply in replies for one in reply.json()["answers"]}
    assert answers == {event["id"]: "applied" for event in waiting}

    head, first = Caller(url, tokens["head"]), Caller(url, tokens["first"])
    character = head.get("character", first.character)
    badge, name = character["badge"], character["sheet"]["name"]
    MEETINGS[system](old, signed_in(phone(), url, tokens["second"]), f"{url}/b/{badge}")
    settled(old)
    before = held["people"]["head"]["records"]
    assert [one["text"] for one in head.all("flag") if f"flag {one['id']}" not in before] == []

    assert runs(old, RELEASED_PAGE)
    old.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(old.get_by_text("A new version is ready")).to_be_visible()
    todays_page = head.http.get("/").text
    upgraded.kill()  # The update must already hold the parts for this phone's game.
    with old.expect_navigation():
        tap(old, "Update")
    expect(ready(old).get_by_role("heading", name=name)).to_be_visible()
    assert runs(old, todays_page)
    upgraded.start()
    reconnect(old)


def ask_for_a_trait(head, name, trait, label, figure):
    tab(head, "More")
    link(head, "Ask for a roll")
    head.get_by_label(name).check()
    tap(head, "Next")
    head.get_by_label(label).fill(figure)
    tap(head, trait)


def request_a_roll(head, player):
    ask_for_a_trait(head, LUCIA, "Wits", "Modifier", "2")
    tap(player, "Roll it")
    by_hand(player, 5)
    says(player, "Rolled 5. Success")
    return lambda made: made["outcome"]["actor"]["total"] == 5 + 3 + 2


def request_against_a_difficulty(head, player):
    ask_for_a_trait(head, TAMAR, "Strength", "Difficulty", "5")
    expect(player.get_by_text("Strength against 5")).to_be_visible()
    tap(player, "Roll it")
    roll(player, 1)
    says(player, "Rolled 1. Failure")
    return lambda made: made["terms"]["terms"]["difficulty"] == 5


def request_a_bid(head, player):
    link(head, "Docks")
    link(head, "Ask for a bid")
    choose(head, "Climb", "Medium", "One more")
    head.get_by_label("Needs tools").check()
    head.get_by_label(JUNO).check()
    tap(head, "Ask")
    tap(player, "Roll it")
    expect(player.get_by_role("alert")).to_contain_text("needs the right gear")
    choose(player, "The right gear", "Bid 21", "Done")
    expect(player.get_by_text("Climb: 1 of 2 stages done")).to_be_visible()
    return lambda made: made["outcome"]["difficulty"] == 20


REQUESTS = {
    "rule-of-covenant": request_a_roll,
    "warriors": request_against_a_difficulty,
    "covenant": request_a_bid,
}


@pytest.mark.parametrize("behind", ["head", "first"], ids=["old storyteller", "old player"])
@pytest.mark.parametrize("system", GAMES)
def test_a_request_passes_between_an_old_phone_and_a_new_one(upgraded, phone, system, behind):
    people = stored(f"{system}.json")["people"]
    with before_the_upgrade(upgraded) as url:
        old = installed(signed_in(phone(), url, people[behind]["token"]))
    upgraded.start()
    old.reload()
    new = signed_in(phone(), url, people["first" if behind == "head" else "head"]["token"])
    storyteller, player = (old, new) if behind == "head" else (new, old)
    is_as_asked = REQUESTS[system](storyteller, player)
    says(storyteller, "1 of 1 have rolled")
    rolls = Caller(url, people["head"]["token"]).all("roll")
    assert is_as_asked(max(rolls, key=lambda one: one["position"]))
    assert runs(old, RELEASED_PAGE)


def test_an_old_phone_follows_its_further_alert(upgraded, phone):
    people = stored("rule-of-covenant.json")["people"]
    with before_the_upgrade(upgraded) as url:
        old = installed(signed_in(phone(), url, people["first"]["token"]))
    upgraded.start()
    old.reload()
    head, alert = Caller(url, people["head"]["token"]), old.get_by_role("alertdialog")
    head.do("places.changed", places=["The well"])
    for then in ("Close", "The well"):
        tap(old, "Safety")
        expect(alert).to_contain_text("Received")
        tap(alert, then)
    expect(alert).to_contain_text("Your alert · The well")
    expect(alert).not_to_contain_text("not sent")
    [call] = [one for one in head.all("call") if one["nature"] == "safety"]
    assert call["place"] == "The well"
    head.do("call.claimed", call=call["id"])
    expect(alert).to_contain_text("is coming")
    assert runs(old, RELEASED_PAGE)


def test_an_old_phone_plays_in_a_later_chapter_and_takes_a_crossing_for_a_wall(upgraded, phone):
    people = stored("covenant.json")["people"]
    with before_the_upgrade(upgraded) as url:
        old = installed(signed_in(phone(), url, people["first"]["token"]))
    upgraded.start()
    head, juno = (Caller(url, people[role]["token"]) for role in ("head", "first"))
    juno.sync()
    [docks] = [one["piece"] for one in head.all("piece") if one["name"] == "scene"]
    head.do("covenant.ended", scene=docks["id"], period="chapter", chapter=1)
    areas = [{"cell": 1, "name": "Ledge"}, {"cell": 2, "name": "Roof"}, {"cell": 4, "name": "Yard"}]
    gap = {"ends": [1, 2], "kind": "wall", "crossing": {"kind": "gap"}}
    ways = [gap, {"ends": [1, 4], "kind": "open"}]
    head.do(
        "covenant.laid", scene={"id": "the-roofs", "name": "Roofs", "areas": areas, "ways": ways}
    )
    turn = {"character": juno.character, "scene": "the-roofs", "round": 1}
    head.do("covenant.changed", **turn, change={"area": 1})
    old.reload()
    area(old, "Roof").tap()
    expect(old.get_by_role("alert")).to_contain_text("Walls block")
    tap(old, "Back")
    area(old, "Yard").tap()
    choose(old, "Bid 11", "Done")
    settled(old)
    head.sync()
    figures = {one["name"]: one["piece"] for one in head.all("piece")}
    figure = figures[f"figure:{juno.character}"]
    assert (figure["area"], figure["lost_scene"] > 0) == (4, True)
    assert runs(old, RELEASED_PAGE)
