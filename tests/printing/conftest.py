import pytest

from fieldapp.play.events.roles import console
from fieldapp.printing import documents
from tests.printing.pages import ORIGIN, Pdf


@pytest.fixture
def printed(table):
    def printed(subject, **order):
        with table.app.app_context():
            order = documents.Order(subject=subject, **order)
            document = documents.make(console(table.id), order, ORIGIN)
        pdf = Pdf(document.data)
        assert document.pages == len(pdf.pages)
        pdf.incomplete = document.incomplete
        return pdf

    return printed
