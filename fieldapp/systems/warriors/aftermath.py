"""What a roll costs and brings.

All of it is worked out from the moves, and only the difference that a new move makes is applied.
So a move that comes twice costs nothing more, and an invoke that is retracted is refunded.
"""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from fieldapp.systems.consequences import Due, When
from fieldapp.systems.warriors.character import TAKEN_OUT
from fieldapp.systems.warriors.effort import STYLE
from fieldapp.systems.warriors.moves import WarriorsAbsorb
from fieldapp.systems.warriors.scene import WarriorsAspect
from fieldapp.systems.warriors.standing import Standing
from fieldapp.values import Value

What = Literal["grace", "stress", "condition", "out", "owed", "spent"]


class WarriorsMark(Value):
    """`to` is a character, or for a free invoke that is `spent` the aspect."""

    kind: Literal["mark"] = "mark"
    scene: str
    what: What
    to: str
    by: int
    name: str


class WarriorsGain(Value):
    """An aspect or a boost, or further free invokes of an aspect that is `known`."""

    kind: Literal["gain"] = "gain"
    scene: str
    aspect: WarriorsAspect
    known: bool = False


Change: TypeAlias = WarriorsMark | WarriorsGain


@dataclass(frozen=True)
class Hit:
    on: str | None
    shifts: int


def succeeds(now: Standing) -> bool:
    tie_will_do = now.terms.action in ("overcome", "defend") or now.terms.known
    return now.shifts > 0 or (now.shifts == 0 and tie_will_do)


def overturned(now: Standing) -> Standing:
    """The result that a ruling gives in its place: the narrowest success or failure."""
    return replace(now, effort=now.target + (-1 if succeeds(now) else 1))


def forms_of(now: Standing) -> list[str]:
    """How it failed."""
    return _chosen_forms(now) if now.shifts < 0 else []


def _chosen_forms(now: Standing) -> list[str]:
    """The first choice stands, until a storyteller corrects it."""
    return list(next((move.forms for move in now.moves if move.kind == "failure"), []))


def is_spared(now: Standing, character: str | None) -> bool:
    """Whether theirs is a failure that has been corrected, and is no hit."""
    return character == now.terms.actor and bool(now.corrected) and "hit" not in _chosen_forms(now)


def traded(now: Standing) -> bool:
    stylish = now.terms.action == "attack" and now.shifts >= STYLE
    retracted = {move.invoke for move in now.moves if move.kind == "retract"}
    return stylish and any(move.kind == "trade" and move.id not in retracted for move in now.moves)


def hit_of(now: Standing) -> Hit | None:
    """Whoever defends takes the hit, even when it was meant for someone else."""
    if now.terms.action == "attack" and now.shifts > 0:
        return Hit(now.defender, now.shifts - traded(now))
    return Hit(now.terms.actor, -now.shifts) if "hit" in forms_of(now) else None


def gains(roll: str, now: Standing) -> list[WarriorsAspect]:
    """What a final result puts on the scene."""
    terms, shifts, found = now.terms, now.shifts, []
    if not now.final:
        return []

    def gain(mark: str, name: str, holder: str | None, **more: object) -> None:
        against = now.defender if holder == terms.actor else terms.actor
        fields = {"id": roll[:7] + mark, "name": name, "holder": holder, "against": against}
        found.append(WarriorsAspect.model_validate(fields | more))

    def aspect(holder: str | None, free: int) -> None:
        gain("a", terms.aim or "", holder, owner=terms.target, free=free)

    def boost(holder: str | None) -> None:
        gain("b", terms.aim if terms.aim and shifts == 0 else "Boost", holder, free=1, boost=True)

    if terms.action == "create-advantage":
        if shifts > 0 or (shifts == 0 and terms.known):
            aspect(terms.actor, 2 if shifts >= STYLE else 1)
        elif shifts == 0:
            boost(terms.actor)
        elif "cost" in forms_of(now):
            aspect(now.defender, 1 if now.defender else 0)
    elif (shifts == 0 or traded(now)) if terms.action == "attack" else shifts >= STYLE:
        boost(terms.actor)
    if shifts <= -STYLE and "opposition" in now.rolls:
        boost(now.defender)
    return found


def absorbs(now: Standing) -> list[WarriorsAbsorb]:
    """The first by each side. Both can have one, since an overturn moves the hit."""
    first: dict[bool, WarriorsAbsorb] = {}
    for move in now.moves:
        if move.kind == "absorb" and not is_spared(now, move.by):
            first.setdefault(move.by == now.terms.actor, move)
    return list(first.values())


def verdict_for(now: Standing, absorb: WarriorsAbsorb) -> When:
    """The actor absorbs a failure, and the other side a success."""
    mismatched = now.final and (absorb.by == now.terms.actor) == succeeds(now)
    return "overturned" if mismatched else "rolled"


def dues(roll: str, now: Standing) -> dict[str, Due]:
    """A move that is known only from a scan touches no sheet, until its own phone sends it."""
    found: list[Due] = []
    scene = now.terms.scene

    def mark(id: str, when: When, what: What, to: str | None, by: int, name: str = "") -> None:
        if to and by:
            change = WarriorsMark(scene=scene, what=what, to=to, by=by, name=name)
            found.append(Due(f"{id}:{what}", when, change))

    for dice in now.rolls.values():
        if dice.via != "scanned":
            mark(dice.id, "either", "grace", dice.by, -sum(stunt.cost for stunt in dice.stunts))
    for invoke in now.invokes:
        mark(invoke.id, "either", "spent", invoke.source, 1, invoke.aspect)
        if not invoke.source and invoke.via != "scanned":
            mark(invoke.id, "either", "grace", invoke.by, -1, invoke.aspect)
            foe = now.defender if invoke.side == "actor" else now.terms.actor
            if invoke.owner == foe and invoke.by != foe:
                mark(invoke.id, "either", "owed", foe, 1, invoke.aspect)
    for taken in absorbs(now):
        if taken.via != "scanned":
            mark(taken.id, verdict_for(now, taken), "stress", taken.by, -taken.stress)
            for place, name in enumerate(taken.conditions):
                mark(f"{taken.id}:{place}", verdict_for(now, taken), "condition", taken.by, 1, name)
            mark(taken.id, verdict_for(now, taken), "out", taken.by, int(taken.out), TAKEN_OUT)
    results: dict[When, Standing] = {"rolled": now, "overturned": overturned(now)}
    for when, result in results.items():
        for aspect in gains(roll, result):
            id = f"{when}:{'boost' if aspect.boost else 'aspect'}"
            known = now.terms.known and not aspect.boost
            found.append(Due(id, when, WarriorsGain(scene=scene, aspect=aspect, known=known)))
    return {} if now.abandoned else {due.id: due for due in found}


def difference(roll: str, before: Standing, after: Standing) -> tuple[list[Due], list[Due]]:
    """What new moves make due, and what they withdraw."""
    was, now = dues(roll, before), dues(roll, after)
    return [now[id] for id in now if id not in was], [was[id] for id in was if id not in now]
