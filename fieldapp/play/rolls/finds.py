"""Writing props, and finding them. A find is one character's page about one prop."""

import secrets

from fieldapp import limits
from fieldapp.play.characters import characters, grants
from fieldapp.play.events.actions import PropFound, PropSaved, PropSwitched
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.events.ids import derived_codes
from fieldapp.play.events.item_actions import ItemSaved
from fieldapp.play.events.item_records import WholeItem
from fieldapp.play.events.records import FindRecord, PropRecord
from fieldapp.play.items import items
from fieldapp.play.props import props
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Affair, Game
from fieldapp.systems.props import Prop
from fieldapp.systems.requirements import Grantable, NeedsGrant
from fieldapp.values import digest, name_key
from fieldapp.words import number, t, tn

# The code is the key, so it has to outlast guessing on a computer: 16 letters are 73 bits.
CODE_LETTERS = 16


@applies(PropSaved)
def save(entry: Entry, action: PropSaved) -> None:
    game, id = entry.game, action.prop
    known = props.find(game, id)
    if not known and props.count(game) >= limits.PROPS:
        message = tn(
            limits.PROPS,
            "A game has at most {most} prop.",
            "A game has at most {most} props.",
            most=number(limits.PROPS),
        )
        raise Refusal("too-large", message)
    code = next(derived_codes(game.secret, "prop", id, length=CODE_LETTERS))
    on = known.on if known else True
    details = _with_present_names(game, known.details, action.details) if known else action.details
    prop = PropRecord(id=id, code=code, version="", on=on, details=details)
    props.store(game, props.with_prize(prop, _prize(entry, known, details.gives)))
    if known and NeedsGrant() in known.details.requires:
        grants.follow(entry, Grantable(known.details.name), details.name)


def _with_present_names(game: Game, before: Prop, details: Prop) -> Prop:
    """A file, or a form left open, may have a former name of an item that the prop refers to."""
    if details.items_named <= before.items_named:
        return details
    every = {name_key(one.item.name): one for one in items.every(game)}
    for record in (every[key] for key in sorted(before.items_named & every.keys())):
        for former in record.former_names:
            if name_key(former) not in every:
                details = details.with_item_renamed(former, record.item.name)
    return details


def _prize(entry: Entry, known: PropRecord | None, name: str) -> WholeItem | None:
    """Each further prop that gives an item adds one more of it."""
    if not name:
        return None
    if known and known.prize and known.details.gives == name:
        return items.load(entry.game, known.prize.id)
    item = items.load(entry.game, items.named(entry, name).id)
    others = {prop.id for prop in props.giving(entry.game, item.id)}
    if others and not (known and known.id in others):
        items.save(entry, ItemSaved(item=item.item, secret=item.secret, more=1))
    return items.load(entry.game, item.id)


@applies(PropSwitched)
def switch(entry: Entry, action: PropSwitched) -> None:
    prop = props.load(entry.game, action.prop)
    props.store(entry.game, prop.model_copy(update={"on": action.on}))


@applies(PropFound)
def found(entry: Entry, action: PropFound) -> None:
    """Finding it again brings its text up to date, and keeps the tries."""
    game, character = entry.game, characters.played(entry, action.character).id
    prop = props.as_it_was(game, action.prop, action.version)
    if not secrets.compare_digest(action.code.encode(), prop.code.encode()):
        raise Refusal("forbidden", t("That is not this prop's code."))
    id = digest([prop.id, character])
    known = find(game, id)
    record = FindRecord(
        id=id,
        prop=prop.id,
        character=character,
        at=known.at if known else entry.at,
        code=prop.code,
        version=prop.version,
        name=prop.details.name,
        text=prop.details.text,
        rolls=known.rolls if known else [],
    )
    store(game, record)


def find(game: Game, id: str) -> FindRecord | None:
    row = db.session.get(Affair, (game.id, "find", id))
    return FindRecord.model_validate(row.state) if row else None


def store(game: Game, record: FindRecord) -> None:
    state = record.model_dump(mode="json")
    db.session.merge(Affair(game_id=game.id, kind="find", id=record.id, open=True, state=state))
    publish(game, "find", record.id, visibility.of_find(record))
