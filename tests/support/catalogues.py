"""Small catalogues of a test's own, so that it depends on no real translation."""

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from fieldapp import languages
from fieldapp.words import CONTEXT_ENDS


def _forget_catalogues():
    languages.tags.cache_clear()
    languages.names.cache_clear()
    languages._catalogue.cache_clear()


@pytest.fixture
def catalogue(tmp_path_factory, monkeypatch):
    """`catalogue("de", {"Draw": "Ziehen"})` adds a language. This process then has no others.

    A plural's key is its two English forms, and its value a tuple of the language's forms.
    A message with a context has the key "context\\x04message".
    """
    folder = tmp_path_factory.mktemp("translations")

    def add(language, translations):
        messages = Catalog(locale=language, fuzzy=False)
        for key, translation in translations.items():
            context, english = "", key
            if isinstance(key, str):
                context, _, english = key.rpartition(CONTEXT_ENDS)
            messages.add(english, translation, context=context or None)
        with (folder / f"{language}.po").open("wb") as file:
            write_po(file, messages)
        _forget_catalogues()

    monkeypatch.setattr(languages, "CATALOGUES", folder)
    _forget_catalogues()
    yield add
    _forget_catalogues()
