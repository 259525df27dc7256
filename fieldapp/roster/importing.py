"""Brings sheets from a file into a game, all or none."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from fieldapp.play.characters import bulk_import, history
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.actions import CharacterAdded, SheetEdited
from fieldapp.play.events.ids import new_id
from fieldapp.play.events.records import Change
from fieldapp.play.events.roles import Member, check_staff
from fieldapp.play.games import games
from fieldapp.play.sync import held_events, log
from fieldapp.refusal import Refusal
from fieldapp.roster.outcome import brief, listed
from fieldapp.store.models import Character
from fieldapp.systems.sheet import SINGLE_VALUES, Sheet, SheetEdit, edited
from fieldapp.values import name_key

Fate = Literal["added", "updated", "unchanged", "retired"]
Progress = Callable[[int, int], None]

COUNTED: tuple[Fate, ...] = ("added", "updated", "unchanged")


@dataclass(frozen=True)
class Step:
    """What importing does with one sheet of the file."""

    sheet: Sheet
    fate: Fate
    action: CharacterAdded | SheetEdited | None = None
    changes: Sequence[Change] = ()
    keeps_pools: bool = False


@dataclass(frozen=True)
class Plan:
    steps: list[Step]

    def of(self, fate: Fate) -> list[Step]:
        return [step for step in self.steps if step.fate == fate]

    @property
    def warnings(self) -> list[str]:
        warnings = []
        if retired := [step.sheet.name for step in self.of("retired")]:
            warnings.append(
                f"These characters are retired, and were left as they are: {listed(retired)}. "
                "To update one, bring them back first."
            )
        if spent := [step.sheet.name for step in self.steps if step.keeps_pools]:
            warnings.append(
                "Pools keep the amounts that they have in the game, not the file's: "
                f"{listed(spent)}."
            )
        return warnings

    @property
    def counts(self) -> dict[str, int]:
        return {fate: len(self.of(fate)) for fate in COUNTED}

    def __str__(self) -> str:
        return ", ".join(f"{count} {fate}" for fate, count in self.counts.items()) + "."


def plan(member: Member, sheets: Sequence[Sheet]) -> Plan:
    """What `import_sheets` would do now. It stores nothing."""
    check_staff(member)
    return Plan(list(_steps(sheets, bulk_import.cast(member.game))))


def import_sheets(
    member: Member, sheets: Sequence[Sheet], progress: Progress = lambda done, total: None
) -> Plan:
    """Adds new names and updates known ones, in one transaction.

    A known character keeps their badge, their pools' amounts and whatever the file lacks.
    """
    check_staff(member)
    batch = bulk_import.Batch(member)
    steps = {}
    for done, step in enumerate(_steps(sheets, batch.cast.values(), batch.id_for), 1):
        if step.action:
            batch.stage(step.action)
        steps[step.sheet.name] = step
        progress(done, len(sheets))
    with games.changing(member.game) as game:
        overtaken = batch.store(game)
        # The few that play has changed since they were staged are worked out afresh.
        late = [s.sheet for s in steps.values() if s.action and s.action.character in overtaken]
        again = list(_steps(late, bulk_import.called(game, [sheet.name for sheet in late])))
        log.perform(game, member, [step.action for step in again if step.action])
        held_events.retry(game, [step.action.character for step in steps.values() if step.action])
    return Plan(list((steps | {step.sheet.name: step for step in again}).values()))


def _steps(
    sheets: Sequence[Sheet],
    cast: Iterable[Character],
    id_for: Callable[[str], str] = lambda name: new_id(),
) -> Iterator[Step]:
    active, retired = {}, set()
    for character in cast:
        if character.standing == "active":
            active[character.name_key] = character
        elif character.standing == "retired":
            retired.add(character.name_key)
    for sheet in sheets:
        if known := active.get(name_key(sheet.name)):
            yield _update(known, sheet)
        elif name_key(sheet.name) in retired:
            # An old file must not add a retired character again as a new one.
            yield Step(sheet, "retired")
        else:
            yield Step(sheet, "added", CharacterAdded(character=id_for(sheet.name), sheet=sheet))


def _update(known: Character, sheet: Sheet) -> Step:
    before, edit = sheet_of(known), _as_edit(sheet)
    try:
        after = edited(before, edit)
    except ValueError:
        raise Refusal(
            "too-large",
            f"{brief(sheet.name)} would have more traits, pools or fields than a sheet holds. "
            "Leave out the columns that the game does not need.",
        ) from None
    keeps_pools = any(pool not in after.pools for pool in sheet.pools)
    if after == before:
        return Step(sheet, "unchanged", keeps_pools=keeps_pools)
    action = SheetEdited(character=known.id, edit=edit)
    return Step(sheet, "updated", action, history.differences(before, after), keeps_pools)


def _as_edit(sheet: Sheet) -> SheetEdit:
    given = sheet.model_dump(include=sheet.model_fields_set & set(SINGLE_VALUES))
    return SheetEdit(
        **{key: value for key, value in given.items() if value != ""},
        traits=sheet.traits,
        pools=sheet.pools,
        fields=sheet.fields,
    )
