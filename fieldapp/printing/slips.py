"""Draws an invite slip. It must not look like a badge, since whoever scans it gets the sheet."""

from fieldapp.play.events.records import CharacterRecord
from fieldapp.printing.lettering import fill, shortened
from fieldapp.printing.ornament import CAPTION, SMALL
from fieldapp.printing.pen import MM, RULE, WINE, Pen, Point, Style

WIDTH, HEIGHT = 176 * MM, 48 * MM
ADVICE = "Invite slips. Keep them apart from the badges, and hand each to its player alone."
HOW = (
    "Scan the code with your phone's camera, and tap Join. It works once, and whoever uses it "
    "gets your sheet: do not wear it or show it."
)


def draw(pen: Pen, place: Point, game: str, character: CharacterRecord, link: str) -> None:
    x, y = place
    sheet = character.sheet
    pen.box(x + 2 * MM, y + 2 * MM, WIDTH - 4 * MM, HEIGHT - 4 * MM, stroke=RULE)
    pen.box(x + 2 * MM, y + 2 * MM, 1.5 * MM, HEIGHT - 4 * MM, fill=WINE)
    left, width = x + 9 * MM, 120 * MM
    pen.text(left, y + 9 * MM, "PRIVATE INVITE", CAPTION)
    pen.text(left + width, y + 9 * MM, shortened(pen, game, SMALL, 85 * MM), SMALL, 1)
    fill(pen, sheet.public_name, Style(19, "bold"), (left, y + 10.5 * MM, width, 11 * MM))
    whose = f"For {sheet.player} · " if sheet.player else ""
    fill(pen, f"{whose}Badge {character.code}", Style(10), (left, y + 21.5 * MM, width, 6 * MM))
    fill(pen, HOW, Style(8.5), (left, y + 28.5 * MM, width, 9.5 * MM))
    fill(pen, link, SMALL, (left, y + 38.5 * MM, width, 5.5 * MM))
    pen.code(x + 135 * MM, y + 7 * MM, 34 * MM, link)
