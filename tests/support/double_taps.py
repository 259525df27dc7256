"""Makes the browser tests' taps double taps.

The second tap is a real one at the same point, 180 to 250 ms later by the page's clock. It must
reach no control, and the test then goes on to expect what a single tap does. To save time, a
control is doubled only the first time that it is tapped on each screen.
"""

from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Error, Locator

WATCH = Path(__file__).with_name("double_taps.js").read_text()
APART_MS = 180
ONCE = {name: getattr(Locator, name) for name in ("tap", "click", "check", "uncheck")}


def _ask(page, question, *given):
    """None if the tap led to another page."""
    with suppress(Error):
        return page.evaluate(f"(given) => window.doubleTap?.{question}(given)", *given)


def double_tap(control, how="tap", skipping=(), **options):
    """Returns the names of the control and of those that the second tap reached."""
    page = control.page
    control.wait_for(state="attached", timeout=options.get("timeout"))
    page.evaluate(WATCH)
    ONCE[how](control, **options)
    name = _ask(page, "first", list(skipping))
    if not name:
        return None, []
    page.wait_for_timeout(APART_MS)
    if point := _ask(page, "point"):
        (page.touchscreen.tap if how == "tap" else page.mouse.click)(**point)
    return name, _ask(page, "release") or []


def _twice(how, doubled):
    def press(control, **options):
        name, reached = double_tap(control, how, doubled, **options)
        assert not reached, f"A double tap on '{name}' went on to {reached}"
        doubled.add(name)

    return press


@contextmanager
def every_tap_doubled(monkeypatch, record):
    """`record` is a file of the controls that have been doubled, which all processes share."""
    record.touch()
    earlier = set(record.read_text(errors="replace").split("\0"))
    doubled = set(earlier)
    for how in ONCE:
        monkeypatch.setattr(Locator, how, _twice(how, doubled))
    yield
    with record.open("a") as file:
        file.write("".join(f"{name}\0" for name in doubled - earlier if name))
