from fieldapp.play.characters.erasing import erase_game
from fieldapp.play.events.roles import console
from fieldapp.store.database import flush_erased
from tests.support.tables import Table, everything_stored, new_id


def on_disk(app):
    """PostgreSQL keeps old rows in its files until it vacuums, so there the rows are read."""
    files = app.config["SETTINGS"].data.glob("fieldapp.sqlite*")
    return b"".join(file.read_bytes() for file in files) or everything_stored(app).encode()


def test_a_players_details_leave_the_sheet_its_history_and_the_disk(app, table):
    id = new_id()
    fields = [{"name": "Phone", "text": "QQ-phone"}, {"name": "Clan", "text": "Kept"}]
    sheet = {"name": "Wren", "player": "QQ-first", "notes": "QQ-notes", "fields": fields}
    table.head.do("character.added", character=id, sheet=sheet)
    table.head.do("sheet.edited", character=id, edit={"player": "QQ-second"})
    table.lucia.send("sheet.edited", character=id, edit={"player": "QQ-refused"})
    assert b"QQ-first" in on_disk(app)

    table.head.do("player.erased", character=id, fields=["phone"], notes=True)
    with app.app_context():
        flush_erased()
    assert [field.text for field in table.storyteller.sheet(id).fields] == ["Kept"]
    assert "QQ-" not in str(table.storyteller.records)
    assert b"QQ-" not in on_disk(app)


def test_an_erased_game_leaves_nothing_takes_nothing_more_and_frees_its_name(app):
    table = Table(app, "QQ-game")
    roll = table.lucia.solo(5, trait="Wits")
    with app.app_context():
        erase_game(console(table.id), "QQ-game")
    assert table.lucia.send("roll.made", **roll)["code"] == "revoked"
    assert table.lucia.records == {}
    for word in ("QQ-game", "Ventrue", "Wits", "Sam"):
        assert word.encode() not in on_disk(app)
    assert Table(app, "QQ-game").id != table.id
