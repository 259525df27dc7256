"""The live stream. It carries no game data: it tells the phones concerned to sync."""

import asyncio
import json
import random
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from urllib.parse import parse_qs

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError
from uvicorn._types import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from werkzeug.http import parse_cookie

from fieldapp import limits
from fieldapp.play.events.roles import check_not_revoked
from fieldapp.play.games import devices
from fieldapp.play.views import news, visibility
from fieldapp.refusal import Refusal
from fieldapp.store import failures, postgres
from fieldapp.store.database import db
from fieldapp.web.errors import STATUS
from fieldapp.web.identity import COOKIE

PATH = "/api/v1/stream"
PING_SECONDS = 20
# An open phone with no news is told to sync after this many pings, a quarter of an hour, so that
# storytellers can tell it from one that is out of touch.
PINGS_BETWEEN_SYNCS = 45
# How soon a change made by another process, such as `fieldapp import`, is noticed
# where no notification tells of it.
POLL_SECONDS = 2.0
# Every roll concerns every storyteller. After a wake-up, each rests about this long for each one
# who is listening, so that together they sync some 20 times a second at most.
REST_SECONDS, LONGEST_REST_SECONDS = 0.05, 1.0

T = TypeVar("T")
Channel = tuple[str, str]  # A game and one of its audiences.


class Listener:
    def __init__(self, channels: list[Channel], installation: str) -> None:
        self.channels, self.own, self.installation = channels, channels[0], installation
        self.began = time.monotonic()
        self.woken = asyncio.Event()
        self.ended = False

    def wake(self, end: bool = False) -> None:
        self.ended |= end
        self.woken.set()


class Stream:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._listeners: dict[Channel, set[Listener]] = defaultdict(set)
        self._poked = asyncio.Event()
        self._seen: dict[str, int] = {}
        # A worker may be starting while the database is away.
        with app.app_context(), suppress(SQLAlchemyError):
            self._engine = db.engine
            self._seen = news.counters()

    def close(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.wake(end=True)

    async def hear_others(self) -> None:
        """With PostgreSQL, a commit by any process on any host is heard of at once."""
        if self._engine.dialect.name != "postgresql":
            return
        loop, stopped = asyncio.get_running_loop(), threading.Event()
        try:
            await asyncio.to_thread(
                postgres.listen,
                self._engine,
                lambda: loop.call_soon_threadsafe(self._poked.set),
                stopped,
            )
        finally:
            stopped.set()

    async def watch(self) -> None:
        """This process tells of its own changes. One reader of the database finds the rest."""
        loop = asyncio.get_running_loop()

        def pass_on(change: news.News) -> None:
            with suppress(RuntimeError):  # A long job can outlast the loop.
                loop.call_soon_threadsafe(self._hear, change)

        self._app.config[news.HEARER] = pass_on
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self._poked.wait(), self._app.config.get("POLL_SECONDS", POLL_SECONDS)
                )
            self._poked.clear()
            with suppress(SQLAlchemyError):  # Requests report it, and the next round tries again.
                for change in await self._read(news.since, dict(self._seen)):
                    self._hear(change)

    def _hear(self, change: news.News) -> None:
        seen = self._seen.get(change.game, 0)
        if change.until == seen:
            return
        if change.after == seen:
            self._seen[change.game] = change.until
        else:
            self._poked.set()  # Something came between.
        for audience in change.audiences:
            for listener in self._listeners.get((change.game, audience), ()):
                _, own = listener.own
                if audience == own:  # It connects again, as whoever it now is.
                    listener.wake(end=True)
                elif (own, listener.installation) not in change.told:
                    listener.wake()

    async def serve(
        self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
        try:
            channels = await self._read(
                _channels, parse_cookie(cookies.decode("latin-1")).get(COOKIE)
            )
        except (Refusal, SQLAlchemyError) as error:
            refusal = error if isinstance(error, Refusal) else failures.refusal_for(error)
            await _start(send, STATUS[refusal.code], b"application/json")
            await _write(send, json.dumps(refusal.as_json()).encode(), more=False)
            return
        query = parse_qs(scope["query_string"].decode("latin-1"))
        listener = Listener(channels, query.get("installation", [""])[0])
        self._make_room(listener.own)
        for channel in channels:
            self._listeners[channel].add(listener)
        leaving = asyncio.create_task(_end_on_disconnect(receive, listener))
        try:
            await _start(send, 200, b"text/event-stream")
            await _relay(listener, send, lambda: self._rest(channels))
        finally:
            leaving.cancel()
            self._forget(listener)

    def _make_room(self, own: Channel) -> None:
        """Ends a phone's oldest stream if it has too many. That one has most likely lost signal."""
        theirs = self._listeners[own]
        if len(theirs) >= limits.STREAMS_FROM_A_PHONE:
            oldest = min(theirs, key=lambda listener: listener.began)
            oldest.wake(end=True)
            self._forget(oldest)

    def _forget(self, listener: Listener) -> None:
        for channel in listener.channels:
            self._listeners[channel].discard(listener)

    def _rest(self, channels: list[Channel]) -> float:
        staff = (self._listeners[channel] for channel in channels if channel[1] == visibility.STAFF)
        rest = min(LONGEST_REST_SECONDS, REST_SECONDS * sum(map(len, staff)))
        return rest * random.uniform(0.5, 1.5)

    async def _read(self, reader: Callable[..., T], *arguments: object) -> T:
        def in_context() -> T:
            with self._app.app_context():
                return reader(*arguments)

        return await asyncio.to_thread(in_context)


def _channels(token: str | None) -> list[Channel]:
    """The device's own comes first."""
    member = devices.identify(token)
    check_not_revoked(member)
    return [(member.game, audience) for audience in visibility.audiences(member)]


async def _relay(listener: Listener, send: ASGISendCallable, rest: Callable[[], float]) -> None:
    listener.wake()  # Something may have changed while the phone was not listening.
    pings = 0
    while True:
        try:
            async with asyncio.timeout(PING_SECONDS):
                await listener.woken.wait()
        except TimeoutError:
            pings += 1
            if pings <= PINGS_BETWEEN_SYNCS:
                await _write(send, b"data: ping\n\n")
                continue
        pings = 0
        listener.woken.clear()
        ended = listener.ended
        await _write(send, b"data: sync\n\n", more=not ended)
        if ended:
            return
        await asyncio.sleep(rest())


async def _end_on_disconnect(receive: ASGIReceiveCallable, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.wake(end=True)


async def _start(send: ASGISendCallable, status: int, content_type: bytes) -> None:
    headers = [
        (b"content-type", content_type),
        (b"cache-control", b"no-store"),
        (b"x-accel-buffering", b"no"),
    ]
    await send({"type": "http.response.start", "status": status, "headers": headers})


async def _write(send: ASGISendCallable, body: bytes, more: bool = True) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": more})
