"""`fieldapp`, with a route that makes a single durable insert, which syncs are measured against.

Another route is a stream that each insert wakes.

BENCH_COMMIT_MS makes each commit that much slower. BENCH_UNSHARED gives each sync a transaction of
its own.
"""

import os
import time
from importlib import import_module
from queue import SimpleQueue

from sqlalchemy import MetaData, event
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from fieldapp.app import create_app
from fieldapp.cli import main
from fieldapp.play.sync import exchange
from fieldapp.store.database import db, transaction


class Scratch(DeclarativeBase):
    metadata = MetaData()


class Row(Scratch):
    __tablename__ = "baseline"
    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


def with_baseline(*arguments, **options):
    app = create_app(*arguments, **options)
    with app.app_context():
        Scratch.metadata.create_all(db.engine)
        if delay := int(os.environ.get("BENCH_COMMIT_MS", 0)):
            event.listen(db.engine, "commit", lambda _: time.sleep(delay / 1000))
    if os.environ.get("BENCH_UNSHARED"):
        exchange.SHARING_EVENTS = 0

    listeners = []

    @app.get("/baseline")
    def listen():
        listeners.append(news := SimpleQueue())
        news.put("")
        return app.response_class(iter(news.get, None), mimetype="text/event-stream")

    @app.post("/baseline")
    def insert():
        with transaction():
            db.session.add(Row(text="x" * 100))
        for news in listeners:
            news.put("data: inserted\n\n")
        return {}

    return app


def install():
    import_module("fieldapp.cli.serve").create_app = with_baseline


if __name__ == "__main__":
    install()
    main()
