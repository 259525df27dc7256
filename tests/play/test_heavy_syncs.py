"""Syncs that have much to carry, or much waiting on them."""

import pytest

from fieldapp import limits
from fieldapp.play.sync import held_events
from tests.support.tables import new_id


@pytest.mark.parametrize("most", [1, 100_000])
def test_a_reply_stops_at_its_limit_in_bytes_and_the_rest_follows(table, monkeypatch, most):
    for number in range(6):
        sheet = {"name": f"Scribe {number}", "notes": "é" * 20_000}
        table.head.do("character.added", character=new_id(), sheet=sheet)
    table.storyteller.sync()
    whole, phone = table.storyteller.records, table.storyteller
    monkeypatch.setattr(limits, "REPLY_BYTES", most)
    phone.place, phone.heard = {}, []
    phone.sync()
    assert phone.records.keys() == whole.keys() and phone.records is not whole
    assert len(phone.heard) >= 3
    assert max(len(reply.encode()) for reply in phone.heard) < max(most, 45_000) + 1_000


def test_events_held_on_a_character_are_not_all_tried_whenever_it_is_named(table, monkeypatch):
    phone, character, count = table.walk_in(), new_id(), 40
    phone.do("character.proposed", character=character, sheet={"name": "Wren"})
    rolls = [phone.solo(5, character=character, trait="Wits") for _ in range(count)]
    answers = phone.sync(*(phone.event("roll.made", **roll) for roll in rolls))
    assert {answer["status"] for answer in answers} == {"quarantined"}

    tried, apply = [], held_events.apply
    monkeypatch.setattr(held_events, "apply", lambda *given: (tried.append(1), apply(*given)))
    phone.do("call.made", call=new_id(), character=character, place=None)
    assert len(tried) == 1
    table.head.do(
        "character.reviewed", character=character, sheet=phone.digest(character), approved=True
    )
    back = sorted(table.head.all("roll"), key=lambda roll: roll["position"])
    assert [roll["id"] for roll in back] == [roll["roll"] for roll in rolls]
