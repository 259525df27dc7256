from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from fieldapp.store.database import Base, db
from fieldapp.store.migrate import migrate
from tests.support.postgres import on_both


@on_both
def test_the_migrations_make_exactly_the_tables_of_the_models(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_commits_are_durable(app):
    with app.app_context(), db.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_released_games_abandoned_moves_expire_and_its_printed_invites_do_not(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path / 'released.sqlite'}")
    migrate(engine, to="0002")
    with engine.begin() as connection:
        connection.exec_driver_sql(
            "INSERT INTO invites (token_hash, role, label, replaces)"
            " VALUES ('move', 'player', '', 1), ('slip', 'player', '', 0)"
        )
    migrate(engine)
    with engine.connect() as connection:
        expiries = connection.exec_driver_sql("SELECT token_hash, expires FROM invites").all()
    engine.dispose()
    assert dict(expiries) == {"move": 0, "slip": None}
