"""Working out again what a phone settled alone."""

from fieldapp.systems.rule_of_covenant import steps
from fieldapp.systems.rule_of_covenant.audit import agree, summary
from fieldapp.systems.rule_of_covenant.challenge import Outcome, Part
from fieldapp.systems.table import Participant, Rolled, Table


def what_stands(
    table: Table,
    roll: Rolled,
    actor: Participant[Part],
    target: Participant[Part] | None,
    teller: str,
    seen: Outcome,
) -> Outcome:
    """The outcome to record. What the players saw stands, with a doubt if the server differs."""

    def latest(side: Participant[Part]) -> Participant[Part]:
        return steps.as_now(table, side.character, side.part)

    worked_out = steps.judge(table, roll, actor, target)
    if not agree(seen, worked_out):
        doubt_verdict(table, roll, teller, seen, worked_out)
        return seen
    now = latest(actor), target and latest(target)
    if now == (actor, target):
        return worked_out
    as_of_now = steps.judge(table, roll, *now)
    if not agree(seen, as_of_now):
        text = f"{table.name(teller)} rolled {summary(seen)} from an earlier sheet."
        table.doubt(f"{text} The latest gives {summary(as_of_now)}.", teller, roll.id)
    return worked_out


def doubt_verdict(table: Table, roll: Rolled, teller: str, seen: Outcome, ours: Outcome) -> None:
    text = f"{table.name(teller)}'s phone showed {summary(seen)}. The server gets {summary(ours)}."
    table.doubt(text, teller, roll.id)
