"""Finds the database, makes sure that this release can use it, and brings it up to date."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from flask import Flask
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from fieldapp.refusal import Refusal
from fieldapp.settings import Settings, command
from fieldapp.store import backup, backup_tables, postgres
from fieldapp.store.backup_file import DATABASE
from fieldapp.store.database import db, make_durable
from fieldapp.store.migrate import migrate, newer_database

POSTGRESQL = ("postgres", "postgresql", "postgresql+psycopg")
# How many requests a process works on at once.
THREADS = 10


def open_database(app: Flask, settings: Settings) -> None:
    _make_folder(settings.data)
    url = _url(settings)
    file = Path(url.database or "") if url.drivername == "sqlite" else None
    if file:
        _check(file)
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    # An error's text goes to the log, and a statement's values are sheets and secrets.
    options = {"hide_parameters": True} | ({} if file else postgres.ENGINE_OPTIONS)
    # The connection that was used last is the one whose cache is warm.
    options |= {"pool_size": THREADS, "max_overflow": 5, "pool_use_lifo": True}
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = options
    try:
        db.init_app(app)
    except ImportError:
        message = 'PostgreSQL needs a driver. In fieldapp\'s folder: pip install ".[postgresql]"'
        raise Refusal("unavailable", message) from None
    with app.app_context():
        make_durable(db.engine)
        try:
            migrate(db.engine, before=lambda: _back_up_before_upgrade(settings))
        except DBAPIError as error:
            place = file or "FIELDAPP_DATABASE_URL"
            message = f"Cannot open the database at {place}: {error.orig}. It was left as it is."
            raise Refusal("unavailable", message) from None
    if file:
        _keep_private(file)


def _make_folder(data: Path) -> None:
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(
            "unavailable",
            f"Cannot use {data} as the data folder: {error.strerror}. "
            "Set FIELDAPP_DATA to a folder that you can write to.",
        ) from None


def _url(settings: Settings) -> URL:
    if not settings.database_url:
        return URL.create("sqlite", database=str(settings.data / DATABASE))
    with suppress(ArgumentError, ValueError):
        url = make_url(settings.database_url)
        if url.drivername in POSTGRESQL:
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return URL.create("sqlite", database=str(Path(url.database or "").resolve()))
    # The setting may hold a password, so it is not quoted.
    raise Refusal(
        "malformed",
        "FIELDAPP_DATABASE_URL cannot be used. Give postgresql://USER:PASSWORD@HOST/DATABASE, "
        "or unset it to use SQLite.",
    )


def _check(file: Path) -> None:
    """Before anything opens it to write, since even closing it again could change it."""
    # Whatever else keeps it from being read is reported on opening it.
    with suppress(sqlite3.OperationalError):
        match backup_tables.fault_in(file, quick=True):
            case "newer":
                raise newer_database(f"The database {file}")
            case "damaged":
                raise Refusal(
                    "unavailable",
                    f"The database {file} is damaged, and was left as it is. Run "
                    f"`{command('restore FILE')}` with a backup, such as the highest-numbered "
                    "in the data folder's backups/. Phones then send again what came after it.",
                )


def _keep_private(file: Path) -> None:
    """A database that was copied in may be open to all. SQLite gives new logs its mode."""
    for ending in ("", "-wal", "-shm"):
        with suppress(OSError):  # Some file systems have no modes.
            file.with_name(file.name + ending).chmod(0o600)


def _back_up_before_upgrade(settings: Settings) -> None:
    try:
        backup.keep(db.engine, settings.data, "before-upgrade")
    except (Refusal, OSError) as error:
        message = "The database needs an upgrade, and is left as it is until it can be backed up."
        raise Refusal("unavailable", f"{message} {error}") from None
