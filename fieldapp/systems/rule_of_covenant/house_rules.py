"""What a game's storytellers may change: the success table, the deck, and their powers."""

import re
from collections.abc import Mapping
from importlib.resources import files
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from fieldapp import limits
from fieldapp.refusal import Refusal
from fieldapp.values import Id, Name, Rating, Value, name_key, parse_form, whole_number


def _rising(bands: list[int]) -> list[int]:
    if any(low >= high for low, high in pairwise(bands)):
        raise ValueError("Each total must be higher than the one before")
    return bands


Bands = Annotated[list[Rating], Field(min_length=1, max_length=10), AfterValidator(_rising)]
Deck = Literal["reshuffled", "dealt-down"]
TraitNames = Annotated[list[Name], Field(max_length=3)]


class Cost(Value):
    pool: Name
    amount: Annotated[int, Field(ge=1, le=limits.RATING)]


class Power(Value):
    id: Id
    name: Name
    adds: TraitNames
    defends: TraitNames = Field(default_factory=list)
    subtracts: Name | None = None
    resistible: bool = True
    cost: Cost | None = None


class Rules(Value):
    bands: Bands
    deck: Deck
    verdict_only: bool
    roll_for_each: bool
    powers: list[Power]


class RulesChange(Value):
    """Null leaves a rule as it is. A power replaces the one with its id."""

    bands: Bands | None = None
    deck: Deck | None = None
    verdict_only: bool | None = None
    roll_for_each: bool | None = None
    power: Power | None = None
    drop_power: Id | None = None


DEFAULT_RULES = Rules.model_validate_json((files(__package__) / "tables.json").read_bytes())


RULES_CHANGE = RulesChange


def change_from(form: Mapping[str, str]) -> RulesChange:
    totals = re.findall(r"[^\s,;]+", form.get("bands", ""))
    change = {
        "bands": [whole_number(total, "Success table") for total in totals],
        "deck": form.get("deck"),
        "verdict_only": "verdict_only" in form,
        "roll_for_each": "roll_for_each" in form,
    }
    return parse_form(RulesChange, change, {"bands": "Success table", "deck": "The phone's deck"})


def amend(rules: Rules, change: RulesChange) -> Rules:
    powers = {power.id: power for power in rules.powers if power.id != change.drop_power}
    if new := change.power:
        for other in powers.values():
            if other.id != new.id and name_key(other.name) == name_key(new.name):
                raise Refusal("conflict", f"There is already a power called '{other.name}'.")
        if new.id not in powers and len(powers) >= limits.POWERS:
            raise Refusal("too-large", f"A game has at most {limits.POWERS} powers.")
        powers[new.id] = new
    changed = change.model_dump(exclude={"power", "drop_power"}, exclude_none=True)
    return rules.model_copy(update={**changed, "powers": list(powers.values())})
