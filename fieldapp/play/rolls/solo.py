"""A roll against nobody."""

from fieldapp.play.characters import characters
from fieldapp.play.events.actions import RollMade
from fieldapp.play.events.entry import Entry
from fieldapp.play.rolls import recomputing, requests, rolls
from fieldapp.systems import sealed


def make(entry: Entry, action: RollMade) -> None:
    game, system = entry.game, sealed(entry.game.system)
    character = characters.played(entry, action.character)
    roll = rolls.begin(entry, action.roll, character, action.attempt, action.rules)
    system.check_part(roll.terms, action.part, "actor", targeted=False)
    system.check_seen(action.seen, targeted=False)
    actor = rolls.side_as_claimed(entry, roll, character, action.part, action.sheet)
    outcome = recomputing.what_stands(entry, roll, actor, None, character, action.seen)
    rolls.pay(entry, roll, character)
    trust = system.trust([action.part], sealed=False)
    rolls.save(game, roll, state="settled", actor=actor, outcome=outcome, trust=trust)
    if action.ask:
        requests.answer(game, action.ask, character.id, roll.id, action.attempt)
