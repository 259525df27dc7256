"""Combines two people's changes to one text, each made without seeing the other's."""

from collections import Counter
from dataclasses import dataclass

# A line, and how many like it come before it.
_Line = tuple[str, int]


@dataclass(frozen=True)
class Merged:
    """With `clashed`, both changed one line, and someone should read the result."""

    text: str
    clashed: bool = False


def merged_text(was: str, mine: str, theirs: str) -> Merged:
    """Keeps every line that either added, and drops every line that either removed.

    A line that both rewrote is therefore kept in both wordings, theirs first.
    """
    if theirs in (was, mine):
        return Merged(mine)
    old, own, other = (dict.fromkeys(_lines(text)) for text in (was, mine, theirs))
    # Each line that only I wrote goes before the next line that we both have, or at the end.
    before: dict[_Line, list[_Line]] = {}
    added: list[_Line] = []
    for line in own:
        if line in other:
            before[line], added = added, []
        elif line not in old:
            added.append(line)
    kept = [line for line in other if line in own or line not in old]
    lines = [one for line in kept for one in (*before.get(line, ()), line)] + added
    both_changed = any(line[0] and line not in own and line not in other for line in old)
    differ = any((line in own) != (line in other) for line in own | other if line not in old)
    return Merged("\n".join(text for text, _ in lines).strip(), both_changed and differ)


def _lines(text: str) -> list[_Line]:
    seen: Counter[str] = Counter()
    lines = []
    for line in text.split("\n") if text else ():
        lines.append((line, seen[line]))
        seen[line] += 1
    return lines
