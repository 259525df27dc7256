"""What shared code asks of a game system.

A system's rules, requests, terms, outcomes and pieces are `Any` here. Shared code stores them, and
hands each back only to the system that made it.
"""

from collections.abc import Mapping
from typing import Any, Protocol

from fieldapp.systems.action import Handlers
from fieldapp.systems.consequences import Fit
from fieldapp.systems.handout import Section
from fieldapp.systems.props import Prop
from fieldapp.systems.requirements import Grantable
from fieldapp.systems.sheet import Ceiling, Sheet, Tracked
from fieldapp.systems.table import Rolled, Shown, Side, Table
from fieldapp.values import Value


class System(Protocol):
    """Every system. Its outcomes have a `succeeded`, which is what a ruling overturns."""

    @property
    def TITLE(self) -> str: ...

    @property
    def DEFAULT_RULES(self) -> Any: ...

    @property
    def RULES_CHANGE(self) -> type[Value]: ...

    @property
    def REQUEST(self) -> type[Value]:
        """What a storyteller asks players to roll."""

    @property
    def HANDLERS(self) -> Handlers[Table]:
        """Its own actions, and the functions that apply them."""

    @property
    def SPREAD(self) -> Mapping[int, float]:
        """The chance of each value of a fair draw."""

    def resolve(self, question: dict[str, object]) -> Value:
        """Answers one line of `fieldapp resolve`."""

    def change_from(self, form: Mapping[str, str]) -> Any:
        """Reads the desk's form of house rules, which is templates/desk/rules/<system>.html."""

    def amend(self, rules: Any, change: Any) -> Any: ...

    def grantable(self, rules: Any) -> Mapping[str, Grantable]:
        """What in these rules a sheet can be granted, by ids that outlast a renaming."""

    def check_request(self, request: Any, rules: Any) -> None:
        """Refuses a request that nobody could meet under these rules."""

    def is_try_of(self, terms: Any, prop: Prop) -> bool:
        """Whether a roll is the one that this prop asks for."""

    def needs_answer(self, terms: Any) -> bool:
        """Whether an open roll, whose target has given no input, is waiting for them."""

    def is_great(self, roll: Rolled) -> bool:
        """Whether a try at a prop is a great success."""

    def end_night(self, table: Table) -> None:
        """Clears away what should not be carried into the next night."""

    def last_wound(self, rules: Any, sheet: Sheet) -> str | None:
        """The name of the worst wound level, if the sheet is at it. Storytellers get a flag."""

    def tracked(self, rules: Any, sheet: Sheet, name: str) -> Tracked | None:
        """The pool that a name means, if the rules give it to every sheet, written or not."""

    def pool_name(self, name: str) -> str:
        """A pool's name, as a phrase if it is the system's own."""

    def ceiling(self, rules: Any) -> Ceiling | None:
        """An import warns of ratings above it."""

    def fit(self, table: Table, change: Any, forwards: bool) -> Fit:
        """Whether a consequence's change can be made, or without `forwards` undone."""

    def enact(self, table: Table, roll: str, change: Any, forwards: bool) -> None:
        """Makes or undoes a change that has not lapsed."""

    def shown(self, piece: Any) -> Shown:
        """Who sees what of one of its pieces."""

    def title_of(self, terms: Any) -> str:
        """What was rolled, in a word or two."""

    def summary(self, outcome: Any) -> str:
        """The arithmetic in a few words, for storytellers."""

    def shown_to(self, side: Side, outcome: Any, rules: Any) -> Any:
        """The outcome, less whatever would give the opponent's figures away."""

    def as_seen(self, roll: Rolled, seen: Any) -> Any | None:
        """The outcome of a roll that is sent again after a restore, given the last one seen."""

    def draws_in(self, outcome: Any, rules: Any, further: bool) -> list[tuple[str, int]]:
        """The method and value of each draw, for the night's tally.

        A `further` roll is one of an attempt on several targets, and not the first.
        """

    def columns(self, terms: Any, outcome: Any | None) -> dict[str, str | int | None]:
        """A roll's arithmetic as spreadsheet cells."""

    def on_every_sheet(self, rules: Any) -> Section:
        """What a player needs beside a paper sheet to roll with no phone."""

    def for_character(self, rules: Any, sheet: Sheet) -> list[Section]:
        """What the rules give this character, to print below their figures."""

    def rules_card(self, rules: Any) -> list[Section]: ...
