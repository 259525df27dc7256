"""Backs up at intervals while a server runs."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from flask import Flask
from sqlalchemy import Engine, select
from sqlalchemy.exc import SQLAlchemyError

from fieldapp.refusal import Refusal
from fieldapp.store import backup, backup_copies
from fieldapp.store.database import db
from fieldapp.store.models import Game

INTERVAL_SECONDS = 600
COPYING_SECONDS = 20
GOODBYE_SECONDS = 5
LOCK = "serving.lock"

log = logging.getLogger(__name__)


class Timer:
    def __init__(self, engine: Engine, data: Path) -> None:
        self._engine, self._data = engine, data
        self._saved: list[object] = []

    def back_up_if_changed(self) -> Path | None:
        """A failure is logged, and the next round tries again: play matters more."""
        try:
            with self._engine.connect() as connection:
                counters = select(Game.id, Game.epoch, Game.counter).order_by(Game.id)
                now: list[object] = list(connection.execute(counters))
            if now == self._saved:
                return None
            path = backup.keep(self._engine, self._data, "automatic")
        except (Refusal, OSError, SQLAlchemyError) as error:
            log.error("The automatic backup failed. %s", error)
            return None
        self._saved = now
        return path


@contextmanager
def backing_up(app: Flask, seconds: float = INTERVAL_SECONDS) -> Iterator[None]:
    """Wrap the serving in this. Of several processes that do, one makes the backups."""
    data: Path = app.config["SETTINGS"].data
    copies: Path | None = app.config["SETTINGS"].backup_copies
    with app.app_context():
        timer = Timer(db.engine, data)
    stopped = threading.Event()

    with closing(_lock_file(data)) as lock:

        def run() -> None:
            while not stopped.wait(seconds):
                if _take(lock):
                    timer.back_up_if_changed()

        def copy() -> None:
            """In a thread of its own, so that a stick that hangs holds up no backup."""
            while copies and not stopped.is_set():
                if lock.in_transaction:
                    backup_copies.catch_up(data, copies)
                stopped.wait(min(seconds, COPYING_SECONDS))

        _take(lock)
        copier = threading.Thread(target=copy, name="backup copies", daemon=True)
        copier.start()
        thread = threading.Thread(target=run, name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()
            copier.join(GOODBYE_SECONDS)


def is_serving(data: Path) -> bool:
    if not (data / LOCK).exists():
        return False
    with closing(_lock_file(data)) as lock:
        return not _take(lock)


def _lock_file(data: Path) -> sqlite3.Connection:
    """SQLite's locks work on every platform, and go when their process dies."""
    return sqlite3.connect(data / LOCK, timeout=0, isolation_level=None, check_same_thread=False)


def _take(lock: sqlite3.Connection) -> bool:
    try:
        if not lock.in_transaction:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        return False
    return True
