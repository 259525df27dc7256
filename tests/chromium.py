"""Finds Chromium for the browser tests, and installs it where there is none."""

import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
SHELL = "chromium-headless-shell"
MISSING = "The browser tests need Chromium. Install it, or set FIELDAPP_CHROMIUM to its path."


def on_the_system(names=(*NAMES, MAC)):
    """None leaves Playwright to use its own."""
    chosen = os.environ.get("FIELDAPP_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else names)), None)


def lightest():
    """The headless shell has the same engine, and opens a profile with far less work."""
    return on_the_system([SHELL, *NAMES, MAC])


def install_with_apt():
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if not all(map(shutil.which, ["apt-get", *as_root[:1]])):
        return
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for arguments in (
        ["update"],
        ["install", "--no-install-recommends", "chromium", SHELL, "fonts-dejavu-core"],
    ):
        command = [*as_root, "apt-get", "-qq", "--yes", *arguments]
        subprocess.run(command, env=quiet, stdout=subprocess.DEVNULL)


def install_with_playwright():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])


def provide(playwright):
    """Returns whether there is a Chromium now. Processes take turns, so only one installs it."""

    def at_hand():
        return bool(on_the_system()) or Path(playwright.chromium.executable_path).exists()

    with Path(__file__).open() as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        for install in (install_with_apt, install_with_playwright):
            if not at_hand():
                print("Installing Chromium...", file=sys.stderr)
                install()
    return at_hand()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(None if provide(playwright) else MISSING)
