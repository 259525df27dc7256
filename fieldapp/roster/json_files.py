"""JSON of any origin: parses it, and hands each character to the reader that its shape suggests."""

import json
from collections import Counter
from pathlib import PurePosixPath
from typing import Any

from fieldapp import limits
from fieldapp.refusal import Refusal
from fieldapp.roster import fari, foundry, own_json
from fieldapp.roster.choices import Choices, Survey
from fieldapp.roster.draft import Draft, Object
from fieldapp.roster.hiding import Hiding
from fieldapp.roster.markup import text_of
from fieldapp.roster.other_formats import not_read
from fieldapp.roster.outcome import (
    Reading,
    brief,
    check_elements,
    check_single_value,
    each_name_once,
    listed,
    too_many_sheets,
    unreadable,
)
from fieldapp.values import parse_json, tidy_name


def read(text: str, choices: Choices, survey: Survey) -> Reading:
    characters = _characters(_parsed(text))
    if len(characters) > limits.FILE_SHEETS:
        raise too_many_sheets()
    survey.format = "fieldapp's JSON"
    warnings = [] if characters else ["The file lists no characters."]
    unknown: set[str] = set()
    hiding = Hiding(choices)
    placed = []
    for number, character in enumerate(characters, 1):
        place = f"Character {number}"
        if not isinstance(character, dict):
            raise unreadable(f'{place} is not an object. Write it as {{"name": ...}}.')
        if foundry.is_foundry(character):
            survey.format, gather = "Foundry VTT", foundry.gather
        elif fari.is_fari(character):
            survey.format, gather = "Fari", fari.gather
        else:
            # Only our own export has a badge, and its fields were already in the player's sight.
            is_secret = hiding.was_chosen if "badge" in character else hiding.looks_secret
            sheet = own_json.read_character(place, character)
            placed.append((place, hiding.hide(sheet, is_secret)))
            unknown |= character.keys() - own_json.KEYS
            continue
        draft = Draft(_name(place, character, choices.file_name, warnings))
        gather(draft, character)
        placed.append((place, draft.sheet(warnings, hiding)))
    if unknown:
        warnings.append(f"These keys were left out: {listed(sorted(unknown))}.")
    return hiding.reading(each_name_once(placed), warnings)


def _parsed(text: str) -> Any:
    check_elements(text.count("{") + text.count("["))
    try:
        data = parse_json(text.encode())
    except Refusal as refusal:
        if refusal.code == "too-large":
            raise
        raise unreadable(f"{refusal.message} Correct it, or export the file again.") from None
    # `parse_json` keeps the last of two equal keys, which would lose a rating unseen.
    json.loads(text, object_pairs_hook=_refuse_repeated_keys)
    return data


def _refuse_repeated_keys(pairs: list[tuple[str, object]]) -> None:
    if len(dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise unreadable(f"The key '{brief(key)}' appears twice in one object. Remove one of them.")


def _characters(data: object) -> list[Any]:
    match data:
        case {"fariType": str(kind)} if kind != "character":
            raise not_read(f"a Fari file of the type '{brief(kind)}' and not a character")
        case {"characters": list(characters)} | list(characters):
            return characters
        case dict() if foundry.is_foundry(data) or fari.is_fari(data):
            return [data]
        case {"rolls": list()}:
            raise unreadable("This is an export of rolls. Import an export of characters instead.")
    raise not_read('JSON without a "characters" list')


def _name(place: str, character: Object, file_name: str, warnings: list[str]) -> str:
    given = character.get("name")
    name = tidy_name(text_of(given)) if isinstance(given, str) else ""
    if not name:
        name = tidy_name(PurePosixPath(file_name).stem.removesuffix(".fari"))
        if not name:
            raise unreadable(f"{place}: the name is missing. Name it, and export it again.")
        warnings.append(f"{place} has no name, so it was called '{brief(name)}' after its file.")
    check_single_value(f"{place}, name", "name", name)
    return name
