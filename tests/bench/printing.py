"""How printing grows with the cast."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from fieldapp.app import create_app
from fieldapp.play.events.actions import CharacterAdded
from fieldapp.play.events.ids import new_id
from fieldapp.play.events.roles import console
from fieldapp.play.games import games
from fieldapp.play.sync import log
from fieldapp.printing import documents
from fieldapp.settings import Settings
from fieldapp.store.database import db, transaction
from fieldapp.systems.sheet import Pool, Sheet, Trait

ORIGIN = "https://larp.example.org"


def measure(quick: bool) -> dict[str, float]:
    """`print_ratio` is the worst among the kinds of paper. A quick run prints only badges."""
    figures = {"print_ratio": 0.0}
    size = 10 if quick else 200
    with _game_of(size) as print_few, _game_of(10 * size) as print_many:
        print_few("sheets")  # Loading the fonts is start-up.
        for subject in ["badges"] if quick else ["badges", "sheets", "invites"]:
            few, many = _seconds(subject, print_few, print_many)
            figures["print_ratio"] = max(figures["print_ratio"], many / few)
            figures[f"print_{subject}_{size}_seconds"] = few
            figures[f"print_{subject}_{10 * size}_seconds"] = many
    return figures


def sheet(number: int) -> Sheet:
    return Sheet(
        name=f"Character {number} Żółć",
        player=f"Player {number}",
        traits=[Trait(name=f"Trait {index}", rating=(number + index) % 8) for index in range(20)],
        pools=[Pool(name="Blood", current=7, max=10), Pool(name="Will", current=5, max=5)],
        notes="Keeps the lantern at the north gate. " * 10,
        secrets="Let it go out once.",
    )


def _seconds(subject, print_few, print_many):
    """Processor time. The short job is run at points through the long one, and taken off its
    time, so that a machine whose speed drifts slows both alike."""
    few = []

    def now_and_then(done, total):
        if done % (total // 5) == total // 10:
            began = time.process_time()
            print_few(subject)
            few.append(time.process_time() - began)

    began = time.process_time()
    print_many(subject, now_and_then)
    return sum(few) / len(few), time.process_time() - began - sum(few)


@contextmanager
def _game_of(count):
    """Gives a function that prints a game of this size, in a database of its own."""

    def print_all(subject, *progress):
        with app.app_context():
            documents.make(member, documents.Order(subject=subject), ORIGIN, *progress)

    with tempfile.TemporaryDirectory() as data:
        app = create_app(Settings(Path(data)))
        with app.app_context(), transaction():
            game = games.create(games.NewGame(name="Bench"))
            member = console(game.id)
            cast = [CharacterAdded(character=new_id(), sheet=sheet(n)) for n in range(count)]
            log.perform(game, member, cast)
        yield print_all
        with app.app_context():
            db.engine.dispose()
