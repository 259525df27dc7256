"""The fonts that go into a PDF, and which letters they can set."""

import io
import re
import unicodedata
from functools import cache
from typing import Literal

import pymupdf_fonts  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

Face = Literal["regular", "bold", "signs"]

# Noto Sans has Latin, Greek and Cyrillic. Cascadia Mono adds the dots and arrows on sheets.
PACKAGED: dict[Face, str] = {"regular": "notos", "bold": "notosbo", "signs": "cascadia"}
SIGNS = range(0x2190, 0x2800)
GAP = "[?]"


@cache
def file_of(face: Face) -> bytes:
    return bytes(pymupdf_fonts.myfont(PACKAGED[face]))


@cache
def widths(face: Face) -> dict[str, float]:
    """Registers the face with reportlab, and returns the width in ems of each of its letters."""
    font = TTFont(face, io.BytesIO(file_of(face)))
    pdfmetrics.registerFont(font)
    codes = (code for code, glyph in font.face.charToGlyph.items() if glyph)
    return {
        chr(code): font.face.charWidths[code] / 1000
        for code in codes
        if face != "signs" or code in SIGNS
    }


def face_for(letter: str, face: Face) -> Face | None:
    if letter in widths(face):
        return face
    return "signs" if letter in widths("signs") else None


def ems(text: str, face: Face) -> float:
    known = widths(face)
    return sum(known[letter] if letter in known else _widest_likely(letter) for letter in text)


def with_gaps(text: str) -> str | None:
    """Replaces each run of letters that the fonts lack with a mark. None if they lack none."""
    if all(face_for(letter, "regular") for letter in set(text) - {"\n"}):
        return None
    marked = (letter if letter == "\n" or face_for(letter, "regular") else "\0" for letter in text)
    return re.sub("\0+", GAP, "".join(marked))


def _widest_likely(letter: str) -> float:
    """Estimates a missing letter's width, erring wide since a browser picks its font."""
    if letter in widths("signs"):
        return widths("signs")[letter]
    category = unicodedata.category(letter)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if category.startswith("S"):
        return 1.3
    if unicodedata.bidirectional(letter) in ("R", "AL"):
        return 0.7
    return 1.05
