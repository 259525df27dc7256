"""Games, with their house rules and places."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, select

from fieldapp.play.events.actions import PlacesChanged
from fieldapp.play.events.clock import now, stopped
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.ids import new_code, new_id, new_key
from fieldapp.play.events.records import Night
from fieldapp.play.views import news, visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import Refusal
from fieldapp.settings import command
from fieldapp.store import postgres
from fieldapp.store.database import db, get, transaction
from fieldapp.store.models import Game, RulesVersion
from fieldapp.systems import SYSTEMS, Rules
from fieldapp.values import Name, Value, digest, labelled, name_key, tidy_name
from fieldapp.words import t

_LOCKING = select(Game).filter_by(id=bindparam("game")).with_for_update()
# Each game's rules, with the hash that shows whether they are still its own.
_last_read: dict[str, tuple[str, Rules]] = {}


class NewGame(Value):
    name: Name
    system: str = next(iter(SYSTEMS))


@contextmanager
def changing(game_id: str, patient: bool = False) -> Iterator[Game]:
    """A transaction that holds the game's lock."""
    with news.gathered(game_id) as change, transaction(patient):
        game = db.session.scalars(_LOCKING, {"game": game_id}).one()
        change.after = game.counter
        with stopped():
            yield game
        change.until = game.counter


def create(new: NewGame, demo: bool = False) -> Game:
    """Call it inside a transaction."""
    if new.system not in SYSTEMS:
        advice = t("Give one of {choices}.", choices=", ".join(SYSTEMS))
        raise Refusal("malformed", labelled("system", advice))
    postgres.take_turn(db.session.connection())
    if any(name_key(game.name) == name_key(new.name) for game in every_game()):
        raise Refusal("conflict", t("There is already a game called '{name}'.", name=new.name))
    game = Game(
        id=new_id(),
        name=new.name,
        system=new.system,
        join_code=new_code(8),
        demo=demo,
        rules_digest="",
        counter=0,
        epoch=new_id(),
        key=new_key(),
        secret=new_key(),
        nights=[Night(number=1, position=0, began=now()).model_dump()],
    )
    db.session.add(game)
    db.session.flush()
    _adopt(game, SYSTEMS[new.system].DEFAULT_RULES)
    return game


def every_game() -> list[Game]:
    return list(db.session.scalars(select(Game).filter_by(erased=False).order_by(Game.name)))


def named(name: str | None) -> Game:
    """With no name, the only game. A demo does not count beside a real one."""
    games = every_game()
    if not games:
        making = command("new-game NAME")
        raise Refusal("not-found", f"There is no game yet. Make one with `{making}`.")
    if name is None:
        found = [game for game in games if not game.demo] or games
    else:
        found = [game for game in games if name_key(game.name) == name_key(tidy_name(name))]
    if len(found) != 1:
        cause = "There are several games" if name is None else f"No game is called '{name}'"
        choices = ", ".join(f"'{game.name}'" for game in games)
        raise Refusal("not-found", f"{cause}. Give --game with one of {choices}.")
    return found[0]


def rules_by_digest(game: Game, rules_digest: str) -> Rules | None:
    if rules_digest == game.rules_digest:
        return current_rules(game)
    version = get(RulesVersion, game.id, rules_digest)
    return _read_rules(game, version) if version else None


def current_rules(game: Game) -> Rules:
    rules_digest, rules = _last_read.get(game.id, (None, None))
    if not rules or rules_digest != game.rules_digest:
        rules = _read_rules(game, db.session.get_one(RulesVersion, (game.id, game.rules_digest)))
        _last_read[game.id] = (game.rules_digest, rules)
    return rules


def amend_rules(game: Game, change: Value) -> None:
    system = SYSTEMS[game.system]
    if not isinstance(change, system.RULES_CHANGE):
        raise Refusal("malformed", t("Those house rules belong to another game system."))
    _adopt(game, system.amend(current_rules(game), change))


@applies(PlacesChanged)
def change_places(entry: Entry, action: PlacesChanged) -> None:
    entry.game.places = list({name_key(place): place for place in action.places}.values())
    republish(entry.game)


def republish(game: Game) -> None:
    publish(game, "game", game.id, visibility.of_game(game, current_rules(game)))


def _read_rules(game: Game, version: RulesVersion) -> Rules:
    rules: Rules = SYSTEMS[game.system].DEFAULT_RULES.model_validate(version.rules)
    return rules


def _adopt(game: Game, rules: Rules) -> None:
    body = rules.model_dump(mode="json")
    game.rules_digest = digest(body)
    db.session.merge(RulesVersion(game_id=game.id, digest=game.rules_digest, rules=body))
    republish(game)
