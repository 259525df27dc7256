import time

from playwright.sync_api import expect

from tests.support.screens import link, look, seated, tap


def test_the_head_restores_at_the_desk_and_hears_of_the_clock_and_the_stick(
    phone, fieldapp, table, tmp_path
):
    fieldapp.env["FIELDAPP_BACKUP_COPIES"] = str(tmp_path / "stick")
    page = seated(phone, fieldapp.start(), table, role="head")
    page.goto(f"{fieldapp.url}/desk/backups")
    tap(page, "Back up now")
    expect(page.get_by_text("saved on the server")).to_be_visible()
    expect(page.get_by_text("stick is not there")).to_be_visible()
    expect(page.get_by_text("Check the server's clock")).to_be_hidden()

    page.clock.set_system_time(time.time() + 30 * 86_400)
    page.reload()
    expect(page.get_by_text("this device's does not agree")).to_be_visible()
    page.get_by_role("link", name="Restore the backup").scroll_into_view_if_needed()
    look(page, "desk-backups")

    link(page, "Restore the backup")
    expect(page.get_by_text("This does not undo play.")).to_be_visible()
    page.get_by_text("This does not undo play.").scroll_into_view_if_needed()
    look(page, "desk-restore")
    tap(page, "Restore the game")
    expect(page.get_by_text("The game is restored.")).to_be_visible()
