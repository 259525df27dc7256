"""The languages that there are catalogues for, and saying a phrase in one of them."""

import gettext
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from fieldapp.words import CONTEXT_ENDS, SOURCE_LOCALE, Phrase, Stored

CATALOGUES = Path(__file__).with_name("translations")
ENGLISH = "en"

# The language of whoever is being answered. Commands leave it as it is.
reader: ContextVar[str] = ContextVar("reader", default=ENGLISH)


@cache
def tags() -> list[str]:
    """pt_BR.po has the tag pt-BR."""
    return [ENGLISH, *sorted(file.stem.replace("_", "-") for file in CATALOGUES.glob("*.po"))]


@cache
def names() -> dict[str, str]:
    """Each language's own name for itself, by its tag. It loads 10 MB of Babel's data."""
    own = {tag: Locale.parse(tag, sep="-").display_name or tag for tag in tags()}
    return {tag: name[0].upper() + name[1:] for tag, name in own.items()}


def best(wanted: Iterable[str]) -> str:
    """The first of these tags that there is a catalogue for, in any of its regions, or English."""
    for tag in wanted:
        kin = [one for one in tags() if one.split("-")[0] == tag.split("-")[0].lower()]
        if kin:
            return tag if tag in kin else kin[0]
    return ENGLISH


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = reader.set(language)
    try:
        yield
    finally:
        reader.reset(before)


def locale() -> Locale:
    """The reader's, for Babel's dates and numbers."""
    return _locale(reader.get())


def say(text: str) -> str:
    """A phrase in the reader's language. Other text is somebody's own, and is left as it is."""
    return said(text.stored) if isinstance(text, Phrase) and reader.get() != ENGLISH else text


def said(kept: Stored | str | float) -> str:
    """What `words.stored` gave, in the reader's language."""
    if isinstance(kept, float):
        return format_decimal(kept, locale=locale())
    if not isinstance(kept, dict):
        return str(kept)
    if "number" in kept:
        return format_decimal(kept["number"], locale=locale())
    if "items" in kept:
        items = [said(item) for item in kept["items"]]
        return (
            kept["by"].join(items) if "by" in kept else format_list(items, kept["list"], locale())
        )
    values = {name: said(value) for name, value in kept.get("values", {}).items()}
    return wording(kept).format_map(values)


def wording(kept: Stored) -> str:
    """A message in the reader's language, with its `{names}` yet to be filled in.

    One that the catalogue lacks, such as an earlier release's, is in English.
    """
    catalogue = _catalogue(reader.get())
    if "plural" in kept:
        n = kept["values"]["n"]
        # gettext counts in whole numbers. A fraction takes the form of 2.
        return catalogue.ngettext(kept["code"], kept["plural"], abs(int(n)) if n % 1 == 0 else 2)
    context, _, message = kept["code"].rpartition(CONTEXT_ENDS)
    return catalogue.pgettext(context, message) if context else catalogue.gettext(message)


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(SOURCE_LOCALE if language == ENGLISH else language.replace("-", "_"))


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """It is compiled in memory, so that a .po file is all that a language needs."""
    if language == ENGLISH:
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with (CATALOGUES / f"{language.replace('-', '_')}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
