"""The look that badges, slips, sheets and the rules card share."""

from fieldapp.printing.pen import GOLD, MM, MUTED, WINE, Pen, Style

CAPTION = Style(7.5, "bold", WINE, spacing=0.9)
SMALL = Style(7.5, colour=MUTED)
BODY = Style(10)
STRONG = Style(10, "bold")


def frame(pen: Pen, left: float, top: float, width: float, height: float) -> None:
    """Draws a double border, whose outer line has notched corners."""
    right, bottom, notch, gap = left + width, top + height, 1.6 * MM, 0.8 * MM
    outline = []
    for x, y, across, down in (
        (left, top, notch, notch),
        (right, top, -notch, notch),
        (right, bottom, -notch, -notch),
        (left, bottom, notch, -notch),
    ):
        corner = [(x, y + down), (x + across, y + down), (x + across, y)]
        outline += corner if across * down > 0 else corner[::-1]
    pen.box(left + gap, top + gap, width - 2 * gap, height - 2 * gap, stroke=GOLD)
    pen.shape(outline, WINE, None, 0.9)


def diamond(pen: Pen, x: float, y: float, radius: float = 2.4) -> None:
    pen.shape([(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)], None, WINE, 0)


def divider(pen: Pen, middle: float, y: float, width: float) -> None:
    for side in (-1, 1):
        pen.line((middle + side * 6, y), (middle + side * width / 2, y), GOLD)
    diamond(pen, middle, y)


def badge_code(pen: Pen, left: float, top: float, side: float, link: str, code: str) -> None:
    """The QR code, and under it the short code to say aloud."""
    pen.code(left, top, side, link)
    size = side / 6.2
    # Spaced any wider, a search of the PDF would not find it as one word.
    style = Style(size, "bold", spacing=size / 12)
    pen.text(left + side / 2, top + side + size * 1.4, code, style, 0.5)
