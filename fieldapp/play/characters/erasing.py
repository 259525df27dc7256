"""Erasing a player's personal details, or a whole game. Backups are not touched."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from fieldapp.play.characters import characters, history, messages, notes, portraits
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.actions import PlayerErased
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.records import Change, ErasedEvent, ErasureRecord
from fieldapp.play.events.roles import Member, check_head
from fieldapp.play.games import erased_games, games
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import Refusal
from fieldapp.store import events
from fieldapp.store.database import db, flush_erased
from fieldapp.store.models import Device, Game, Revision
from fieldapp.systems.sheet import Sheet
from fieldapp.systems.sheet_edits import SheetEdit, edited
from fieldapp.values import name_key, tidy_name
from fieldapp.words import t

_PRIVATE_WORDS = ("note.added", "message.sent", "message.read")


@dataclass(frozen=True)
class _Texts:
    """The parts of a sheet to erase: single values by their keys, and fields by their name keys."""

    singles: set[str]
    fields: set[str]


@applies(PlayerErased)
def erase_player(entry: Entry, action: PlayerErased) -> None:
    """Erases details from the sheet, its history, and its events here and on phones."""
    game, character = entry.game, characters.by_id(entry.game, action.character)
    edit = SheetEdit(
        player="",
        notes="" if action.notes else None,
        secrets="" if action.secrets else None,
        drop_fields=action.fields,
    )
    left = edited(sheet_of(character), edit)
    characters.revise(entry, character, left)
    said = events.words_about(game.id, character.id)
    gone = _missing_from(left, said, action.fields)
    _erase_history(game, character.id, gone)
    if action.private_words:
        notes.erase(game, character.id)
        messages.erase(game, character.id)
    _erase_events(entry, action, said, gone)
    portraits.erase(game, character, said)
    history.note(entry, character.id, [history.ERASED])


def _missing_from(sheet: Sheet, said: list[events.Said], named: list[str]) -> _Texts:
    """Every text that the sheet has had and now lacks. A field that was only renamed is kept."""
    written = [one.words[key] for one in said for key in ("sheet", "edit") if key in one.words]
    had = {name_key(field["name"]) for words in written for field in _fields_in(words)}
    kept = {name_key(field.name) for field in sheet.fields if field.text}
    for words in reversed(written):
        renamed = [one for one in words.get("renamed", ()) if one["group"] == "fields"]
        kept |= {name_key(one["old"]) for one in renamed if name_key(one["new"]) in kept}
    singles = {key for key in ("player", "notes", "secrets") if not getattr(sheet, key)}
    return _Texts(singles, had - kept | set(map(name_key, named)))


def _fields_in(words: dict[str, Any]) -> list[dict[str, str]]:
    return [*words["fields"], *words.get("was", {}).get("fields", ())]


def _erase_history(game: Game, character: str, gone: _Texts) -> None:
    names = gone.singles | gone.fields
    revisions = select(Revision).filter_by(game_id=game.id, character_id=character)
    for revision in db.session.scalars(revisions).all():
        revision.changes = [
            history.erased(Change.model_validate(change)).model_dump()
            if name_key(change["what"]) in names
            else change
            for change in revision.changes
        ]
        made = (revision.position, character, revision.at, revision.by)
        views = visibility.of_revision(*made, revision.changes)
        publish(game, "revision", str(revision.position), views)


def _erase_events(
    entry: Entry, action: PlayerErased, said: list[events.Said], gone: _Texts
) -> None:
    """Each phone is told what is left of its own events, since it sends them after a restore."""
    game, character = entry.game, action.character
    by_phone: dict[str | None, list[ErasedEvent]] = defaultdict(list)
    for one in said:
        if "unreadable" in one.words:
            events.replace_words(game.id, one.event, {"unreadable": ""})
        for key in one.words.keys() & {"sheet", "edit"}:
            words = {key: _without(one.words[key], gone)}
            events.replace_words(game.id, one.event, words)
            by_phone[one.phone].append(ErasedEvent.model_validate({"id": one.event} | words))
        # One that was emptied earlier stays on the list, for a phone that has yet to hear of it.
        if one.type in _PRIVATE_WORDS and (action.private_words or not one.words.get("text")):
            events.replace_words(game.id, one.event, {"text": ""})
            by_phone[one.phone].append(ErasedEvent(id=one.event))
    for device in db.session.scalars(select(Device).filter_by(game_id=game.id)).all():
        erasure = ErasureRecord(id=character, at=entry.at, events=by_phone[device.id])
        publish(game, "erasure", character, visibility.of_erasure(erasure, device))


def _without(words: dict[str, Any], gone: _Texts) -> dict[str, Any]:
    """An edit that emptied a text still does so, or its replay would leave the backup's text."""
    left = {key: value for key, value in words.items() if key not in gone.singles or value == ""}
    left["fields"] = [
        one for one in words["fields"] if not (one["text"] and name_key(one["name"]) in gone.fields)
    ]
    if "was" in words:
        left["was"] = _without(words["was"], gone)
    return left


def erase_game(member: Member, typed_name: str) -> None:
    check_head(member)
    with games.changing(member.game) as game:
        if name_key(tidy_name(typed_name)) != name_key(game.name):
            raise Refusal(
                "malformed", t("Name of the game: That is not its name, so nothing is erased.")
            )
        erased_games.wipe(game)
    flush_erased()
