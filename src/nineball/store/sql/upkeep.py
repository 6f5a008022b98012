"""What an operator does to a database: back it up, copy it, and delete from it."""

import json
import sqlite3
from collections.abc import Container, Sequence
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, delete, exists, func, or_, select

from nineball.app.records import Notice
from nineball.language import Phrase, Refusal
from nineball.store.sql.database import Database, url_of
from nineball.store.sql.notices import announce
from nineball.store.sql.schema import entries, journals

_BATCH = 400  # each id is bound twice, and SQLite before 3.32 takes 999 values


def back_up(location: str, file: Path) -> None:
    """Write a consistent copy of a live SQLite database. The file appears only when whole.

    The database is not migrated, so this is safe to run just before an upgrade.
    """
    url = url_of(location)
    if url.get_backend_name() != "sqlite":
        raise Refusal("not-sqlite", Phrase("Back PostgreSQL up with its own pg_dump."))
    if file.exists():
        raise Refusal("file-exists", Phrase("{file} exists already. Choose a new name.", file=file))
    if not Path(str(url.database)).is_file():
        raise Refusal("no-database", Phrase("There is no database at {file}.", file=url.database))
    existing = Path(str(url.database)).as_uri() + "?mode=rw"
    # Always the same name, so that trying again clears up after a backup that was killed.
    partial = file.with_name(f"{file.name}.nineball-partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600, exist_ok=False)
        with (
            closing(sqlite3.connect(existing, uri=True)) as source,
            closing(sqlite3.connect(partial)) as target,
        ):
            target.execute("PRAGMA journal_mode = OFF")
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            _check(target)
        partial.replace(file)
    except (OSError, sqlite3.Error) as error:
        why = getattr(error, "strerror", None) or str(error)
        cause = Phrase("Cannot back {name} up to {file}: {why}", name=location, file=file, why=why)
        raise Refusal("backup-failed", cause) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def _check(database: sqlite3.Connection) -> None:
    """SQLite copies pages unread, so a backup is as damaged as its source."""
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(
            f"database disk image is malformed ({verdict.splitlines()[-1]})"
        )
    # Damage within a row leaves the pages in order, but seldom leaves its JSON whole.
    for (data,) in database.execute("SELECT data FROM entries"):
        try:
            json.loads(data)
        except (ValueError, TypeError):
            raise sqlite3.DatabaseError("database disk image is malformed (an entry)") from None


def refuse_damaged(source: Database) -> None:
    """Before a copy, which would carry the damage over. PostgreSQL checks its own pages."""
    if not source.is_sqlite:
        return
    try:
        with closing(sqlite3.connect(str(source))) as connection:
            _check(connection)
    except sqlite3.Error as error:
        cause = Phrase("Cannot use the database {name}: {why}", name=str(source), why=str(error))
        raise Refusal("database-unusable", cause) from None


def copy(source: Database, target: Database) -> int:
    """Copy every journal as of one moment, all or nothing, and say how many there were."""
    with source.snapshot() as reading, target.writing() as writing:
        if _count(writing):
            cause = Phrase("{name} already holds matches. Copy into an empty one.", name=target)
            raise Refusal("target-not-empty", cause)
        for table in (journals, entries):
            for rows in reading.execute(select(table)).mappings().partitions(10 * _BATCH):
                writing.execute(table.insert(), [dict(row) for row in rows])
        return _count(writing)


def delete_one(database: Database, id: str, code: str) -> int:
    """Delete the match or tournament with this id or code, and say how many journals went."""
    named = or_(journals.c.id == id, journals.c.code == code)
    with database.writing() as connection:
        found = connection.execute(select(journals.c.id, journals.c.parent).where(named)).first()
        if found is None:
            raise Refusal("no-such-id", Phrase("No match or tournament has this id or code."))
        if found.parent:
            cause = Phrase(
                "This match belongs to tournament {id}, and can be deleted only with it.",
                id=found.parent,
            )
            raise Refusal("in-tournament", cause)
        return _delete(connection, [found.id])


def delete_idle(database: Database, since: float, spared: Container[str] = ()) -> int:
    """Delete what has had no entry since that time. A tournament goes whole or not at all."""
    child = journals.alias("child")
    recent = entries.c.at >= since
    idle = select(journals.c.id).where(
        journals.c.parent.is_(None),
        ~exists().where(entries.c.journal == journals.c.id, recent),
        ~exists().where(child.c.parent == journals.c.id, entries.c.journal == child.c.id, recent),
    )
    with database.connection() as connection:
        candidates = [id for id in connection.scalars(idle) if id not in spared]
    deleted = 0
    # Short transactions let play go on. Each looks again, in case a match has just woken up.
    for start in range(0, len(candidates), _BATCH):
        batch = idle.where(journals.c.id.in_(candidates[start : start + _BATCH]))
        with database.writing() as connection:
            deleted += _delete(connection, connection.scalars(batch).all())
    return deleted


def _delete(connection: Connection, ids: Sequence[str]) -> int:
    family = or_(journals.c.id.in_(ids), journals.c.parent.in_(ids))
    # Two statements, since RETURNING needs SQLite 3.35.
    gone = connection.scalars(select(journals.c.id).where(family).with_for_update()).all()
    connection.execute(delete(journals).where(family))
    announce(connection, "upkeep", Notice.ENTRY, gone)
    return len(gone)


def _count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(journals)) or 0
