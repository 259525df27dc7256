"""Challenges settled with no signal, where one phone tells of both sides.

The two phones sync in either order, or one never does. The first whole verdict to arrive stands,
and whatever disagrees with it is flagged. Only an actor's own draw spends from their pool.
"""

from fieldapp.play.characters import characters
from fieldapp.play.characters.characters import effects_on, sheet_of
from fieldapp.play.events.actions import ChallengeHeard, ChallengeScanned, ChallengeShared
from fieldapp.play.events.entry import Entry
from fieldapp.play.events.whole_roll import WholeRoll
from fieldapp.play.rolls import challenges, recomputing, rolls
from fieldapp.refusal import Refusal
from fieldapp.store.models import Character
from fieldapp.systems import Outcome, sealed


def scanned(entry: Entry, action: ChallengeScanned) -> None:
    """It settles even a challenge that the actor has abandoned: both have seen the verdict."""
    game, system = entry.game, sealed(entry.game.system)
    defender = characters.played(entry, action.character)
    challenger = characters.involved(entry, action.actor)
    roll = rolls.find(game, action.roll)
    if not roll:
        attempt = system.spelled_out(action.attempt, sheet_of(challenger).traits)
        roll = rolls.begin(entry, action.roll, challenger, attempt, action.rules)
        roll = challenges.aimed(roll, defender)
    if not challenges.is_between(roll, challenger.id, defender.id):
        raise Refusal("conflict", "That roll has already been made.")
    system.check_part(roll.terms, action.actor_part, "actor", targeted=True)
    system.check_seen(action.seen, targeted=True)
    actor, target = roll.actor, challenges.check_answer(entry, roll, action.part)
    if roll.outcome:
        _compare(entry, roll, roll.outcome, defender, action.seen)
        return

    if actor.part:
        challenges.compare_inputs(entry, roll, actor, action.actor_part)
    else:
        part = system.with_effects(action.actor_part, effects_on(challenger))
        actor = rolls.side_as_claimed(entry, roll, challenger, part, action.actor_sheet)
        actor = actor.model_copy(update={"relayed": True})
    if target.part:
        challenges.compare_inputs(entry, roll, target, action.part)
    else:
        target = rolls.side_as_claimed(entry, roll, defender, action.part, action.sheet)
    outcome = recomputing.what_stands(entry, roll, actor, target, defender, action.seen)
    trust = system.trust([part for part in (actor.part, target.part) if part], sealed=False)
    challenges.settle(entry, roll, actor, target, outcome, trust)


def heard(entry: Entry, action: ChallengeHeard) -> None:
    """The actor's word settles nothing for the defender, whose phone has the whole of it."""
    roll, actor = _drawn(entry, action.roll)
    if not roll.outcome:
        rolls.save(entry.game, roll, heard=roll.heard or action.seen)
    elif roll.outcome.succeeded != action.seen.succeeded:
        recomputing.doubt_verdict(entry, roll, actor, action.seen, roll.outcome)


def shared(entry: Entry, action: ChallengeShared) -> None:
    game = entry.game
    roll, actor = _drawn(entry, action.roll)
    target = challenges.check_answer(entry, roll, action.part)
    if action.seen:
        sealed(game.system).check_seen(action.seen, targeted=True)
    if roll.outcome:
        if action.seen:
            _compare(entry, roll, roll.outcome, actor, action.seen)
        return
    target = rolls.side_now(game, characters.involved(entry, target.character), action.part)
    target = target.model_copy(update={"relayed": True})
    if action.seen:
        outcome = recomputing.what_stands(entry, roll, roll.actor, target, actor, action.seen)
        challenges.settle(entry, roll, roll.actor, target, outcome, "by-hand")
    else:
        challenges.settle_when_ready(entry, roll.model_copy(update={"target": target}))


def _drawn(entry: Entry, id: str) -> tuple[WholeRoll, Character]:
    roll = rolls.load(entry.game, id)
    actor = characters.played(entry, roll.actor.character)
    if not roll.target or not roll.actor.part:
        raise Refusal("conflict", "This is not a challenge in which the challenger has drawn.")
    return roll, actor


def _compare(
    entry: Entry, roll: WholeRoll, stands: Outcome, teller: Character, seen: Outcome
) -> None:
    if not sealed(entry.game.system).agree(seen, stands):
        recomputing.doubt_verdict(entry, roll, teller, seen, stands)
