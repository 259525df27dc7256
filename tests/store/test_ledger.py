"""Whatever route a row is written by, the next read in that transaction sees it."""

import pytest
from sqlalchemy import select, update

from fieldapp.play.games import games
from fieldapp.store import records
from fieldapp.store.database import db, savepoint, write_rows
from fieldapp.store.models import Published


@pytest.fixture
def key(app, table):
    with app.app_context(), games.changing(table.id):
        key = records.Key(table.id, "nobody", "note", "one")
        records.put(key, 1, None, False, '"first"')
        yield key


def test_a_query_sees_what_the_ledger_holds(key):
    assert db.session.scalar(select(Published.body).filter_by(**key._asdict())) == "first"


def test_the_ledger_sees_what_a_statement_wrote(key):
    db.session.execute(update(Published).filter_by(**key._asdict()).values(body="second"))
    assert records.body_of(key) == '"second"'


def test_the_ledger_sees_rows_written_in_bulk(key):
    write_rows(Published, [key._asdict() | {"version": 2, "fades": False, "body": '"second"'}])
    assert records.body_of(key) == '"second"'


def test_the_ledger_forgets_what_a_savepoint_undid(key):
    with pytest.raises(ZeroDivisionError), savepoint():
        records.put(key, 2, None, False, '"second"')
        raise ZeroDivisionError
    assert records.body_of(key) == '"first"'


def test_the_orm_cannot_hold_a_second_copy(key):
    with pytest.raises(TypeError, match="through the ledger"):
        db.session.get(Published, tuple(key))
    with pytest.raises(TypeError, match="through the ledger"):
        db.session.add(Published(**key._asdict()))
