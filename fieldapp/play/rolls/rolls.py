"""Storing and publishing the rolls of every system."""

from fieldapp.play.characters import flags
from fieldapp.play.events.entry import Entry
from fieldapp.play.events.whole_roll import EarlyRulings, WholeRoll
from fieldapp.play.games import games
from fieldapp.play.rolls import consequences, seen_verdicts
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import NotYet, Refusal
from fieldapp.store import rolls as stored
from fieldapp.store.models import Game
from fieldapp.systems import SYSTEMS
from fieldapp.systems.table import Rolled, Table
from fieldapp.words import t


def find(game: Game, id: str) -> WholeRoll | None:
    state = stored.state_of(game.id, id)
    return WholeRoll.model_validate_json(state) if state else None


def load(game: Game, id: str) -> WholeRoll:
    roll = find(game, id)
    if not roll:
        raise NotYet("not-found", t("This game has no such roll."), id)
    return roll


def early_rulings(game: Game, id: str) -> EarlyRulings | None:
    early = stored.early_rulings_on(game.id, id)
    return EarlyRulings.model_validate_json(early) if early else None


def save_early(game: Game, id: str, early: EarlyRulings) -> None:
    stored.put_early_rulings(game.id, id, early.model_dump_json())


def record(entry: Entry, table: Table, rolled: Rolled) -> None:
    """Stores what a system says of a roll, and makes its consequences. Its rulings are kept."""
    rolled = seen_verdicts.kept(entry, table, rolled)
    roll = find(entry.game, rolled.id) or _new(entry, rolled)
    if roll.actor.character != rolled.actor.character:
        raise Refusal("conflict", t("That roll has already been made."))
    followed = consequences.follow(entry, table, roll, rolled)
    save(entry.game, roll.updated(rolled, followed))


def save(game: Game, roll: WholeRoll, **changes: object) -> None:
    roll, system = roll.model_copy(update=changes) if changes else roll, SYSTEMS[game.system]
    rules = games.rules_by_digest(game, roll.rules_digest)
    assert rules, "a roll is begun under rules that the game has had"
    draws = system.draws_in(roll.outcome, rules, roll.id in roll.group[1:]) if roll.outcome else []
    new = stored.state_of(game.id, roll.id) is None
    stored.put(game.id, roll.id, roll.model_dump_json(), roll.position, draws)
    publish(game, "roll", roll.id, visibility.of_roll(roll, system, rules), new)


def _new(entry: Entry, rolled: Rolled) -> WholeRoll:
    """It has any rulings that were made from its receipt before it arrived."""
    early = early_rulings(entry.game, rolled.id)
    if early:
        flags.close(entry.game, early.flag)
    return WholeRoll(
        id=rolled.id,
        position=entry.position,
        at=entry.at,
        state="open",
        rules_digest=rolled.rules or entry.game.rules_digest,
        terms=rolled.terms,
        actor=rolled.actor,
        rulings=early.rulings if early else [],
        rivals=early.rivals if early else [],
    )
