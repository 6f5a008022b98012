"""Connections and transactions, and all that differs between SQLite and PostgreSQL in them."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, exc, make_url

from nineball.app.refusals import Unavailable
from nineball.language import Phrase, Refusal
from nineball.store.sql.migrate import migrate, revision_of
from nineball.store.sql.schema import REVISION

CONNECTIONS = 6
_PATIENCE = 3  # seconds to wait for a lock or a connection, before answering "unavailable"
# Taken for a path, a mistyped address would start an empty server and show its password.
_MEANT_FOR_POSTGRES = re.compile(
    r"\A\s*postgres(ql)?(\+\w+)?(:|//)|(\A|\s)(host|dbname|password)=|:[^\\/]*@", re.I
)
_POSTGRES_DEFAULTS = {
    "application_name": "nineball",
    "client_encoding": "utf8",  # else a SQL_ASCII database answers in bytes
    "connect_timeout": str(_PATIENCE),
    # Without these, a peer that vanishes holds a request for many minutes.
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "15000",
}


class Database:
    """An open database, at this version's schema."""

    def __init__(self, location: str | Path, *, create: bool = True) -> None:
        """Open an SQLite file's path or a `postgresql://` URL, creating the tables if need be."""
        self.url = url_of(location)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        try:
            if self.is_sqlite and not create:
                Path(str(self)).stat()
            self._engine = _open_sqlite(self.url) if self.is_sqlite else _open_postgres(self.url)
        except (OSError, sqlite3.Error, exc.DBAPIError) as error:
            raise Refusal(
                "database-unusable",
                Phrase("Cannot use the database {name}: {why}", name=str(self), why=_why(error)),
            ) from None

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """A connection on which each statement is its own transaction."""
        with _outages(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, durable once the block ends."""
        with self.connection() as connection, _transaction(connection):
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection that reads the database as of one moment, and holds up no writer."""
        begin = "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
        with self.connection() as connection, _transaction(connection, begin):
            yield connection

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close every connection."""
        self._engine.dispose()

    def __str__(self) -> str:
        if self.is_sqlite:
            return str(self.url.database)
        return self.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def url_of(location: str | Path) -> URL:
    """A path or URL as SQLAlchemy wants it."""
    text = str(location)
    if "://" not in text and not _MEANT_FOR_POSTGRES.search(text):
        return URL.create("sqlite", database=str(Path(text).expanduser().absolute()))
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() == "sqlite" and url.database:
        return url_of(url.database)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    raise Refusal(
        "database-url",
        Phrase("A database is an SQLite file's path, or a URL like postgresql://user@host/name."),
    )


def _open_sqlite(url: URL) -> Engine:
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    # It holds the dice's secrets, so only its owner may read a new file.
    if not path.exists():
        path.touch(mode=0o600)
    elif not os.access(path, os.W_OK):
        path.open("r+b").close()  # raises, with the system's own reason
    _migrate(url, connect_args={"timeout": 10 * _PATIENCE})

    engine = _engine(url, connect_args={"timeout": _PATIENCE})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Not set while migrating: rebuilding a table would then delete its children.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        # A busy commit touches a page of each match, and they must all fit.
        connection.execute("PRAGMA cache_size = -4000")
        # A checkpoint holds up a commit, and rewrites each busy match's page however late it comes.
        connection.execute("PRAGMA wal_autocheckpoint = 8000")

    _use_write_ahead_log(engine)
    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    # This one statement does not wait for a lock, which a server starting beside us may hold.
    for tries_left in reversed(range(20 * _PATIENCE)):
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except exc.OperationalError:
            if not tries_left:
                raise
            time.sleep(0.05)
        else:
            return


def _open_postgres(url: URL) -> Engine:
    try:
        _migrate(url)
    except ImportError:
        raise Refusal(
            "postgres-extra",
            Phrase('PostgreSQL needs an extra. In the project folder: pip install ".[postgres]"'),
        ) from None
    return _engine(url, pool_pre_ping=True)


def _migrate(url: URL, **options: object) -> None:
    engine = create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT", **options)
    with engine.connect() as connection:
        if revision_of(connection) != REVISION:
            with _transaction(connection):
                migrate(connection)


def _engine(url: URL, **options: object) -> Engine:
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=_PATIENCE,
        hide_parameters=True,  # an error's text must not carry a secret into the log
        **options,
    )


@contextmanager
def _transaction(connection: Connection, begin: str | None = None) -> Iterator[None]:
    # SQLite's default takes the write lock late, and can then fail without waiting for it.
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(begin or ("BEGIN IMMEDIATE" if is_sqlite else "BEGIN"))
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        connection.rollback()
        raise


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError):
        raise
    except (exc.DBAPIError, exc.TimeoutError) as error:
        raise Unavailable(_why(error)) from None


def _why(error: Exception) -> str:
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).strip().partition("\n")[0]
