"""Holding a move against the rules and the server's own sheets."""

from collections.abc import Iterator

from fieldapp.refusal import Refusal
from fieldapp.systems.sheet import applying, rating
from fieldapp.systems.table import Table
from fieldapp.systems.warriors import sheets
from fieldapp.systems.warriors.actions import WarriorsPlayed
from fieldapp.systems.warriors.aftermath import hit_of
from fieldapp.systems.warriors.character import aspects_of, stunts_of
from fieldapp.systems.warriors.effort import clash
from fieldapp.systems.warriors.moves import (
    Move,
    WarriorsAbsorb,
    WarriorsExchange,
    WarriorsInvoke,
    WarriorsRoll,
    people_in,
)
from fieldapp.systems.warriors.standing import CHANGES, Standing

# The start of the name that a phone gives to an aspect which it cannot read off a sheet.
SAID_ALOUD = "Said aloud"


def check_allowed(exchange: WarriorsExchange, move: Move) -> None:
    """Refuses a move that is not its maker's to make."""
    terms, people = exchange.terms, people_in(exchange)
    invokers = {one.id: one.by for one in exchange.moves if one.kind == "invoke"}
    if move.by is None:
        allowed = move.kind not in ("roll", "relent", "absorb")
    elif move.kind == "roll":
        allowed = move.by == terms.actor or (bool(terms.target) and move.by in people)
    elif move.kind == "relent":
        allowed = move.by == terms.target
    elif move.kind in ("trade", "abandon", "failure"):
        allowed = move.by == terms.actor
    elif move.kind == "retract":
        allowed = move.invoke in invokers and invokers[move.invoke] == move.by
    elif move.kind == "allow":
        allowed = move.by in people and invokers.get(move.invoke) != move.by
    else:
        allowed = move.kind != "close" and move.by in people
    if not allowed:
        raise Refusal("forbidden", f"That move ({move.kind}) is someone else's to make.")


def check_invoke(
    table: Table, action: WarriorsPlayed, now: Standing, invoke: WarriorsInvoke
) -> None:
    """Refuses what its maker must have known to be illegal.

    They may have scanned a storyteller's decline that the storyteller's phone has yet to send.
    """
    declined = {move.invoke for move in action.moves if move.kind == "retract" and not move.by}
    others = [one for one in _beside(now, invoke) if one.id not in declined]
    own = [one for one in others if invoke.by and one.by == invoke.by]
    reason = clash(own, invoke, table.rules(action.rules).paid_and_free)
    if invoke.effect == "reroll" and invoke.side == "opposition" and not now.terms.target:
        reason = "A difficulty has no dice to reroll."
    if reason:
        raise Refusal("conflict", f"{invoke.aspect}: {reason}")


def doubts(table: Table, action: WarriorsPlayed, now: Standing, move: Move) -> Iterator[str]:
    """Each follows the name of the move's maker."""
    if move.kind in CHANGES and move not in now.moves:
        yield f"made a move ({move.kind}) that another had overtaken. It changes nothing."
    elif move.kind == "roll":
        yield from _of_roll(table, action, move)
    elif move.kind == "invoke":
        if reason := clash(_beside(now, move), move, table.rules(action.rules).paid_and_free):
            yield f"invoked '{move.aspect}' after another on their side, and it stands. {reason}"
        scene = table.piece(f"scene:{now.terms.scene}")
        aspects = scene.aspects if scene else []
        foes = [now.defender, now.terms.target] if move.side == "actor" else [now.terms.actor]
        if any(one.id == move.source and one.holder and one.holder in foes for one in aspects):
            yield f"used a free invoke of '{move.aspect}' against the one who holds it."
        known = [aspect.name for aspect in aspects]
        claimed = move.by and move.owner == move.by and not move.aspect.startswith(SAID_ALOUD)
        if claimed and move.aspect not in known + aspects_of(table.sheet(move.by or "")):
            yield f"invoked '{move.aspect}', which is not on their sheet."
    elif move.kind == "absorb":
        if move is not next(one for one in now.moves if one.kind == "absorb"):
            yield "absorbed a hit that had been absorbed already. The first stands."
        elif now.final:
            yield from of_absorbing(table, now, move)


def of_absorbing(table: Table, now: Standing, move: WarriorsAbsorb) -> Iterator[str]:
    """Against a final result. A storyteller's word that a failure is a hit may be yet to come."""
    hit, taken = hit_of(now), sheets.absorbed_by(table, move.stress, move.conditions)
    if not hit:
        if now.shifts >= 0 or move.by != now.terms.actor:
            yield "absorbed a hit, and the result has none."
    elif hit.on != move.by:
        yield "absorbed someone else's hit."
    elif taken < hit.shifts and not move.out:
        yield f"absorbed {taken} of a hit of {hit.shifts}."
    elif move.stress > hit.shifts:
        yield f"took {move.stress} Stress for a hit of {hit.shifts}."


def _of_roll(table: Table, action: WarriorsPlayed, roll: WarriorsRoll) -> Iterator[str]:
    character = roll.by or ""
    sheet = table.sheet(character)
    digest = action.sheet if character == action.character else None
    traits = table.traits(character, digest) if digest else sheet.traits
    # A rating that was entered by hand comes with no name, and may be any of theirs.
    unnamed = [0, *(trait.rating for trait in traits)] if roll.via == "hand" else [0]
    if roll.rating not in ([rating(traits, roll.trait)] if roll.trait else unnamed):
        yield f"rolled {roll.trait or 'a skill'} at {roll.rating:+}, which is not on their sheet."
    effects = sum(effect.by for effect in applying(table.effects(character), [roll.trait or ""]))
    if roll.effects != effects:
        yield f"rolled with effects of {roll.effects:+}, and now has {effects:+}."
    left = stunts_of(sheet)
    for stunt in roll.stunts:
        if stunt in left:
            left.remove(stunt)
        else:
            yield f"used the stunt '{stunt.name}' ({stunt.bonus:+}), which is not on their sheet."


def _beside(now: Standing, invoke: WarriorsInvoke) -> list[WarriorsInvoke]:
    """Those that stand together with it. One that has since been retracted stands with none."""
    standing = now.invokes if invoke in now.invokes else []
    return [one for one in standing if one.side == invoke.side and one.id != invoke.id]
