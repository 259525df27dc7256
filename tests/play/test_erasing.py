from fieldapp.play.characters.erasing import erase_game
from fieldapp.play.events.roles import console
from fieldapp.store.database import flush_erased
from tests.printing.test_jobs import ended
from tests.support.tables import Table, everything_stored, new_id
from tests.web.test_stream import stream_of


def on_disk(app):
    """PostgreSQL keeps old rows in its files until it vacuums, so there the rows are read."""
    files = app.config["SETTINGS"].data.glob("fieldapp.sqlite*")
    return b"".join(file.read_bytes() for file in files) or everything_stored(app).encode()


def test_a_players_details_leave_the_sheet_its_history_and_the_disk(app, table):
    id = new_id()
    fields = [{"name": "Phone", "text": "QQ~phone"}, {"name": "Clan", "text": "Kept"}]
    sheet = {"name": "Wren", "player": "QQ~first", "notes": "QQ~notes", "fields": fields}
    table.head.do("character.added", character=id, sheet=sheet)
    table.head.do("sheet.edited", character=id, edit={"player": "QQ~second"})
    table.lucia.send("sheet.edited", character=id, edit={"player": "QQ~refused"})
    assert b"QQ~first" in on_disk(app)

    table.head.do("player.erased", character=id, fields=["phone"], notes=True)
    with app.app_context():
        flush_erased()
    assert [field.text for field in table.storyteller.sheet(id).fields] == ["Kept"]
    assert "QQ~" not in str(table.storyteller.records)
    assert b"QQ~" not in on_disk(app)


def test_an_erased_game_leaves_nothing_takes_nothing_more_and_frees_its_name(app):
    table = Table(app, "QQ~game")
    roll = table.lucia.solo(5, trait="Wits")
    with app.app_context():
        erase_game(console(table.id), "QQ~game")
    assert table.lucia.send("roll.made", **roll)["code"] == "revoked"
    assert table.lucia.records == {}
    for word in ("QQ~game", "Ventrue", "Wits", "Sam"):
        assert word.encode() not in on_disk(app)
    assert Table(app, "QQ~game").id != table.id


def field(name, text):
    return {"fields": [{"name": name, "text": text}]}


def erase_at_the_desk(table, character, **ticked):
    form = {"character": character, **ticked}
    return table.head.client.post("/desk/erase/player", data=form, follow_redirects=True).text


def test_secrets_and_whatever_left_the_sheet_earlier_are_erased_and_the_rest_is_named(app, table):
    id, sam = new_id(), table.storyteller
    fields = [{"name": "Phone", "text": "QQ~phone"}, {"name": "Kin", "text": "Ventrue"}]
    sheet = {"name": "Wren", "notes": "QQ~notes", "secrets": "QQ~secret", "fields": fields}
    sam.do("character.added", character=id, sheet=sheet)
    for edit in (
        {"drop_fields": ["Phone"], "was": field("Phone", "QQ~phone")},
        {"notes": "", "secrets": "QQ~more", "was": {"notes": "QQ~notes", "secrets": "QQ~secret"}},
        {"renamed": [{"group": "fields", "old": "Kin", "new": "Clan"}]},
    ):
        sam.do("sheet.edited", character=id, edit=edit)
    assert sam.send("sheet.edited", character=id, edit={"notes": ["QQ~bad"]})["code"] == "malformed"
    assert "QQ~phone" in table.head.client.get("/desk/night").text

    page = erase_at_the_desk(table, id, secrets="on")
    assert "earlier wordings: Clan." in page and "Backups" in page
    assert "QQ~" not in table.head.client.get("/desk/night").text
    assert b"QQ~" not in on_disk(app)
    [erasure] = sam.all("erasure")
    assert len(erasure["events"]) == 4 and "QQ~" not in str(sam.records)
    assert erasure["events"][0]["sheet"]["fields"] == [{"name": "Kin", "text": "Ventrue"}]
    assert table.head.all("erasure")[0]["events"] == table.lucia.all("erasure") == []


def test_a_player_who_typed_their_own_sheet_is_told_to_erase_it_and_learns_no_secret(table):
    id, wren = new_id(), table.walk_in()
    wren.do("character.proposed", character=id, sheet={"name": "Wren", "player": "QQ~player"})
    table.head.do("sheet.edited", character=id, edit={"secrets": "A spy."})
    erase_at_the_desk(table, id)
    [event] = wren.get("erasure", id)["events"]
    assert (event["sheet"]["name"], event["sheet"]["player"]) == ("Wren", "")
    assert "A spy" not in str(wren.heard)


def test_erasing_deletes_this_games_printed_files_and_uploads_and_no_others(app, table):
    def leave_files(head):
        head.client.post("/desk/import", data={"pasted": "Name,Wits\nAda,3"})
        job = head.client.post("/desk/paper", data={"what": "badges"}).location
        assert ended(head, job).status_code == 200
        return job

    folders, other = app.config["SETTINGS"].data / "jobs", Table(app, "Another")
    leave_files(other.head)
    theirs = set(folders.iterdir())
    job = leave_files(table.head)
    assert (len(theirs), len(set(folders.iterdir()))) == (2, 4)
    erase_at_the_desk(table, table.lucia.character)
    assert table.head.client.get(f"{job}/file").status_code == 404
    assert set(folders.iterdir()) == theirs

    leave_files(table.head)
    table.head.client.post("/desk/erase/game", data={"name": "Night Court"})
    assert set(folders.iterdir()) == theirs


def test_erasing_a_game_from_another_process_wakes_its_phones(table, server):
    with stream_of(server, table.soren) as (_, lines):
        assert next(lines) == "data: sync"
        table.head.client.post("/desk/erase/game", data={"name": "Night Court"})
        assert [next(lines), next(lines, None)] == ["data: sync", None]
