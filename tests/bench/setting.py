"""A real server with a game on it, and a browser, for the length of one measurement."""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from fieldapp.app import create_app
from fieldapp.settings import Settings
from tests.chromium import on_the_system
from tests.support.phones import FLAGS, PHONE
from tests.support.servers import Installation
from tests.support.tables import Table, close


@contextmanager
def game_on_a_phone(code=""):
    """The server runs `code` before it starts."""
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        app = create_app(Settings(data=folder / "data"))
        browser = profile(playwright.chromium, folder / "profile")
        with browser, closing(Installation(folder).after(code)) as server:
            yield Table(app), server.start(), browser
        close(app)


def profile(chromium, folder):
    """A browser whose profile is on disk, since a private one keeps IndexedDB in memory."""
    return chromium.launch_persistent_context(
        folder, executable_path=on_the_system(), args=FLAGS, **PHONE
    )


def slowed(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return devtools
