"""An invite that moves a character to another phone expires. Those left unused already have."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("invites", sa.Column("expires", sa.BigInteger(), nullable=True))
    invites = sa.table("invites", sa.column("replaces", sa.Boolean()), sa.column("expires"))
    op.execute(invites.update().where(invites.c.replaces).values(expires=0))
