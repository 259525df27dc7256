"""What a game's organisers chose for the columns of its imports."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "column_choices",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("heading", sa.String(), nullable=False),
        sa.Column("meaning", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_column_choices_game_id"),
        sa.PrimaryKeyConstraint("game_id", "heading", name="pk_column_choices"),
    )
