"""Brings a database's schema up to this version's."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from nineball.language import Phrase, Refusal, printable
from nineball.store.sql.schema import REVISION

_POSTGRES_LOCK = 0x9BA11


def revision_of(connection: Connection) -> str | None:
    """The schema's revision, or None in an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def migrate(connection: Connection) -> None:
    """Upgrade inside the caller's write transaction, or refuse a newer schema untouched."""
    if connection.dialect.name == "postgresql":
        # Servers that start together take turns. SQLite's write transaction does the same.
        connection.execute(select(func.pg_advisory_xact_lock(_POSTGRES_LOCK)))
    revision = revision_of(connection)
    if revision == REVISION:
        return

    from alembic import command, config, script  # slow to import, and seldom needed

    settings = config.Config(attributes={"connection": connection})
    scripts = Path(__file__).with_name("migrations")
    settings.set_main_option("script_location", str(scripts).replace("%", "%%"))
    known = {each.revision for each in script.ScriptDirectory(scripts).walk_revisions()}
    if revision is not None and revision not in known:
        raise Refusal(
            "database-newer",
            Phrase(
                "This database is from a newer nineball (schema {revision}), so it is left "
                "untouched. Upgrade nineball, or choose another database with --db.",
                revision=printable(revision),
            ),
        )
    command.upgrade(settings, "head")
