"""What is typed is not lost, and what is erased does not linger."""

from playwright.sync_api import expect

from tests.store.test_backup import back_up, restore
from tests.support.cameras import text_on
from tests.support.crowds import until
from tests.support.screens import button, link, look, reconnect, settled, tab, tap, unfold_handling
from tests.support.tables import LUCIA, SOREN, everything_stored, new_id

WATCHMAN = "Night Watchman"
STORED = """async () => {
  const result = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const storage = await result(indexedDB.open("fieldapp"));
  const stores = [...storage.objectStoreNames];
  const reading = storage.transaction(stores);
  const all = await Promise.all(stores.map((name) => result(reading.objectStore(name).getAll())));
  storage.close();
  return JSON.stringify(all);
}"""


def line_called(page, name):
    boxes = page.locator(".line-fields input[aria-label$=' name']").all()
    return next(box for box in boxes if box.input_value() == name)


def test_a_half_typed_sheet_outlasts_back_a_reload_and_someone_elses_edit(table, sam):
    id, secrets = table.lucia.character, sam.get_by_label("Secrets")
    was = table.head.sheet(id).secrets
    effect = {"id": new_id(), "name": "Dazed", "by": -1, "trait": "Wits"}
    table.head.do("effect.given", character=id, effect=effect)
    tab(sam, "Characters")
    sam.get_by_label("Search").fill("lucia")
    link(sam, LUCIA)
    link(sam, "Edit")
    secrets.fill(f"{was}\nMine.")
    line_called(sam, "Wits").fill("Cunning")
    line_called(sam, "Blood").fill("Vitae")
    sam.get_by_label("Willpower maximum").fill("4")
    expect(sam.get_by_text("rules look for “Blood”")).to_be_visible()
    expect(sam.get_by_label("bring Willpower down from 6 to 4")).to_be_checked()
    look(sam, "editor-remarks")
    tap(sam, "Back")
    expect(button(sam, "Wits +3")).to_be_visible()
    tap(sam, "Back")
    expect(sam.get_by_label("Search")).to_have_value("lucia")
    link(sam, LUCIA)
    link(sam, "Edit")
    sam.reload()
    expect(secrets).to_have_value(f"{was}\nMine.")
    look(sam, "editor-resumed")

    sam.context.set_offline(True)
    tap(sam, "Save")
    expect(sam.get_by_text("−1 to Cunning")).to_be_visible()
    expect(sam.get_by_role("group", name="Vitae")).to_contain_text("7/10")
    expect(sam.get_by_role("group", name="Willpower")).to_contain_text("4/4")
    edit = {"secrets": f"{was}\nTheirs.", "was": {"secrets": was}}
    table.head.do("sheet.edited", character=id, edit=edit)
    sam.context.set_offline(False)
    reconnect(sam)
    assert table.head.sheet(id).secrets == f"{was}\nTheirs.\nMine."
    assert (table.lucia.pool("Vitae"), table.lucia.pool("Willpower")) == (7, 4)

    link(sam, "Edit")
    expect(secrets).to_have_value(f"{was}\nTheirs.\nMine.")
    secrets.fill("A slip")
    tap(sam, "Back")
    link(sam, "Edit")
    tap(sam, "Discard")
    expect(secrets).to_have_value(f"{was}\nTheirs.\nMine.")

    sam.get_by_label("Vitae maximum").fill("5")
    sam.get_by_label("bring Vitae down").uncheck()
    tap(sam, "Save")
    expect(sam.get_by_role("group", name="Vitae")).to_contain_text("2 over")
    look(sam, "pool-over")


def test_a_players_sheet_and_an_announcement_outlast_a_reload(table, server, phone, sam):
    wren = phone()
    wren.goto(server.url)
    wren.get_by_label("Game code").fill(table.head.game["join_code"])
    tap(wren, "Join")
    sam.goto(f"{server.url}/play/broadcast")
    for page, label in ((wren, "Name"), (sam, "Message")):
        page.get_by_label(label, exact=True).fill("Wren")
        until(lambda page=page: "Wren" in page.evaluate(STORED))
        page.reload()
        expect(page.get_by_label(label, exact=True)).to_have_value("Wren")


def test_a_move_is_abandoned_an_unticked_npc_taken_back_and_a_part_dropped(table, sam, badges):
    sam.goto(badges[LUCIA])
    unfold_handling(sam)
    link(sam, "Move to another phone")
    asked = {"invite": text_on(sam).split("#")[1], "attempt": new_id()}
    assert table.stranger().post("/invites/read", asked).status_code == 200
    with sam.expect_response("**/invites/withdraw"):
        tap(sam, "Back")
    assert table.stranger().post("/join/invite", asked).status_code == 410

    npc = next(one["id"] for one in table.head.all("character") if one["sheet"]["npc"])
    for device in (
        table.soren.me["id"],
        *(one["id"] for one in table.head.all("phone") if one["ready"]),
    ):
        table.head.do("character.lent", character=npc, device=device)
    table.head.do("sheet.edited", character=npc, edit={"npc": False})
    sam.goto(badges[WATCHMAN])
    link(sam, "Take back")
    look(sam, "take-back")
    sam.get_by_label(SOREN).tap()
    until(lambda: table.soren.me["lent"] == [])

    sam.goto(badges[LUCIA])
    tap(sam, "Play as them")
    link(sam, "Switch character")
    look(sam, "stop-playing")
    tap(sam, f"Stop playing {WATCHMAN}", f"Stop playing {LUCIA}")
    expect(button(sam, LUCIA)).to_be_hidden()
    tap(sam, "Storyteller")
    expect(sam.get_by_text("All is quiet")).to_be_visible()
    expect(sam.get_by_role("link", name="Switch character")).to_be_hidden()
    settled(sam)
    assert not any(one["lent"] for one in table.head.all("phone"))


def test_erased_details_leave_a_storytellers_phone_and_stay_gone_after_a_restore(
    table, server, seat, sam, badges, tmp_path
):
    id, desk = table.lucia.character, seat(role="head")
    backup = back_up(table.app, tmp_path / "before.zip")
    sam.goto(badges[LUCIA])
    link(sam, "Edit")
    sam.get_by_label("Player", exact=True).fill("QQ~player")
    sam.get_by_label("Secrets").fill("QQ~secret")
    sam.get_by_label("Notes").fill("Kept.")
    tap(sam, "Save")
    until(lambda: table.head.sheet(id).notes == "Kept.")
    link(sam, "Edit")
    sam.get_by_label("Alias").fill("A draft")
    assert "QQ~secret" in sam.evaluate(STORED)

    desk.goto(f"{server.url}/desk/erase?character={id}")
    desk.get_by_label("Secrets").check()
    look(desk, "erase")
    tap(desk, "Erase these details", "Erase for good")
    expect(desk.get_by_role("status")).to_contain_text("Notes")
    look(desk, "erased")
    expect(sam.get_by_label("Secrets")).to_have_value("")
    assert "QQ~" not in sam.evaluate(STORED)

    restore(table.app, backup)
    until(lambda: table.head.sheet(id).notes == "Kept.")
    assert "QQ~" not in everything_stored(table.app)

    table.head.client.post("/desk/erase/game", data={"name": "Night Court"})
    expect(sam.get_by_role("alert")).to_contain_text("no longer in the game")
    # The phone is wiped once any events that the restore made it send again have been answered.
    until(lambda: "Kept." not in sam.evaluate(STORED))
