"""From the defender's tap to the verdict on both phones, beside a POST that wakes a second page."""

import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue
from statistics import median

from tests.bench.phone import PAINTED
from tests.bench.setting import game_on_a_phone, profile
from tests.support.screens import button, challenge, join, ready, settled, tap
from tests.support.tables import LUCIA, SOREN

# Times are compared between browsers, so they are by the computer's clock.
WATCH = f"""(selector) => {{
  window.shown = ({PAINTED})(selector).then((time) => performance.timeOrigin + time);
}}"""
TAP = """(control) => {
  const began = performance.timeOrigin + performance.now();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  return began;
}"""
BARE_PAGE = b"""<!doctype html><button onclick="fetch('/', { method: 'POST' })">Wake</button>
<script>
if (location.search) new EventSource("/stream").onmessage = () => {
  window.woken = performance.timeOrigin + performance.now();
  document.body.innerHTML = "<p>Woken</p>";
};
</script>"""
WITH_BASELINE = "from tests.bench.with_baseline import install; install()"
# The least that any design has to do. The draw is stored on the phone and on the server, and each
# page then shows a verdict that is already built. None of the app's code runs.
LEAST = """async ([before, after, tapped]) => {
  const [first, second] = [before, after].map((innerHTML) =>
    Object.assign(document.createElement("div"), { id: "app", innerHTML }));
  document.getElementById("app").replaceWith(first);
  const show = () => first.replaceWith(second);
  if (!tapped) {
    (window.inserts ??= new EventSource("/baseline")).onmessage = show;
    return;
  }
  const opening = indexedDB.open("least");
  opening.onupgradeneeded = () => opening.result.createObjectStore("rows", { autoIncrement: true });
  await new Promise((done) => { opening.onsuccess = done; });
  first.onclick = async () => {
    const writing = opening.result.transaction("rows", "readwrite", { durability: "strict" });
    writing.objectStore("rows").add({});
    writing.commit();
    await new Promise((done) => { writing.oncomplete = done; });
    const headers = { "Content-Type": "application/json" };
    if ((await fetch("/baseline", { method: "POST", headers, body: "{}" })).ok) show();
  };
}"""


def measure(quick):
    runs = range(2 if quick else 15)
    with (
        game_on_a_phone(WITH_BASELINE) as (table, server, hers),
        tempfile.TemporaryDirectory() as folder,
        profile(hers.browser.browser_type, folder) as his,
        _bare_site() as site,
    ):
        actor, defender = (
            ready(join(browser.new_page(), f"{server.url}/join#{table.invite(name)}"))
            for browser, name in ((hers, LUCIA), (his, SOREN))
        )
        badge = f"{server.url}/b/{table.head.get('character', table.soren.character)['badge']}"
        sender, listener = his.new_page(), hers.new_page()
        sender.goto(site)
        listener.goto(f"{site}?listening")
        times = [(_verdict(actor, defender, badge), *_bare(sender, listener)) for _ in runs]
        screens = _screens(actor, defender, badge)
        floors = [(_least(screens), _bare(sender, listener)[0]) for _ in runs]
    ours, bare, unpainted = map(median, zip(*times, strict=True))
    least, beside_it = map(median, zip(*floors, strict=True))
    return {
        "verdict_ratio": ours / bare,
        "verdict_floor_ratio": least / beside_it,
        "verdict_ms": ours,
        "verdict_floor_ms": least,
        "bare_wake_ms": bare,
        "bare_wake_unpainted_ms": unpainted,
    }


def _until_the_draw(actor, defender, badge):
    _to_the_front(actor, defender)
    challenge(actor, badge, "Wits")
    tap(actor, "Draw")
    settled(actor)
    tap(defender, "Resist")


def _verdict(actor, defender, badge):
    _until_the_draw(actor, defender, badge)
    taken = _time(button(defender, "Draw"), [actor, defender], ".verdict")
    for page in (actor, defender):
        tap(page, "Done")
    return taken


def _screens(actor, defender, badge):
    """Each page's HTML before and after the defender's draw, and whether it is the one tapped."""
    _until_the_draw(actor, defender, badge)
    button(defender, "Draw").tap(trial=True)
    before = {page: page.inner_html("#app") for page in (actor, defender)}
    _time(button(defender, "Draw"), list(before), ".verdict")
    defender.wait_for_timeout(1000)  # Until the guard against a second tap has gone.
    return {page: [was, page.inner_html("#app"), page is defender] for page, was in before.items()}


def _least(screens):
    actor, defender = screens
    _to_the_front(actor, defender)
    for page, its in screens.items():
        page.evaluate(LEAST, its)
    return _time(button(defender, "Draw"), [actor, defender], ".verdict")


def _bare(sender, listener):
    _to_the_front(sender, listener)
    listener.evaluate("document.body.replaceChildren()")
    taken = _time(button(sender, "Wake"), [listener], "p")
    return taken, taken - listener.evaluate("async () => (await shown) - woken")


def _to_the_front(*pages):
    """A tab that is behind another is painted only once a second."""
    for page in pages:
        page.bring_to_front()


def _time(control, pages, selector):
    """From a tap until all these pages have painted something that matches."""
    control.tap(trial=True)
    control.page.wait_for_timeout(500)  # As a person would, which lets the last screen settle.
    for page in pages:
        assert not page.locator(selector).count()
        page.evaluate(WATCH, selector)
    began = control.evaluate(TAP)
    return max(page.evaluate("shown") for page in pages) - began


@contextmanager
def _bare_site():
    posts = SimpleQueue()

    class Bare(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_GET(self):
            if self.path != "/stream":
                self._reply({"Content-Length": len(BARE_PAGE)}, BARE_PAGE)
                return
            self._reply({"Content-Type": "text/event-stream", "Connection": "close"})
            while posts.get():
                self.wfile.write(b"data: sync\n\n")

        def do_POST(self):
            posts.put(True)
            self._reply({"Content-Length": 0})

        def _reply(self, headers, body=b""):
            self.send_response(200)
            for name, value in ({"Content-Type": "text/html"} | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Bare) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        posts.put(False)
        site.shutdown()
