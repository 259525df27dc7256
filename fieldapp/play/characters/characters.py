"""Finding characters, and storing their sheets."""

from collections.abc import Callable
from functools import cached_property
from itertools import filterfalse
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm.attributes import instance_state

from fieldapp.play.characters import faces, flags, history
from fieldapp.play.events.entry import Doubt, Entry
from fieldapp.play.events.ids import derived_codes, derived_id
from fieldapp.play.events.roles import check_plays
from fieldapp.play.games import games
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import NotYet, Refusal
from fieldapp.store.database import db, get
from fieldapp.store.models import Character, Game, Standing, TraitsVersion
from fieldapp.systems import SYSTEMS
from fieldapp.systems.sheet import Effect, Pool, Sheet, Trait, find, pool_topic, traits_digest
from fieldapp.values import name_key, search_key, tidy_name
from fieldapp.words import t


class _Parsed:
    def __init__(self, stored: Any, sheet: Sheet) -> None:
        self.stored, self.sheet = stored, sheet

    @cached_property
    def digest(self) -> str:
        return traits_digest(self.sheet.traits)


def _parsed(character: Character) -> _Parsed:
    """Parses a sheet once. A change replaces the stored JSON whole, and so is noticed here."""
    kept = instance_state(character).info
    parsed: _Parsed | None = kept.get("sheet")
    if not parsed or parsed.stored is not character.sheet:
        parsed = kept["sheet"] = _Parsed(character.sheet, Sheet.model_validate(character.sheet))
    return parsed


def sheet_of(character: Character) -> Sheet:
    return _parsed(character).sheet


def effects_on(character: Character) -> list[Effect]:
    return [Effect.model_validate(effect) for effect in character.effects]


class NotInPlay(NotYet):
    """A wait that depends on the character alone, and not on the action that met it."""


def by_id(game: Game, id: str) -> Character:
    character = get(Character, game.id, id)
    if not character:
        raise NotInPlay("not-found", t("This game has no such character."), id)
    return character


def in_play(game: Game, id: str) -> Character:
    character = by_id(game, id)
    if character.standing == "retired":
        raise Refusal("conflict", t("That character has been retired."))
    if character.standing != "active":
        # After a restore, the player's phone may be back before the storyteller's.
        raise NotInPlay("conflict", t("A storyteller has not approved that character."), id)
    return character


def involved(entry: Entry, id: str) -> Character:
    """A character in play. A retired one passes with a doubt: the phone may not have heard."""
    character = by_id(entry.game, id)
    if character.standing != "retired":
        return in_play(entry.game, id)
    if not entry.sender.is_staff:
        text = t(
            "Something was played with {name}, who has been retired.", name=sheet_of(character).name
        )
        doubt = Doubt("retired", text, id, topic=id)
        if doubt not in entry.doubts:
            entry.doubts.append(doubt)
    return character


def played(entry: Entry, id: str | None) -> Character:
    """A character that the sender may act for."""
    check_plays(entry.sender, id)
    return involved(entry, id or "")


def by_name(game: Game, name: str) -> Character | None:
    """The character with this name, or else the only one whose name differs just in accents."""
    key = name_key(tidy_name(name))
    active = select(Character.name_key, Character.id).filter_by(game_id=game.id, standing="active")
    ids = {one.name_key: one.id for one in db.session.execute(active)}
    alike = [key] if key in ids else [one for one in ids if search_key(one) == search_key(key)]
    return by_id(game, ids[alike[0]]) if len(alike) == 1 else None


def name_on_badge(badge: str) -> str:
    character = db.session.scalar(select(Character).filter_by(badge=badge, standing="active"))
    if not character:
        raise Refusal("not-found", t("No character wears this badge."))
    return visibility.public_name(character)


def traits_by_digest(character: Character, digest: str) -> list[Trait] | None:
    """The version of a character's traits that has this hash, if they ever had it."""
    latest = _parsed(character)
    if latest.digest == digest:
        return latest.sheet.traits
    version = get(TraitsVersion, character.game_id, character.id, digest)
    return [Trait.model_validate(trait) for trait in version.traits] if version else None


def badge_for(
    secret: str, id: str, taken: Callable[[str], object], reissue: str = ""
) -> tuple[str, str]:
    """A badge's id and short code. They are derived, so printed ones survive a restore."""
    codes = derived_codes(secret, "code", id, reissue, length=4)
    return derived_id(secret, "badge", id, reissue), next(filterfalse(taken, codes))


def give_badge(game: Game, character: Character, reissue: str = "") -> None:
    holders = select(Character.id).filter_by(game_id=game.id)
    character.badge, character.code = badge_for(
        game.secret,
        character.id,
        lambda code: db.session.scalar(holders.filter_by(code=code)),
        reissue,
    )


def create(entry: Entry, id: str, sheet: Sheet, standing: Standing) -> None:
    game = entry.game
    if db.session.get(Character, (game.id, id)):
        raise Refusal("conflict", t("That character already exists."))
    character = Character(game_id=game.id, id=id, standing=standing)
    give_badge(game, character)
    _store(game, character, sheet)
    refresh_face(game, character)
    history.note(entry, id, [history.ADDED if standing == "active" else history.PROPOSED])


def revise(entry: Entry, character: Character, sheet: Sheet) -> None:
    history.note(entry, character.id, history.differences(sheet_of(character), sheet))
    _update_flags(entry, character, sheet)
    restyled = faces.differ(sheet_of(character), sheet)
    _store(entry.game, character, sheet)
    if restyled:
        refresh_face(entry.game, character)


def set_pools(entry: Entry, character: Character, pools: list[Pool]) -> None:
    """Like `revise`, without the queries that only a new name or new traits need."""
    if pools != sheet_of(character).pools:
        store_pools(entry, character, pools)
        publish_sheet(entry.game, character, new=True)


def store_pools(entry: Entry, character: Character, pools: list[Pool]) -> None:
    """The caller has yet to publish the sheet."""
    before = sheet_of(character)
    sheet = before.model_copy(update={"pools": pools})
    history.note(entry, character.id, history.pool_differences(before, sheet))
    _update_flags(entry, character, sheet)
    character.sheet = character.sheet | sheet.model_dump(mode="json", include={"pools"})
    instance_state(character).info["sheet"] = _Parsed(character.sheet, sheet)


def _update_flags(entry: Entry, character: Character, sheet: Sheet) -> None:
    _withdraw_mended(entry, character.id, sheet_of(character), sheet)
    _tell_of_last_wound(entry, character.id, sheet_of(character), sheet)


def refresh_face(game: Game, character: Character) -> None:
    if character.standing in visibility.APPROVED:
        faces.follow(game, {character.id: sheet_of(character)})


def _tell_of_last_wound(entry: Entry, id: str, before: Sheet, after: Sheet) -> None:
    """The sender's event is not marked as flagged, which would tell an attacker how they fare."""
    system, rules = SYSTEMS[entry.game.system], games.current_rules(entry.game)
    was, now = system.last_wound(rules, before), system.last_wound(rules, after)
    if now and not was:
        text = t("{name} has reached their last wound level: {level}.", name=after.name, level=now)
        flags.raise_flag(entry, Doubt("last-wound", text, id, topic=id))
    elif was and not now:
        flags.withdraw(entry, "last-wound", id)


def _withdraw_mended(entry: Entry, id: str, before: Sheet, after: Sheet) -> None:
    """Withdraws the flags that a change to a sheet has made untrue."""
    for was in before.pools:
        pool = find(after.pools, was.name)
        if was.current < 0 and not (pool and pool.current < 0):
            flags.withdraw(entry, "overspent", pool_topic(id, was))
        if was.current > was.max and not (pool and pool.current > pool.max):
            flags.withdraw(entry, "overfull", pool_topic(id, was))
    if before.traits != after.traits:
        # After a restore, a player's roll can come back before the edit that it was made with.
        flags.withdraw(entry, "not-on-sheet", f"{id}:{traits_digest(after.traits)}")


def _store(game: Game, character: Character, sheet: Sheet) -> None:
    if character.standing == "active":
        # A proposal may share a name: refusing it would tell a stranger who is in the game.
        namesakes = select(Character.id).filter_by(
            game_id=game.id, name_key=name_key(sheet.name), standing="active"
        )
        if db.session.scalar(namesakes.where(Character.id != character.id)):
            message = t("There is already a character called '{name}'.", name=sheet.name)
            raise Refusal("conflict", message)
        db.session.merge(
            TraitsVersion(
                game_id=game.id,
                character_id=character.id,
                digest=traits_digest(sheet.traits),
                traits=[trait.model_dump() for trait in sheet.traits],
            )
        )
    character.name_key = name_key(sheet.name)
    character.sheet = sheet.model_dump(mode="json")
    db.session.add(character)
    republish(game, character)


def republish(game: Game, character: Character) -> None:
    publish_sheet(game, character)
    publish(game, "card", character.id, visibility.of_card(character))


def publish_sheet(game: Game, character: Character, new: bool = False) -> None:
    """Enough after a change that does not show on their card. `new` is as for `publish`."""
    views = visibility.of_character(character, sheet_of(character))
    publish(game, "character", character.id, views, new)
