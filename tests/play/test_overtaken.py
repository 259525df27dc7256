"""What a phone did in good faith, and the game has since overtaken."""

from tests.play.test_relayed import Scanned
from tests.support.tables import DOMINATE, LUCIA, RELENT, die, new_id


def test_a_safety_alert_is_raised_whatever_character_it_names(table):
    for character in (table.soren.character, new_id()):
        table.lucia.do("call.made", call=new_id(), character=character, safety=True)
        assert [call["character"] for call in table.head.all("call")] == [table.lucia.character]


def test_a_revoked_phones_safety_alert_is_flagged_as_one(table):
    table.head.do("device.revoked", device=table.lucia.me["id"])
    table.lucia.send("call.made", call=new_id(), character=None, safety=True, place="The well")
    assert "a SAFETY alert, at The well" in table.head.flags()[0]


def test_an_effect_that_the_server_lacks_is_not_counted_in_silence(table):
    effects = [{"id": new_id(), "name": "Blessed", "by": 5}]
    roll = table.lucia.challenge(table.soren, trait="Wits")
    part = die(4, effects=effects)
    table.lucia.send("challenge.drawn", roll=roll, sheet=table.lucia.digest(), part=part)
    assert "drew with Blessed +5" in table.head.flags()[0]


def test_a_roll_with_a_power_that_a_restore_has_lost_is_kept_as_it_was_seen(table):
    table.head.do("rules.changed", change={"power": DOMINATE | {"subtracts": None}})
    roll = table.lucia.solo(6, power="dominate")
    lost = {"rules": "0" * 16, "attempt": {"power": "made-since"}}
    assert table.lucia.send("roll.made", **roll | lost)["status"] == "flagged"
    assert table.lucia.get("roll", roll["roll"])["outcome"]["actor"]["total"] == 13


def test_a_revoked_phones_events_are_accepted_together(table):
    challenge, sheet = Scanned(table), table.lucia.digest()
    table.head.do("device.revoked", device=table.lucia.me["id"])
    table.lucia.send("challenge.opened", **challenge.opened)
    table.lucia.send("challenge.drawn", roll=challenge.id, sheet=sheet, part=die(9))
    [flag] = table.head.all("flag")
    table.head.send("flag.closed", flag=flag["id"], accept=True)
    assert table.head.get("roll", challenge.id)["actor"]["is_in"]
    assert table.head.flags() == []


def test_a_storyteller_corrects_their_own_ruling_on_a_receipt(table):
    roll = table.lucia.solo(5, trait="Wits")
    for decision in ("uphold", "overturn"):
        receipt = {"roll": roll["roll"], "receipt": table.lucia.character}
        table.storyteller.do("roll.ruled", decision=decision, **receipt)
    table.lucia.do("roll.made", **roll)
    record = table.lucia.get("roll", roll["roll"])
    assert (record["rulings"][-1]["decision"], record["rivals"]) == ("overturn", [])


def test_an_early_event_still_counts_after_its_sender_has_signed_out(table):
    roll = table.lucia.solo(5, trait="Wits")
    table.storyteller.send("roll.ruled", roll=roll["roll"], decision="overturn")
    table.storyteller.do("device.revoked", device=table.storyteller.me["id"])
    table.lucia.do("roll.made", **roll)
    assert len(table.lucia.get("roll", roll["roll"])["rulings"]) == 1


def test_joining_as_someone_else_takes_the_former_self_out(table):
    former = table.storyteller.me["id"]
    table.storyteller.join(table.invite(LUCIA))
    assert former not in [phone["id"] for phone in table.head.all("phone")]


def test_a_new_night_ends_the_challenges_that_nobody_answered(table):
    unanswered, answered = (table.lucia.challenge(table.soren, die(5), trait="Wits") for _ in "ab")
    table.soren.answer(answered, RELENT)
    table.head.do("night.closed", night=1)
    table.head.do("night.begun", night=2)
    states = [table.soren.get("roll", id)["state"] for id in (unanswered, answered)]
    assert states == ["abandoned", "settled"]
