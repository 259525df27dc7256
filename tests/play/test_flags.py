"""What is flagged, how flags are folded, and when one is withdrawn."""

import pytest

from fieldapp import limits
from fieldapp.play.characters.versions import GRACE_MS
from fieldapp.systems import rule_of_covenant as rules
from fieldapp.systems.sheet import Trait
from fieldapp.systems.warriors.character import stunts_of
from tests.play.test_relayed import Scanned
from tests.support import chases, warriors
from tests.support.tables import DOMINATE, SOREN, new_id

LATER = GRACE_MS + 1


def causes(caller):
    return sorted((flag["cause"], flag["times"]) for flag in caller.all("flag"))


def give(storyteller, character, by, name="Cursed"):
    effect = {"id": new_id(), "name": name, "by": by}
    storyteller.do("effect.given", character=character, effect=effect)
    return effect


def send_at(caller, at, type, **action):
    return caller.sync(caller.event(type, **action) | {"at": at})[0]["status"]


def spend(caller, by):
    return caller.event("pool.changed", character=caller.character, pool="Blood", by=by)


def test_rolls_made_before_an_effect_and_an_edit_raise_nothing(table):
    lucia = table.lucia
    offline = [lucia.event("roll.made", **lucia.solo(7, trait="Wits")) for _ in range(20)]
    give(table.head, lucia.character, -3)
    lowered = {"traits": [{"name": "Wits", "rating": 1}]}
    table.head.do("sheet.edited", character=lucia.character, edit=lowered)
    assert {answer["status"] for answer in lucia.sync(*offline)} == {"applied"}
    assert table.head.flags() == []


def test_successes_that_a_long_outdated_sheet_gave_share_one_flag(table):
    rolls = [table.lucia.solo(face, trait="Wits") for face in (7, 8, 10, 1)]
    give(table.head, table.lucia.character, -3)
    statuses = [send_at(table.lucia, LATER, "roll.made", **roll) for roll in rolls]
    assert statuses == ["flagged", "flagged", "applied", "applied"]
    assert causes(table.head) == [("old-figures", 2)]
    assert len(table.head.flags()[0].splitlines()) == 2


@pytest.mark.parametrize("first", ["actor", "defender"])
def test_a_scanned_challenge_keeps_the_figures_that_it_was_played_with(table, first):
    challenge = Scanned(table)
    give(table.head, table.lucia.character, -9)
    raised = {"traits": [{"name": "Resolve", "rating": 9}]}
    table.head.do("sheet.edited", character=table.soren.character, edit=raised)
    syncs = [challenge.actor_syncs, challenge.defender_syncs]
    for sync in syncs if first == "actor" else reversed(syncs):
        sync()
    assert table.head.get("roll", challenge.id)["outcome"]["actor"]["total"] == 13
    assert table.head.flags() == []


def test_a_made_up_effect_is_flagged_until_a_storytellers_phone_brings_it(table):
    lucia, effect = table.lucia, {"id": new_id(), "name": "Blessed", "by": 5}
    roll = lucia.solo(9, trait="Wits")
    roll["part"]["effects"] = [effect]
    house = rules.Rules.model_validate(lucia.game["rules"])
    terms, part = rules.fix_terms(rules.Attempt(trait="Wits"), house), rules.Part(**roll["part"])
    roll["seen"] = rules.judge(terms, house, part, lucia.sheet().traits, None, None).model_dump()
    assert lucia.send("roll.made", **roll)["status"] == "flagged"
    assert causes(table.head) == [("not-on-sheet", 1)]
    table.head.do("effect.given", character=lucia.character, effect=effect)
    assert table.head.flags() == []


def test_an_edit_afterwards_does_not_excuse_figures_that_never_were(table):
    challenge = Scanned(table, claimed_traits=[Trait(name="Presence", rating=20)])
    give(table.head, table.lucia.character, 2)
    challenge.defender_syncs()
    assert causes(table.head) == [("verdict-differs", 1)]


def test_in_warriors_an_ended_effect_and_a_dropped_stunt_are_good_for_a_while(app):
    band = warriors.Band(app)
    tamar, who = band.tamar, band.tamar.character
    stunt = stunts_of(tamar.sheet())[0].model_dump()
    band.head.do("effect.ended", character=who, effect=give(band.head, who, 2, "Blessed")["id"])
    band.head.do("sheet.edited", character=who, edit={"drop_fields": ["Stunts"]})

    def roll(at, **claims):
        fields = warriors.Roll(who).fields(tamar, warriors.rolled(who, 0, **claims))
        return send_at(tamar, at, "warriors.played", **fields)

    assert roll(0, effects=2, stunts=[stunt]) == "applied"
    assert roll(LATER, effects=2) == roll(LATER, stunts=[stunt]) == roll(0, effects=3) == "flagged"
    assert causes(band.head) == [("not-on-sheet", 1), ("old-figures", 2)]


def test_in_covenant_a_made_up_effect_is_flagged(app):
    chase = chases.Chase(app).laid()
    lucky = {"factors": [{"source": "effect", "name": "Lucky", "by": 1}]}
    chase.juno.send("covenant.bid", **chase.move(chases.JUNO, chases.MARKET, terms=lucky))
    assert causes(chase.fm) == [("not-on-sheet", 1)]


def test_a_pool_has_one_flag_which_goes_when_the_pool_is_mended(table):
    lucia = table.lucia
    lucia.sync(spend(lucia, -8), spend(lucia, -1))
    assert table.head.flags() == ["Lucía Peñalver's Blood is at -2 of 10."]
    lucia.sync(spend(lucia, 13))
    assert table.head.flags() == ["Lucía Peñalver's Blood is at 11 of 10."]
    lucia.sync(spend(lucia, -1))
    assert table.head.flags() == []


def test_missing_actions_that_arrive_after_all_withdraw_their_flag(table):
    first, second, third = (spend(table.lucia, -1) for _ in range(3))
    table.lucia.sync(third, first)
    assert causes(table.head) == [("missing-actions", 1)]
    table.lucia.sync(second)
    assert table.head.flags() == []
    table.lucia.sync(second | {"id": new_id()})
    assert causes(table.head) == [("missing-actions", 1)]


def test_a_challenge_that_was_answered_after_all_is_no_longer_flagged_as_called_off(table):
    challenge = Scanned(table)
    challenge.actor_syncs(hears=False)
    table.lucia.send("challenge.abandoned", roll=challenge.id)
    assert causes(table.head) == [("called-off", 1)]
    challenge.defender_syncs()
    assert table.head.flags() == []


def test_several_flags_are_dismissed_at_once_and_twice_does_no_harm(table):
    for caller in (table.lucia, table.soren, table.thorne):
        caller.sync(spend(caller, -20))
    first, second, third = (flag["id"] for flag in table.head.all("flag"))
    for storyteller in (table.head, table.storyteller):
        storyteller.do("flag.closed", flag=first, also=[second, new_id()])
    assert [flag["id"] for flag in table.head.all("flag")] == [third]
    assert table.head.send("flag.closed", flag=new_id())["code"] == "not-found"
    assert len(table.head.flags()) == 1


def test_all_that_a_revoked_phone_sends_is_one_flag_which_accepts_only_a_players_actions(table):
    lucia, who = table.lucia, table.lucia.character
    rolls = [lucia.event("roll.made", **lucia.solo(5, trait="Wits")) for _ in range(3)]
    spends = [spend(lucia, by) for size in range(1, 7) for by in (-size, size)]
    spends.append(spend(lucia, -2))
    edit = lucia.event("sheet.edited", character=who, edit={"notes": "Is the prince."})
    alert = lucia.event("call.made", call=new_id(), character=None, safety=True, place="The well")
    table.head.do("device.revoked", device=lucia.me["id"])
    lucia.sync("unreadable", *rolls, *spends, edit, alert)
    [flag] = table.head.all("flag")
    assert (flag["cause"], flag["times"], flag["acceptable"]) == ("revoked-phone", 19, True)
    assert "a SAFETY alert, at The well" in flag["text"].splitlines()[0]

    for storyteller in (table.storyteller, table.head):
        storyteller.do("flag.closed", flag=flag["id"], accept=True)
    sheet = table.head.sheet(who)
    assert (len(table.head.all("roll")), sheet.pools[0].current) == (3, 5)
    assert sheet.notes == "Holds the east docks."
    assert causes(table.head) == [("beyond-role", 1)]


def test_a_phone_that_nobody_has_approved_cannot_flood_the_queue(table, monkeypatch):
    monkeypatch.setattr(limits, "HELD_FROM_A_PHONE", 3)
    stranger = table.walk_in()
    for _ in range(6):
        stranger.installation, stranger.number = new_id(), 5
        stranger.sync(
            new_id(),
            stranger.event("pool.changed", character=new_id(), pool="Blood", by=1),
            stranger.event("challenge.abandoned", roll=new_id()),
            stranger.event("night.closed", night=1),
        )
    assert [cause for cause, _ in causes(table.head)] == ["awaiting-phone", "unapproved-phone"]
    assert not any(flag["acceptable"] for flag in table.head.all("flag"))
    assert causes(table.head)[0] == ("awaiting-phone", 3)


def test_a_player_has_only_so_many_actions_waiting_to_be_accepted(table, monkeypatch):
    monkeypatch.setattr(limits, "TO_ACCEPT_FROM_A_PHONE", 2)
    for _ in range(5):
        table.lucia.send("pool.changed", character=table.soren.character, pool="Blood", by=-1)
    assert causes(table.head) == [("beyond-role", 1), ("beyond-role", 1), ("refused", 3)]
    assert SOREN in table.head.flags()[0]


def test_proposals_are_limited_for_each_phone_and_for_the_game(table, monkeypatch):
    monkeypatch.setattr(limits, "PROPOSALS_FROM_A_PHONE", 2)
    monkeypatch.setattr(limits, "PROPOSALS_WAITING", 1)
    first, second, id = table.walk_in(), table.walk_in(), new_id()
    answers = [
        first.send("character.proposed", character=id, sheet={"name": name}) for name in "ABC"
    ]
    answers.append(second.send("character.proposed", character=new_id(), sheet={"name": "D"}))
    assert [answer["code"] for answer in answers] == [None, None, "too-large", "too-large"]
    assert table.head.sheet(id).name == "B"


def test_a_game_has_only_so_many_powers_and_can_still_edit_them(table, monkeypatch):
    monkeypatch.setattr(limits, "POWERS", 1)
    another = DOMINATE | {"id": new_id(), "name": "Awe"}
    assert table.head.send("rules.changed", change={"power": another})["code"] == "too-large"
    table.head.do("rules.changed", change={"power": DOMINATE | {"name": "Order"}})
