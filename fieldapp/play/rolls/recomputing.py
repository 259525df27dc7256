"""Working out again what a phone settled alone."""

from fieldapp.play.characters import characters
from fieldapp.play.characters.characters import sheet_of
from fieldapp.play.events.entry import Doubt, Entry
from fieldapp.play.events.whole_roll import Side, WholeRoll
from fieldapp.play.rolls import rolls
from fieldapp.store.models import Character
from fieldapp.systems import Outcome, sealed


def what_stands(
    entry: Entry,
    roll: WholeRoll,
    actor: Side,
    target: Side | None,
    teller: Character,
    seen: Outcome,
) -> Outcome:
    """What the players saw stands until a ruling, even where the server disagrees."""
    game, system = entry.game, sealed(entry.game.system)

    def latest(side: Side) -> Side:
        return rolls.side_now(game, characters.by_id(game, side.character), side.part)

    worked_out = rolls.judge(game, roll, actor, target)
    if not system.agree(seen, worked_out):
        doubt_verdict(entry, roll, teller, seen, worked_out)
        return seen
    now = latest(actor), target and latest(target)
    if now == (actor, target):
        return worked_out
    as_of_now = rolls.judge(game, roll, *now)
    if not system.agree(seen, as_of_now):
        text = f"{sheet_of(teller).name} rolled {system.summary(seen)} from an earlier sheet."
        text += f" The latest gives {system.summary(as_of_now)}."
        entry.doubts.append(Doubt(text, teller.id, roll.id))
    return worked_out


def doubt_verdict(
    entry: Entry, roll: WholeRoll, teller: Character, seen: Outcome, ours: Outcome
) -> None:
    system = sealed(entry.game.system)
    text = f"{sheet_of(teller).name}'s phone showed {system.summary(seen)}."
    text += f" The server gets {system.summary(ours)}."
    entry.doubts.append(Doubt(text, teller.id, roll.id))
