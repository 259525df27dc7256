"""Phone-sized Chromium profiles, each with its own cookies and storage."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests import chromium
from tests.support.cameras import Camera

# Only a failing test waits this long. It outlasts a phone's longest pause between retries.
PATIENCE_MS = 40_000
expect.set_options(timeout=PATIENCE_MS)

FLAGS = [
    # larp.test is an insecure origin, as a venue's LAN address is. No other name resolves.
    "--host-resolver-rules=MAP larp.test 127.0.0.1, MAP *.localhost 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
FAILED_REQUEST = re.compile("Failed to load resource|occurred when fetching the script")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def playwright():
    """The first test that needs a browser installs one."""
    with sync_playwright() as playwright:
        assert chromium.provide(playwright), chromium.MISSING
        yield playwright


@pytest.fixture(scope="session")
def camera(tmp_path_factory):
    return Camera(tmp_path_factory.mktemp("camera") / "view.mjpeg")


@pytest.fixture(scope="session")
def browser(playwright, camera):
    flags = FLAGS + camera.flags
    browser = playwright.chromium.launch(executable_path=chromium.lightest(), args=flags)
    yield browser
    browser.close()


def describe(context):
    """Prints what a phone shows, for the report of a failed test."""
    for page in context.pages:
        with suppress(Error):
            print(page.url, page.locator("body").aria_snapshot(timeout=2000), sep="\n")


@pytest.fixture
def phone(browser, request):
    """Makes phones. An error in any of their pages fails the test."""
    contexts, errors = [], []

    def note(message):
        # A refused or failed request is logged too, and the app is meant to cope with those.
        if message.type == "error" and not FAILED_REQUEST.search(message.text):
            errors.append(message.text)

    def make(**options):
        context = browser.new_context(**PHONE | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        contexts.append(context)
        return context.new_page()

    failures = request.session.testsfailed
    yield make
    for context in contexts:
        if request.session.testsfailed > failures:
            describe(context)
        context.close()
    assert errors == []
