"""Storing rolls, and the steps that every kind of roll shares."""

from fieldapp.play.characters import characters, flags, sheets
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.entry import Doubt, Entry
from fieldapp.play.events.whole_roll import EarlyRulings, Side, WholeRoll
from fieldapp.play.games import games
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import NotYet, Refusal
from fieldapp.store import ledger
from fieldapp.store.models import Character, Game, Roll
from fieldapp.systems import SYSTEMS, Attempt, Outcome, Part, Rules, Terms, sealed
from fieldapp.systems.sheet import Trait


def find(game: Game, id: str) -> WholeRoll | None:
    row = ledger.current().get(Roll, game.id, id)
    return WholeRoll.model_validate_json(row["state"]) if row and row["state"] else None


def early_rulings(game: Game, id: str) -> EarlyRulings | None:
    row = ledger.current().get(Roll, game.id, id)
    return EarlyRulings.model_validate_json(row["early"]) if row and row["early"] else None


def save_early(game: Game, id: str, early: EarlyRulings) -> None:
    row = {"state": None, "early": early.model_dump_json(), "position": None, "draws": ""}
    ledger.current().put(Roll, {"game_id": game.id, "id": id, **row})


def _is_made(game: Game, id: str) -> bool:
    row = ledger.current().get(Roll, game.id, id)
    return bool(row and row["state"])


def load(game: Game, id: str) -> WholeRoll:
    roll = find(game, id)
    if not roll:
        raise NotYet("not-found", "This game has no such roll.", id)
    return roll


def save(game: Game, roll: WholeRoll, **changes: object) -> None:
    roll, system = roll.model_copy(update=changes), SYSTEMS[game.system]
    rules = rules_of(game, roll)
    draws = system.draws_in(roll.outcome) if roll.outcome else []
    if roll.id in roll.group[1:] and sealed(game.system).draws_once(rules):
        draws = draws[1:]  # The actor's one draw is counted with the first of the group.
    new = not _is_made(game, roll.id)
    row = {
        "game_id": game.id,
        "id": roll.id,
        "state": roll.model_dump_json(),
        "early": None,
        "position": roll.position,
        "draws": " ".join(f"{method}:{value}" for method, value in draws),
    }
    ledger.current().put(Roll, row)
    publish(game, "roll", roll.id, visibility.of_roll(roll, system, rules), new)


def rules_of(game: Game, roll: WholeRoll) -> Rules:
    rules = games.rules_by_digest(game, roll.rules_digest)
    assert rules, "a roll is begun under rules that the game has had"
    return rules


def enter(entry: Entry, id: str, actor: str, terms: Terms, rules_digest: str) -> WholeRoll:
    """A new roll, with any rulings that were made from its receipt before it arrived."""
    if _is_made(entry.game, id):
        raise Refusal("conflict", "That roll has already been made.")
    early = early_rulings(entry.game, id)
    if early:
        flags.close(entry.game, early.flag)
    return WholeRoll(
        id=id,
        position=entry.position,
        at=entry.at,
        state="open",
        rules_digest=rules_digest,
        terms=terms,
        actor=Side(character=actor),
        rulings=early.rulings if early else [],
        rivals=early.rivals if early else [],
    )


def begin(entry: Entry, id: str, actor: Character, attempt: Attempt, claimed: str) -> WholeRoll:
    """Fixes the terms under the house rules that the phone had, if the game ever had them."""
    game, system = entry.game, sealed(entry.game.system)
    current = games.current_rules(game)
    rules = games.rules_by_digest(game, claimed)
    # A restore loses the powers made since its backup, and must not lose the rolls made with them.
    terms = system.fix_terms(
        attempt if rules else system.stand_in(attempt, current), rules or current
    )
    if not rules or not system.still_hold(terms, rules, current):
        which = "have since changed" if rules else "this game has never had"
        text = f"{sheet_of(actor).name} rolled under house rules that {which}."
        entry.doubts.append(Doubt(text, actor.id, id))
    return enter(entry, id, actor.id, terms, claimed if rules else game.rules_digest)


def side_now(game: Game, character: Character, part: Part | None) -> Side:
    """With the server's latest figures and effects."""
    sheet = sheet_of(character)
    part = part and sealed(game.system).with_effects(part, characters.effects_on(character))
    return Side(character=character.id, part=part, traits=sheet.traits, pools=sheet.pools)


def traits_as_claimed(
    entry: Entry, roll: str | None, character: Character, claimed: str
) -> list[Trait]:
    """The server's copy of the figures that a phone had, or failing that its latest."""
    traits = characters.traits_by_digest(character, claimed)
    if traits is not None:
        return traits
    sheet = sheet_of(character)
    text = f"{sheet.name} rolled from a sheet that matches no version on the server."
    entry.doubts.append(Doubt(text, character.id, roll))
    return sheet.traits


def side_as_claimed(
    entry: Entry, roll: WholeRoll, character: Character, part: Part | None, claimed: str
) -> Side:
    traits = traits_as_claimed(entry, roll.id, character, claimed)
    return Side(character=character.id, part=part, traits=traits, pools=sheet_of(character).pools)


def judge(game: Game, roll: WholeRoll, actor: Side, target: Side | None) -> Outcome:
    assert actor.part, "nothing is judged before the actor has drawn"
    outcome: Outcome = sealed(game.system).judge(
        roll.terms,
        rules_of(game, roll),
        actor.part,
        actor.traits or [],
        target.part if target else None,
        target.traits if target else None,
    )
    return outcome


def pay(entry: Entry, roll: WholeRoll, actor: Character) -> None:
    if cost := sealed(entry.game.system).cost(roll.terms):
        sheets.move_pool(entry, actor, cost.pool, -cost.amount)
