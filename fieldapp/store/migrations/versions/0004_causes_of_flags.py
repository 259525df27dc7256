"""Gives flags a cause, a topic and a count, and finds one character's history quickly."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("flags", sa.Column("cause", sa.String()))
    op.add_column("flags", sa.Column("topic", sa.String()))
    op.add_column("flags", sa.Column("times", sa.Integer(), nullable=False, server_default="1"))
    op.create_index(op.f("ix_flags_game_id_topic_closed"), "flags", ["game_id", "topic", "closed"])
    op.create_index(
        op.f("ix_revisions_game_id_character_id_position"),
        "revisions",
        ["game_id", "character_id", "position"],
    )
