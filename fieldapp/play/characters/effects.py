"""Temporary modifiers. One lasts until a storyteller ends it, or the next night begins."""

from fieldapp import limits
from fieldapp.play.characters import characters, flags, history
from fieldapp.play.characters.characters import effects_on
from fieldapp.play.events.actions import EffectEnded, EffectGiven
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.records import Change
from fieldapp.refusal import Refusal
from fieldapp.store.models import Character
from fieldapp.systems.sheet import Effect


@applies(EffectGiven)
def give(entry: Entry, action: EffectGiven) -> None:
    character = characters.involved(entry, action.character)
    others = [effect for effect in effects_on(character) if effect.id != action.effect.id]
    if len(others) >= limits.EFFECTS:
        raise Refusal("too-large", f"A character has at most {limits.EFFECTS} effects at once.")
    replace(entry, character, [*others, action.effect])
    # After a restore, a player's roll can come back before the effect that it was made with.
    flags.withdraw(entry, "not-on-sheet", f"{character.id}:{action.effect.id}")


@applies(EffectEnded)
def end(entry: Entry, action: EffectEnded) -> None:
    character = characters.by_id(entry.game, action.character)
    replace(entry, character, [one for one in effects_on(character) if one.id != action.effect])


def replace(entry: Entry, character: Character, effects: list[Effect]) -> None:
    before = effects_on(character)
    ended = [Change(what=e.name, before=_text(e), after=None) for e in before if e not in effects]
    given = [Change(what=e.name, before=None, after=_text(e)) for e in effects if e not in before]
    history.note(entry, character.id, ended + given)
    character.effects = [effect.model_dump() for effect in effects]
    characters.republish(entry.game, character)


def _text(effect: Effect) -> str:
    return f"{effect.by:+} to {effect.trait or 'every roll'}"
