"""Draws a badge. It shows just what a stranger may know: the game, public name and codes."""

from dataclasses import replace

from fieldapp.play.events.records import CharacterRecord
from fieldapp.printing import ornament
from fieldapp.printing.lettering import fill, shortened
from fieldapp.printing.pen import MM, Pen, Point, Style

# The size of a bank card, which badge holders are made for.
WIDTH, HEIGHT = 86 * MM, 54 * MM
ADVICE = "Badges. Print at 100%, and cut along the marks."
GAME = replace(ornament.CAPTION, spacing=0.3)


def link(origin: str, character: CharacterRecord) -> str:
    return f"{origin}/b/{character.badge}"


def draw(pen: Pen, place: Point, game: str, character: CharacterRecord, origin: str) -> None:
    x, y = place
    ornament.frame(pen, x + 2 * MM, y + 2 * MM, WIDTH - 4 * MM, HEIGHT - 4 * MM)
    left, width = x + 5.5 * MM, 39 * MM
    name = character.sheet.public_name
    fill(pen, name, Style(21, "bold"), (left, y + 6 * MM, width, 31 * MM), 0.5)
    ornament.divider(pen, left + width / 2, y + 39 * MM, 30 * MM)
    caption = shortened(pen, game, GAME, 1.8 * width)
    fill(pen, caption, GAME, (left, y + 41 * MM, width, 7.5 * MM), 0.5)
    ornament.badge_code(
        pen, x + 48 * MM, y + 7.5 * MM, 31 * MM, link(origin, character), character.code
    )
