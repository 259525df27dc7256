"""What a character's traits and pools used to be called.

A phone with no signal, or a roll that is ruled on later, may still use the old name.
"""

from collections.abc import Sequence
from typing import Literal

from fieldapp.play.characters.characters import sheet_of
from fieldapp.store.database import db
from fieldapp.store.models import Affair, Character
from fieldapp.systems.sheet import find
from fieldapp.systems.sheet_edits import Renaming
from fieldapp.values import name_key

_KIND = "former-names"


def note(character: Character, renamed: Sequence[Renaming]) -> None:
    for group in sorted({one.group for one in renamed} - {"fields"}):
        now = {name_key(one.old): one.new for one in renamed if one.group == group}
        known = _known(character)
        followed = {old: now.get(name_key(new), new) for old, new in known.get(group, {}).items()}
        state = known | {group: followed | now}
        db.session.merge(
            Affair(game_id=character.game_id, kind=_KIND, id=character.id, open=True, state=state)
        )


def present_name(character: Character, group: Literal["traits", "pools"], name: str) -> str:
    """The name itself, unless the sheet lacks it because that line has been renamed."""
    if find(getattr(sheet_of(character), group), name):
        return name
    return _known(character).get(group, {}).get(name_key(name), name)


def _known(character: Character) -> dict[str, dict[str, str]]:
    row = db.session.get(Affair, (character.game_id, _KIND, character.id))
    return row.state if row else {}
