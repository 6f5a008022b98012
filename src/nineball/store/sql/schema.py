"""The tables, as the latest migration leaves them."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

REVISION = "0002"

metadata = MetaData()

journals = Table(
    "journals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("parent", Text),
    Index("journals_by_code", "code", unique=True),
    Index("journals_by_parent", "parent"),
)

entries = Table(
    "entries",
    metadata,
    Column("journal", Text, ForeignKey("journals.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

visits = Table(
    "visits",
    metadata,
    Column("journal", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("role", Integer, primary_key=True, autoincrement=False),
    Column("visitor", Text, primary_key=True),
    Column("here", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)
