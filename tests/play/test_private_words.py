"""Private messages to characters, and storytellers' notes on them."""

import json

import pytest

from tests.play.test_erasing import erase_at_the_desk, on_disk
from tests.play.test_secrets import MARKER, crawl
from tests.support.tables import Table, new_id
from tests.support.words import noted, sent


def texts(caller, kind="message"):
    return sorted(one["text"] for one in caller.all(kind))


def read(caller, message, **scanned):
    return caller.send("message.read", message=message, character=caller.character, **scanned)


def readers(table, message):
    return {
        id for id, at in table.head.get("sent-message", message)["read"].items() if at is not None
    }


def test_storytellers_see_who_has_read_a_message_and_when_they_first_did(table):
    lucia, soren = table.lucia, table.soren
    message = sent(table, lucia, soren, lucia)
    assert (texts(lucia), texts(soren), texts(table.thorne)) == (["Run."], ["Run."], [])
    assert readers(table, message) == set()
    for at in (5, 9):
        event = lucia.event("message.read", message=message, character=lucia.character)
        lucia.sync(event | {"at": at, "skew": 100})
    assert read(table.thorne, message)["code"] == "forbidden"
    times = table.head.get("sent-message", message)["read"]
    assert times == {lucia.character: 105, soren.character: None}


@pytest.mark.parametrize("order", ["send scan scan", "scan send scan", "scan scan send"])
def test_a_scanned_message_ends_as_the_storyteller_wrote_it_in_any_order(table, order):
    lucia, message = table.lucia, new_id()
    for step in order.split():
        if step == "send":
            sent(table, lucia, message=message)
        else:
            assert read(lucia, message, text="Stay.")["status"] == "applied"
        assert len(lucia.all("message")) == 1
    [copy] = lucia.all("message")
    assert (copy["text"], copy["by"]) == ("Run.", "Head storyteller")
    assert (readers(table, message), table.head.flags()) == ({lucia.character}, [])


def test_a_message_that_is_taken_back_leaves_phones_and_no_scan_returns_it(table):
    message = sent(table, table.lucia, table.soren)
    table.head.do("message.withdrawn", message=message)
    read(table.lucia, message, text="Run.")
    assert texts(table.lucia) == texts(table.soren) == []
    assert readers(table, message) == {table.lucia.character}


def test_notes_from_two_storytellers_add_up_signed_and_dated(table):
    about = {"character": table.lucia.character}
    for at, caller in enumerate((table.head, table.storyteller), 1):
        event = caller.event("note.added", note=new_id(), text=f"Note {at}", **about)
        caller.sync(event | {"at": at})
    notes = sorted((one["at"], one["by"], one["text"]) for one in table.head.all("note"))
    assert notes == [
        (1, "Head storyteller", "Note 1"),
        (2, table.storyteller.me["label"], "Note 2"),
    ]


def test_words_past_their_limits_are_refused(table):
    for type, action in (
        ("message.sent", {"characters": [table.lucia.character], "text": "x" * 501}),
        ("message.sent", {"characters": [], "text": "Run."}),
    ):
        assert table.head.send(type, message=new_id(), **action)["code"] == "malformed"
    note = {"note": new_id(), "character": table.lucia.character, "text": "x" * 2001}
    assert table.head.send("note.added", **note)["code"] == "malformed"


def test_only_its_readers_hear_a_message_and_only_storytellers_a_note_or_a_group(app, table):
    lucia, soren, thorne = table.lucia, table.soren, table.thorne
    message = sent(table, lucia, thorne, text=f"{MARKER} text", group=f"{MARKER} group")
    noted(table, lucia, f"{MARKER} note")
    read(lucia, message), read(soren, message)

    def heard_by(caller):
        heard = crawl(app, caller, "x")
        return {place for place in ("text", "group", "note") if f"{MARKER} {place}" in heard}

    assert heard_by(table.head) == {"text", "group", "note"}
    assert heard_by(lucia) == heard_by(thorne) == {"text"}
    assert thorne.character not in str(lucia.all("message"))
    for outsider in (soren, table.walk_in(), table.stranger(), Table(app, "Another").head):
        assert heard_by(outsider) == set()


def test_they_are_erased_only_if_ticked_and_a_message_that_others_got_stays(app, table):
    lucia, head = table.lucia, table.head
    assert "private_words" not in head.client.get(f"/desk/erase?character={lucia.character}").text
    noted(table, lucia, "QQ~note"), noted(table, table.soren, "Kept")
    read(lucia, sent(table, lucia, text="QQ~message"), text="QQ~message")
    read(lucia, new_id(), text="QQ~scanned")
    sent(table, lucia, table.soren, text="Shared")
    assert "<li>Storytellers&#39; notes on them." in erase_at_the_desk(table, lucia.character)
    assert texts(lucia) == ["QQ~message", "QQ~scanned", "Shared"]

    page = erase_at_the_desk(table, lucia.character, private_words="on")
    assert "<li>Storytellers&#39; notes" not in page and "that others also got" in page
    assert (texts(lucia), texts(head, "sent-message")) == (["Shared"], ["Shared"])
    assert texts(head, "note") == ["Kept"]
    assert b"QQ~" not in on_disk(app)
    erase_at_the_desk(table, lucia.character)
    for phone in (head, lucia):
        assert len(phone.get("erasure", lucia.character)["events"]) == 2


def test_a_scanned_message_that_is_read_after_its_erasure_is_not_stored_again(app, table):
    message = sent(table, table.lucia, text="QQ~message")
    erase_at_the_desk(table, table.lucia.character, private_words="on")
    assert read(table.lucia, message, text="QQ~message")["status"] == "applied"
    assert b"QQ~" not in on_disk(app)


def test_an_export_holds_them(table, fieldapp):
    noted(table, table.lucia, "Owes a boon.")
    read(table.lucia, sent(table, table.lucia))
    cast = json.loads(fieldapp.run("export", "characters", "--format", "json").stdout)["characters"]
    [entry] = [one for one in cast if "messages" in one]
    signed = {"time": "1970-01-01T00:00:00+00:00", "by": "Head storyteller"}
    assert entry["storytellers_notes"] == [signed | {"text": "Owes a boon."}]
    told = {"text": "Run.", "read": signed["time"], "taken_back": False}
    assert entry["messages"] == [signed | told]
