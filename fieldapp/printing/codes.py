"""QR codes."""

import io
from itertools import groupby

import qrcode
from qrcode.image.svg import SvgPathFillImage


def as_svg(text: str) -> str:
    image = qrcode.make(text, image_factory=SvgPathFillImage, border=3)
    return image.to_string(encoding="unicode")


def as_bars(text: str) -> tuple[int, list[tuple[int, int, int]]]:
    """Returns the code's width in modules, and the column, row and length of each dark run."""
    code = qrcode.QRCode(border=0, error_correction=qrcode.ERROR_CORRECT_M)
    code.add_data(text)
    rows, bars = code.get_matrix(), []
    for row, modules in enumerate(rows):
        column = 0
        for dark, run in groupby(modules):
            length = len(list(run))
            if dark:
                bars.append((column, row, length))
            column += length
    return len(rows), bars


def for_a_terminal(text: str) -> str:
    """The code in block characters, black on white, since few cameras read light on dark."""
    code = qrcode.QRCode(border=2, error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(text)
    drawn = io.StringIO()
    code.print_ascii(drawn)
    return "\n".join(f"  \x1b[30;107m{line}\x1b[0m" for line in drawn.getvalue().splitlines())
