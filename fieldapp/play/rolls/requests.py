"""A storyteller's request that one player, or several, make a roll."""

from fieldapp.play.characters import characters
from fieldapp.play.events.actions import AskClosed, AskMade
from fieldapp.play.events.entry import Entry
from fieldapp.play.events.records import Asked, AskRecord
from fieldapp.play.games import games
from fieldapp.play.rolls import affairs
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.store.models import Game
from fieldapp.systems import Attempt, sealed


def make(entry: Entry, action: AskMade) -> None:
    game = entry.game
    affairs.check_new(game, AskRecord, action.ask)
    if action.attempt.power:
        sealed(game.system).fix_terms(action.attempt, games.current_rules(game))
    asked = [characters.involved(entry, id) for id in dict.fromkeys(action.characters)]
    ask = AskRecord(
        id=action.ask,
        position=entry.position,
        at=entry.at,
        open=True,
        by=entry.sender.label,
        attempt=action.attempt,
        asked=[Asked(character=character.id, roll=None) for character in asked],
    )
    _save(game, ask)


def answer(game: Game, id: str, character: str, roll: str, attempt: Attempt | None = None) -> None:
    """The first roll of what was asked for counts. Any other is an ordinary roll."""
    ask = affairs.find(game, AskRecord, id)
    if ask and attempt in (None, ask.attempt):
        waiting, done = Asked(character=character, roll=None), Asked(character=character, roll=roll)
        _save(game, ask, asked=[done if one == waiting else one for one in ask.asked])


def close(entry: Entry, action: AskClosed) -> None:
    _save(entry.game, affairs.load(entry.game, AskRecord, action.ask), open=False)


def close_all(game: Game) -> None:
    for ask in affairs.still_open(game, AskRecord):
        _save(game, ask, open=False)


def _save(game: Game, ask: AskRecord, **changes: object) -> None:
    ask = ask.model_copy(update=changes)
    affairs.store(game, ask)
    publish(game, "ask", ask.id, visibility.of_ask(ask))
