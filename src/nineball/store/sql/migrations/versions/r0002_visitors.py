"""Presence by visitor, so that one device counts once.

Journals also gain kinds of entry that schema 0001 cannot fold, such as chalk's and seasons'. Those
already stored stay as they are. Visits last only half a minute, so none is carried over.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.drop_table("visits")
    op.create_table(
        "visits",
        sa.Column("journal", sa.Text, primary_key=True),
        sa.Column("server", sa.Text, primary_key=True),
        sa.Column("role", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("visitor", sa.Text, primary_key=True),
        sa.Column("here", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
