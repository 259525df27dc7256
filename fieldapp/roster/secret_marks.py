"""`[ST]...[/ST]`, which marks text as the storytellers' alone.

The marks are Grapevine's. They are honoured in every format, and other formats' ways of marking a
passage are rewritten as them.
"""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fieldapp.values import tidy_text

_MARK = re.compile(r"\[\s*+(/?)\s*+ST\s*+\]", re.IGNORECASE)


class Parted(NamedTuple):
    visible: str
    secret: str
    is_paired: bool


def part(text: str) -> Parted:
    """Splits text into what the player sees and what is secret.

    A mark without its pair hides everything on its open side, since a leak cannot be undone.
    """
    first, *rest = _MARK.split(text)
    pieces = [first, *rest[1::2]]
    depths = [0]
    for slash in rest[::2]:
        depths.append(depths[-1] + (-1 if slash else 1))
    # A stray closing mark puts what came before it one level deeper than what follows.
    outside = min(depths)
    visible = [piece for piece, depth in zip(pieces, depths, strict=True) if depth == outside]
    secret = [piece for piece, depth in zip(pieces, depths, strict=True) if depth > outside]
    return Parted(
        tidy_text("".join(visible)),
        "\n".join(filter(None, map(tidy_text, secret))),
        is_paired=outside == depths[-1] == 0,
    )


def use_usual_marks(root: Element) -> None:
    """Rewrites the marks that a game file has chosen for secrets as [ST] and [/ST]."""
    start, end = (root.get(key, "").strip() for key in ("stcommentstart", "stcommentend"))
    if not (start and end):
        return
    # One pattern for both, the longer first, since either mark may contain the other.
    marks = sorted([(end, "end"), (start, "start")], key=lambda mark: len(mark[0]), reverse=True)
    chosen = re.compile("|".join(f"(?P<{side}>{re.escape(mark)})" for mark, side in marks), re.I)

    def rewritten(text: str | None) -> str:
        is_open = False

        def usual(mark: re.Match[str]) -> str:
            nonlocal is_open
            is_open = not is_open if start.lower() == end.lower() else mark.lastgroup == "start"
            return "[ST]" if is_open else "[/ST]"

        return chosen.sub(usual, text or "")

    for element in root.iter():
        element.attrib = {key: rewritten(value) for key, value in element.items()}
        element.text, element.tail = rewritten(element.text), rewritten(element.tail)


def still_open(already_open: int, text: str) -> int:
    """How many marks are waiting to be closed once `text` has been passed."""
    for slash in _MARK.findall(text):
        already_open = max(already_open + (-1 if slash else 1), 0)
    return already_open


def marked(text: str) -> str:
    return f"[ST]{unmarked(text)}[/ST]"


def unmarked(text: str) -> str:
    return _MARK.sub("", text)
