"""A roll against another character. Each side's input is held unseen until both are in."""

from sqlalchemy import select

from fieldapp.play.characters import characters
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.actions import (
    Aim,
    ChallengeAbandoned,
    ChallengeAnswered,
    ChallengeDrawn,
    ChallengeOpened,
)
from fieldapp.play.events.entry import Doubt, Entry
from fieldapp.play.events.whole_roll import Side, WholeRoll
from fieldapp.play.rolls import recomputing, rolls
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Character, Game, Roll
from fieldapp.systems import SEALED, Outcome, Part, Trust, sealed


def open_(entry: Entry, action: ChallengeOpened) -> None:
    actor = characters.played(entry, action.character)
    aims = [Aim(roll=action.roll, target=action.target), *action.also]
    group = [aim.roll for aim in aims] if action.also else []
    if len({aim.target for aim in aims}) < len(aims):
        raise Refusal("malformed", "A target is named twice.")
    for aim in aims:
        roll = rolls.find(entry.game, aim.roll)
        if roll and roll.actor.relayed and is_between(roll, actor.id, aim.target):
            _check_relayed_terms(entry, roll, actor, action)
        else:
            roll = rolls.begin(entry, aim.roll, actor, action.attempt, action.rules)
            roll = aimed(roll, characters.involved(entry, aim.target))
        rolls.save(entry.game, roll, group=group)


def aimed(roll: WholeRoll, target: Character) -> WholeRoll:
    if target.id == roll.actor.character:
        raise Refusal("malformed", "A character cannot challenge themselves.")
    return roll.model_copy(update={"target": Side(character=target.id)})


def is_between(roll: WholeRoll, actor: str, target: str) -> bool:
    return (roll.actor.character, roll.target and roll.target.character) == (actor, target)


def draw(entry: Entry, action: ChallengeDrawn) -> None:
    """Against several targets, the cost is paid once, and by default so is the draw made."""
    game, system = entry.game, sealed(entry.game.system)
    roll = rolls.load(game, action.roll)
    actor = characters.played(entry, roll.actor.character)
    system.check_part(roll.terms, action.part, "actor", targeted=True)
    group = [rolls.load(game, id) for id in roll.group] or [roll]
    rolls.traits_as_claimed(entry, roll.id, actor, action.sheet)
    for one in group if system.draws_once(rolls.rules_of(game, roll)) else [roll]:
        side = _input(entry, one, one.actor, actor, action.part)
        settle_when_ready(entry, one.model_copy(update={"actor": side}))
    if not any(one.actor.part and not one.actor.relayed for one in group):
        rolls.pay(entry, roll, actor)


def answer(entry: Entry, action: ChallengeAnswered) -> None:
    roll = rolls.load(entry.game, action.roll)
    defender = characters.played(entry, roll.target.character if roll.target else None)
    target = check_answer(entry, roll, action.part)
    rolls.traits_as_claimed(entry, roll.id, defender, action.sheet)
    side = _input(entry, roll, target, defender, action.part)
    settle_when_ready(entry, roll.model_copy(update={"target": side}))


def check_answer(entry: Entry, roll: WholeRoll, part: Part | None) -> Side:
    system = sealed(entry.game.system)
    if not roll.target or (part and not system.needs_answer(roll.terms)):
        raise Refusal("conflict", "This roll cannot be resisted.")
    if part:
        system.check_part(roll.terms, part, "defender", targeted=True)
    elif system.needs_answer(roll.terms):
        raise Refusal("malformed", "part: The defender has to resist or relent.")
    return roll.target


def abandon(entry: Entry, action: ChallengeAbandoned) -> None:
    """It is too late once there is a verdict, whether or not the actor has heard."""
    roll = rolls.load(entry.game, action.roll)
    actor = characters.played(entry, roll.actor.character)
    if roll.state != "open" or roll.heard or not roll.target:
        return
    if (roll.actor.part or roll.target.part) and not entry.sender.is_staff:
        target = sheet_of(characters.by_id(entry.game, roll.target.character))
        when = "after drawing" if roll.actor.part else "after it was answered"
        text = f"{sheet_of(actor).name} abandoned a challenge to {target.name} {when}."
        entry.doubts.append(Doubt(text, actor.id, roll.id))
    rolls.save(entry.game, roll, state="abandoned")


def abandon_all(game: Game, since: int) -> None:
    """Or a challenge that nobody answered would greet its defender every night."""
    undrawn = select(Roll.id).filter_by(game_id=game.id, draws="").where(Roll.position >= since)
    for id in db.session.scalars(undrawn).all() if game.system in SEALED else []:
        roll = rolls.load(game, id)
        if roll.state == "open" and not roll.heard:
            rolls.save(game, roll, state="abandoned")


def compare_inputs(entry: Entry, roll: WholeRoll, side: Side, other: Part | None) -> None:
    """One side's input can arrive by two routes, and should be the same by both."""
    system = sealed(entry.game.system)
    first, second = (part and system.with_effects(part, []) for part in (side.part, other))
    if first != second:
        name = sheet_of(characters.by_id(entry.game, side.character)).name
        text = f"Two phones report different inputs from {name} in one challenge."
        entry.doubts.append(Doubt(text, side.character, roll.id))


def settle_when_ready(entry: Entry, roll: WholeRoll) -> None:
    """An input that arrives after the challenge was abandoned is kept, and settles nothing."""
    game, system = entry.game, sealed(entry.game.system)
    actor, target = roll.actor, roll.target
    assert target, "only a challenge waits for inputs"
    answered = target.part or not system.needs_answer(roll.terms)
    if roll.state != "open" or not actor.part or not answered:
        rolls.save(game, roll)
        return
    if target.traits is None:
        target = rolls.side_now(game, characters.by_id(game, target.character), None)
    parts = [part for part in (actor.part, target.part) if part]
    trust = "by-hand" if target.relayed else system.trust(parts, sealed=True)
    settle(entry, roll, actor, target, rolls.judge(game, roll, actor, target), trust)


def settle(
    entry: Entry, roll: WholeRoll, actor: Side, target: Side, outcome: Outcome, trust: Trust
) -> None:
    if roll.heard and roll.heard.succeeded != outcome.succeeded:
        teller = characters.by_id(entry.game, actor.character)
        recomputing.doubt_verdict(entry, roll, teller, roll.heard, outcome)
    rolls.save(
        entry.game, roll, state="settled", actor=actor, target=target, outcome=outcome, trust=trust
    )


def _input(entry: Entry, roll: WholeRoll, side: Side, character: Character, part: Part) -> Side:
    """Unless a phone has shown a verdict, the server's latest figures are the ones that count."""
    if side.relayed:
        compare_inputs(entry, roll, side, part)
        return side.model_copy(update={"relayed": False})
    if side.part:
        raise Refusal("conflict", "This side of the challenge is already in, and the first stands.")
    side = rolls.side_now(entry.game, character, part)
    # It may have ended, or been given since the backup that the game was restored from.
    for effect in sealed(entry.game.system).effects_in(part):
        if effect not in characters.effects_on(character):
            text = f"{sheet_of(character).name} drew with {effect.name} {effect.by:+}, which the "
            text += "server does not have, and has not counted."
            entry.doubts.append(Doubt(text, character.id, roll.id))
    return side


def _check_relayed_terms(
    entry: Entry, roll: WholeRoll, actor: Character, action: ChallengeOpened
) -> None:
    try:
        terms = sealed(entry.game.system).fix_terms(
            action.attempt, rolls.rules_of(entry.game, roll)
        )
    except Refusal:
        terms = None
    if terms != roll.terms:
        text = f"Two phones report different terms for a challenge by {sheet_of(actor).name}."
        entry.doubts.append(Doubt(text, actor.id, roll.id))
