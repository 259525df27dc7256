"""A sheet is granted a power or a prop by its name, so sheets follow when that is changed."""

from sqlalchemy import select

from fieldapp import limits
from fieldapp.play.characters import characters
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.actions import RulesChanged
from fieldapp.play.events.entry import Entry, applies
from fieldapp.play.games import games
from fieldapp.store.database import db
from fieldapp.store.models import Character
from fieldapp.systems import SYSTEMS
from fieldapp.systems.requirements import Grantable, relisted
from fieldapp.systems.sheet import Detail
from fieldapp.values import name_key


@applies(RulesChanged)
def change_rules(entry: Entry, action: RulesChanged) -> None:
    game, system = entry.game, SYSTEMS[entry.game.system]
    before = system.grantable(games.current_rules(game))
    games.amend_rules(game, action.change)
    for id, now in system.grantable(games.current_rules(game)).items():
        follow(entry, before.get(id, now), now.name)


def follow(entry: Entry, was: Grantable, name: str) -> None:
    if name_key(was.name) == name_key(name):
        return
    everyone = select(Character).filter_by(game_id=entry.game.id).order_by(Character.id)
    for character in db.session.scalars(everyone).all():
        sheet = sheet_of(character)
        fields = [_followed(field, was, name) for field in sheet.fields]
        if fields != sheet.fields:
            characters.revise(entry, character, sheet.model_copy(update={"fields": fields}))


def _followed(field: Detail, was: Grantable, name: str) -> Detail:
    if was.field and name_key(was.field) != name_key(field.name):
        return field
    now = relisted(field, was.name, name)
    return now if len(now.text) <= limits.TEXT_CHARACTERS else field
