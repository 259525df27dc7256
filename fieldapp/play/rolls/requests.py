"""A storyteller's request that one player, or several, make a roll."""

from fieldapp.play.characters import characters
from fieldapp.play.events.actions import AskClosed, AskMade
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.records import Asked, AskRecord
from fieldapp.play.games import games
from fieldapp.play.rolls import affairs
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import Refusal
from fieldapp.store.models import Game
from fieldapp.systems import SYSTEMS, Request
from fieldapp.systems.legacy_requests import as_legacy


@applies(AskMade)
def make(entry: Entry, action: AskMade) -> None:
    game = entry.game
    affairs.check_new(game, AskRecord, action.ask)
    system, request = SYSTEMS[game.system], action.request or action.attempt
    if not request or (action.request and not isinstance(request, system.REQUEST)):
        raise Refusal("malformed", f"request: Give one that {system.TITLE} can be asked for.")
    own = request if isinstance(request, system.REQUEST) else None
    if own:
        system.check_request(own, games.current_rules(game))
    asked = [characters.involved(entry, id) for id in dict.fromkeys(action.characters)]
    ask = AskRecord(
        id=action.ask,
        position=entry.position,
        at=entry.at,
        open=True,
        by=entry.sender.label,
        request=own,
        attempt=as_legacy(request),
        asked=[Asked(character=character.id, roll=None) for character in asked],
    )
    _save(game, ask)


def requested(game: Game, id: str) -> Request | None:
    ask = affairs.find(game, AskRecord, id)
    return (ask.request or ask.attempt) if ask else None


def answer(game: Game, id: str, character: str, roll: str) -> None:
    """Notes a character's first roll for a request. Any later one is an ordinary roll."""
    if ask := affairs.find(game, AskRecord, id):
        waiting, done = Asked(character=character, roll=None), Asked(character=character, roll=roll)
        _save(game, ask, asked=[done if one == waiting else one for one in ask.asked])


@applies(AskClosed)
def close(entry: Entry, action: AskClosed) -> None:
    _save(entry.game, affairs.load(entry.game, AskRecord, action.ask), open=False)


def close_all(game: Game) -> None:
    for ask in affairs.still_open(game, AskRecord):
        _save(game, ask, open=False)


def _save(game: Game, ask: AskRecord, **changes: object) -> None:
    ask = ask.model_copy(update=changes)
    affairs.store(game, ask)
    publish(game, "ask", ask.id, visibility.of_ask(ask))
