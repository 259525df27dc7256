"""Phones that hold what the release left on them: its app, its storage, or both."""

import mimetypes
import re
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.release.samples import FOLDER
from tests.support.screens import button
from tests.support.storage import PUT_BACK

SCRIPTS = "[...document.querySelectorAll('script[src]')].map((one) => one.getAttribute('src'))"


def released(name):
    with zipfile.ZipFile(FOLDER / "bundle.zip") as bundle:
        return bundle.read(name) if name in bundle.namelist() else None


class ReleasedFiles(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path[1:].partition("?")[0] or "index.html"
        body = b"ok" if name == "healthz" else released(name)
        if body is None:
            return self.send_error(503)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.end_headers()
        # The added line makes today's worker an update, even if nothing else has changed.
        return self.wfile.write(body + b"\n" if name == "worker.js" else body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def before_the_upgrade(server):
    """Hands out the released app, with no API, at the address where `server` will then start."""
    with ThreadingHTTPServer(("127.0.0.1", 0), ReleasedFiles) as files:
        threading.Thread(target=files.serve_forever, args=[0.02]).start()
        server.port = files.server_port
        try:
            yield f"http://127.0.0.1:{server.port}"
        finally:
            files.shutdown()


def signed_in(page, url, token, storage=None):
    page.context.add_cookies([{"name": "fieldapp", "value": token, "url": url}])
    if storage:
        page.goto(f"{url}/healthz")
        page.evaluate(PUT_BACK, storage)
    page.goto(url)
    return page


def installed(page):
    """Waits until the service worker keeps the app."""
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return page


def runs(page, html):
    """Whether a phone's scripts are the ones that this page names."""
    scripts = page.evaluate(SCRIPTS)
    return bool(scripts) and all(script in html for script in scripts)


def area(page, name):
    return button(page.get_by_role("group", name="Map"), re.compile(f"^{name}"))
