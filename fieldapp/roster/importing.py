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
from fieldapp.roster import remembering
from fieldapp.roster.choices import Layout
from fieldapp.roster.moving import Moves
from fieldapp.roster.outcome import brief, listed
from fieldapp.store.models import Character
from fieldapp.systems.sheet import SINGLE_VALUES, Sheet
from fieldapp.systems.sheet_edits import SheetEdit, edited
from fieldapp.values import name_key

Fate = Literal["added", "updated", "unchanged", "retired"]
Progress = Callable[[int, int], None]

COUNTED: tuple[Fate, ...] = ("added", "updated", "unchanged")


@dataclass(frozen=True)
class Step:
    """What importing does with one sheet of the file, or with a stored one that it must mend."""

    sheet: Sheet
    fate: Fate
    action: CharacterAdded | SheetEdited | None = None
    changes: Sequence[Change] = ()
    keeps_pools: bool = False
    is_in_file: bool = True

    @property
    def key(self) -> tuple[bool, str]:
        """Tells steps apart. Only the file's names are sure to differ."""
        own = self.action.character if self.action and not self.is_in_file else self.sheet.name
        return self.is_in_file, own


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    layout: Layout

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
        if others := [step.sheet.name for step in self.steps if not step.is_in_file]:
            warnings.append(
                "What is now secret was moved to Secrets on these sheets too, though the file "
                f"does not update them: {listed(others)}."
            )
        for column in self.layout.columns:
            if column.meaning == "secrets" and column.usual in ("notes", "player", "alias"):
                warnings.append(
                    f"The column '{brief(column.heading)}' now goes to Secrets, and not to "
                    f"{column.usual.title()}. Check any characters who are not in this file."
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


def plan(member: Member, sheets: Sequence[Sheet], layout: Layout | None = None) -> Plan:
    """What `import_sheets` would do now. It stores nothing."""
    check_staff(member)
    layout = layout or Layout()
    return Plan(list(_steps(sheets, bulk_import.cast(member.game), Moves(layout))), layout)


def import_sheets(
    member: Member,
    sheets: Sequence[Sheet],
    progress: Progress = lambda done, total: None,
    layout: Layout | None = None,
) -> Plan:
    """Adds new names and updates known ones, in one transaction.

    A known character keeps their badge, their pools' amounts and whatever the file lacks. With the
    file's `layout`, what has a new place leaves its old one, and the game remembers the choices.
    """
    check_staff(member)
    layout = layout or Layout()
    batch, moves = bulk_import.Batch(member), Moves(layout)
    steps = {}
    for done, step in enumerate(_steps(sheets, batch.cast.values(), moves, batch.id_for), 1):
        if step.action:
            batch.stage(step.action)
        steps[step.key] = step
        if step.is_in_file:
            progress(done, len(sheets))
    with games.changing(member.game) as game:
        overtaken = batch.store(game)
        # The few that play has changed since they were staged are worked out afresh.
        late = [s for s in steps.values() if s.action and s.action.character in overtaken]
        cast = bulk_import.cast_among(game, overtaken, [step.sheet.name for step in late])
        again = list(_steps([step.sheet for step in late if step.is_in_file], cast, moves))
        log.perform(game, member, [step.action for step in again if step.action])
        held_events.retry(game, [step.action.character for step in steps.values() if step.action])
        remembering.remember(game, layout.chosen)
    return Plan(list((steps | {step.key: step for step in again}).values()), layout)


def _steps(
    sheets: Sequence[Sheet],
    cast: Iterable[Character],
    moves: Moves,
    id_for: Callable[[str], str] = lambda name: new_id(),
) -> Iterator[Step]:
    approved = {one.id: one for one in cast if one.standing in ("active", "retired")}
    active = {one.name_key: one for one in approved.values() if one.standing == "active"}
    retired = {one.name_key for one in approved.values() if one.standing == "retired"}
    for sheet in sheets:
        if known := active.get(name_key(sheet.name)):
            yield _update(approved.pop(known.id), sheet, moves)
        elif name_key(sheet.name) in retired:
            # An old file must not add a retired character again as a new one.
            yield Step(sheet, "retired")
        else:
            yield Step(sheet, "added", CharacterAdded(character=id_for(sheet.name), sheet=sheet))
    if moves.reach_other_sheets:
        for other in approved.values():
            if (step := _update(other, None, moves)).action:
                yield step


def _update(known: Character, sheet: Sheet | None, moves: Moves) -> Step:
    before = sheet_of(known)
    edit = moves.added_to(_as_edit(sheet) if sheet else SheetEdit(), before, sheet)
    try:
        after = edited(before, edit)
    except ValueError:
        raise Refusal(
            "too-large",
            f"{brief((sheet or before).name)} would have more traits, pools or fields than a "
            "sheet holds. Leave out the columns that the game does not need.",
        ) from None
    keeps_pools = any(pool not in after.pools for pool in edit.pools)
    if after == before:
        return Step(sheet or before, "unchanged", keeps_pools=keeps_pools)
    action, changes = SheetEdited(character=known.id, edit=edit), history.differences(before, after)
    return Step(sheet or before, "updated", action, changes, keeps_pools, sheet is not None)


def _as_edit(sheet: Sheet) -> SheetEdit:
    given = sheet.model_dump(include=sheet.model_fields_set & set(SINGLE_VALUES))
    return SheetEdit(
        **{key: value for key, value in given.items() if value != ""},
        traits=sheet.traits,
        pools=sheet.pools,
        fields=sheet.fields,
    )
