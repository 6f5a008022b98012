"""Journals, their entries, and who is at each match."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "journals",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("parent", sa.Text),
    )
    op.create_index("journals_by_code", "journals", ["code"], unique=True)
    op.create_index("journals_by_parent", "journals", ["parent"])
    journal = sa.ForeignKey("journals.id", ondelete="CASCADE")
    op.create_table(
        "entries",
        sa.Column("journal", sa.Text, journal, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "visits",
        sa.Column("journal", sa.Text, primary_key=True),
        sa.Column("server", sa.Text, primary_key=True),
        sa.Column("role", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("devices", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
