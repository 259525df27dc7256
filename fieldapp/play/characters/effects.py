"""Temporary modifiers. One lasts until a storyteller ends it, or the next night begins."""

from collections.abc import Sequence

from fieldapp import limits
from fieldapp.play.characters import characters, flags, former_names, history
from fieldapp.play.characters.characters import effects_on
from fieldapp.play.events.actions import EffectEnded, EffectGiven
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.records import Change
from fieldapp.refusal import Refusal
from fieldapp.store.models import Character
from fieldapp.systems.sheet import Effect
from fieldapp.systems.sheet_edits import Renaming
from fieldapp.values import name_key


@applies(EffectGiven)
def give(entry: Entry, action: EffectGiven) -> None:
    character = characters.involved(entry, action.character)
    others = [effect for effect in effects_on(character) if effect.id != action.effect.id]
    if len(others) >= limits.EFFECTS:
        raise Refusal("too-large", f"A character has at most {limits.EFFECTS} effects at once.")
    effect = action.effect
    trait = effect.trait and former_names.present_name(character, "traits", effect.trait)
    replace(entry, character, [*others, effect.model_copy(update={"trait": trait})])
    # After a restore, a player's roll can come back before the effect that it was made with.
    flags.withdraw(entry, "not-on-sheet", f"{character.id}:{effect.id}")


@applies(EffectEnded)
def end(entry: Entry, action: EffectEnded) -> None:
    character = characters.by_id(entry.game, action.character)
    replace(entry, character, [one for one in effects_on(character) if one.id != action.effect])


def follow(entry: Entry, character: Character, renamed: Sequence[Renaming]) -> None:
    """Keeps each effect on its trait when that is renamed."""
    if names := {name_key(one.old): one.new for one in renamed if one.group == "traits"}:
        followed = [
            one.model_copy(update={"trait": names.get(name_key(one.trait or ""), one.trait)})
            for one in effects_on(character)
        ]
        replace(entry, character, followed)


def replace(entry: Entry, character: Character, effects: list[Effect]) -> None:
    before = effects_on(character)
    ended = [Change(what=e.name, before=_text(e), after=None) for e in before if e not in effects]
    given = [Change(what=e.name, before=None, after=_text(e)) for e in effects if e not in before]
    history.note(entry, character.id, ended + given)
    character.effects = [effect.model_dump() for effect in effects]
    characters.republish(entry.game, character)


def _text(effect: Effect) -> str:
    return f"{effect.by:+} to {effect.trait or 'every roll'}"
