"""Phones that talk to a real server over HTTP, and keep what it has not answered."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from tests.support.tables import Caller, new_id, sql

PATIENCE_SECONDS = 120


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came about."
        time.sleep(0.1)  # Most conditions cost a sync.
    return result


def client(url, **options):
    # With no certificates to load, it is made at once.
    plain = {"verify": False, "trust_env": False, "timeout": PATIENCE_SECONDS}
    return httpx.Client(base_url=url, **plain | options)


def over_http(caller, url, **options):
    """The same device as a second installation, at a real server."""
    cookies = {"fieldapp": caller.client.get_cookie("fieldapp").value}
    return Caller(client(url, cookies=cookies, **options))


@contextmanager
def stream_of(caller):
    with caller.client.stream("GET", "/api/v1/stream") as response:
        assert response.status_code == 200
        yield _calls_to_sync(response.iter_lines())


def _calls_to_sync(lines):
    pings = 0
    for line in lines:
        pings += line == "data: ping"
        assert pings < 3, "The stream has nothing to say."
        if line == "data: sync":
            yield line


class Roller:
    """An event leaves its outbox only when the server has answered it."""

    def __init__(self, caller, url):
        self.roll = caller.solo(7, trait="Wits")
        self.caller = over_http(caller, url)
        self.outbox, self.acknowledged, self.refusals = [], [], []

    def act(self):
        self.outbox.append(self.caller.event("roll.made", **self.roll | {"roll": new_id()}))

    def send(self):
        body = {
            "installation": self.caller.installation,
            "events": self.outbox,
            **self.caller.place,
        }
        try:
            response = self.caller.client.post("/api/v1/sync", json=body)
        except httpx.TransportError:
            return False
        reply = response.json()
        if response.status_code != 200:
            assert response.status_code == 503, reply
            self.refusals.append(reply["error"]["message"])
            return False
        assert [one["status"] for one in reply["answers"]] == ["applied"] * len(self.outbox)
        self.caller.place = {key: reply[key] for key in ("game", "scope", "cursor")}
        self.acknowledged += self.outbox
        self.outbox = []
        return True

    def play(self, stopped):
        while not stopped.is_set():
            if len(self.outbox) < 3:
                self.act()
            if not self.send():
                stopped.wait(0.05)
        until(self.send)


class Crowd:
    def __init__(self, table, *urls):
        self.table = table
        players = (table.lucia, table.soren, table.thorne)
        self.rollers = [Roller(player, url) for player in players for url in urls]

    @contextmanager
    def playing(self):
        """Outboxes are empty when it ends."""
        stopped = threading.Event()
        with ThreadPoolExecutor(len(self.rollers)) as threads:
            self.plays = [threads.submit(roller.play, stopped) for roller in self.rollers]
            try:
                yield self
            finally:
                stopped.set()
            for play in self.plays:
                play.result()

    def wait_for(self, more):
        """Until this many more events have been acknowledged."""
        goal = len(self.acknowledged) + more
        until(lambda: len(self.acknowledged) >= goal or any(play.done() for play in self.plays))

    @property
    def acknowledged(self):
        return [event for roller in self.rollers for event in roller.acknowledged]

    @property
    def rolls(self):
        return {event["action"]["roll"] for event in self.acknowledged}

    def check_each_is_stored_once(self):
        app = self.table.app
        logged = sql(app, "SELECT id FROM events WHERE action ->> 'type' = 'roll.made'")
        assert Counter(id for (id,) in logged) == Counter(one["id"] for one in self.acknowledged)
        assert {id for (id,) in sql(app, "SELECT id FROM rolls")} == self.rolls != set()
        assert self.table.head.flags() == []
