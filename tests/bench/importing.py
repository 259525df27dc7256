"""How an import's time grows with the cast, and how long it keeps the game's lock."""

import csv
import io
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from sqlalchemy import event

from fieldapp.app import create_app
from fieldapp.play.events.roles import console
from fieldapp.play.games import games
from fieldapp.roster.importing import import_sheets
from fieldapp.roster.reading import read
from fieldapp.settings import Settings
from fieldapp.store.database import db, transaction

ROSTER = Path(__file__).parents[1] / "samples" / "roster.csv"


def cast_of(size: int) -> bytes:
    """The sample roster over and over, under new names."""
    header, *rows = csv.reader(io.StringIO(ROSTER.read_text("utf-8")))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    for number in range(size):
        name, *rest = rows[number % len(rows)]
        writer.writerow([f"{name} {number}", *rest])
    return text.getvalue().encode()


def one_import(data: bytes) -> tuple[float, float]:
    """Seconds from a file's bytes to a new game's disk, and seconds for which the lock was held.

    The first is the processor's time, so that other programs on the machine do not bend the ratio.
    """
    with tempfile.TemporaryDirectory() as folder:
        with create_app(Settings(data=Path(folder))).app_context():
            with transaction():
                member = console(games.create(games.NewGame(name="Bench")).id)
            begun = []
            event.listen(db.engine, "begin", lambda _: begun.append(time.perf_counter()))
            start = time.process_time()
            import_sheets(member, read(data).sheets)
            seconds = time.process_time() - start, time.perf_counter() - begun[-1]
            db.session.remove()
            db.engine.dispose()
        return seconds


def measure(quick: bool) -> dict[str, float]:
    few = 20 if quick else 200
    small, large = cast_of(few), cast_of(10 * few)
    one_import(small)  # The first compiles its statements, which is start-up.
    rounds = []
    for _ in range(1 if quick else 7):
        # Both sides of the ratio take about as long, and side by side, so they meet the same load.
        before = [one_import(small)[0] for _ in range(5)]
        seconds, locked = one_import(large)
        for_few = mean(before + [one_import(small)[0] for _ in range(5)])
        rounds.append((seconds / for_few, for_few, seconds, locked))
    names = ["ratio", f"{few}_seconds", f"{10 * few}_seconds", f"{10 * few}_locked_seconds"]
    figures = zip(names, zip(*rounds, strict=True), strict=True)
    return {f"import_{name}": median(values) for name, values in figures}
