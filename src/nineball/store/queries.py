"""The SQL that a running server needs. Each function blocks until the database answers."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import bindparam, delete, exc, func, select, update

from nineball.store.database import Database
from nineball.store.notices import announce
from nineball.store.records import Entry, Listing, Notice, Visit
from nineball.store.schema import entries, journals, visits

Write = tuple[Entry, Listing | None]
"""An entry, with the journal's listing if it is the first."""

_FORGET_VISITS_AFTER = 3600
_encode = json.JSONEncoder(separators=(",", ":")).encode
_ADD_ENTRIES = entries.insert()
_READ_ENTRIES = (
    select(entries.c.position, entries.c.at, entries.c.data)
    .where(entries.c.journal == bindparam("journal"), entries.c.position >= bindparam("since"))
    .order_by(entries.c.position)
)


def write(database: Database, server: str, batch: Sequence[Write]) -> list[bool]:
    """Commit many entries at once, and say of each whether its place was still free."""
    try:
        _write_all(database, server, batch)
    except exc.IntegrityError:
        if len(batch) == 1:
            return [False]
        # A lost race is rare, so finding the loser by halves costs less than asking each time.
        half = len(batch) // 2
        return write(database, server, batch[:half]) + write(database, server, batch[half:])
    return [True] * len(batch)


def _write_all(database: Database, server: str, batch: Sequence[Write]) -> None:
    # Every server takes its locks in the same order, so none waits for one that waits for it.
    ordered = sorted(batch, key=lambda each: (each[0].journal, each[0].position))
    listings = [asdict(listing) for _, listing in ordered if listing]
    rows = [
        {"journal": e.journal, "position": e.position, "at": e.at, "data": _encode(e.data)}
        for e, _ in ordered
    ]
    with database.writing() as connection:
        if listings:
            connection.execute(journals.insert(), listings)
        connection.execute(_ADD_ENTRIES, rows)
        announce(connection, server, Notice.ENTRY, (entry.journal for entry, _ in ordered))


def read(database: Database, journal: str, since: int = 0) -> list[Entry]:
    """A journal's entries from a position on."""
    with database.reading() as connection:
        rows = connection.execute(_READ_ENTRIES, {"journal": journal, "since": since}).all()
    return [Entry(journal, position, at, json.loads(data)) for position, at, data in rows]


def find(database: Database, code: str) -> Listing | None:
    """The journal that has this short code."""
    with database.reading() as connection:
        row = connection.execute(select(journals).where(journals.c.code == code)).first()
    return None if row is None else Listing(*row)


def listings(database: Database, kind: str) -> list[Listing]:
    """Every journal of one kind, the oldest first."""
    first = (entries.c.journal == journals.c.id) & (entries.c.position == 0)
    query = select(journals).join(entries, first).where(journals.c.kind == kind)
    with database.reading() as connection:
        return [Listing(*row) for row in connection.execute(query.order_by(entries.c.at))]


def heads(database: Database, parent: str) -> dict[str, int]:
    """The last position of each journal that has this parent."""
    last = select(func.max(entries.c.position)).where(entries.c.journal == journals.c.id)
    query = select(journals.c.id, last.scalar_subquery()).where(journals.c.parent == parent)
    with database.reading() as connection:
        return {row[0]: row[1] for row in connection.execute(query)}


def record_visits(database: Database, server: str, changed: Sequence[Visit]) -> None:
    """Replace this server's counts for these matches and roles."""
    rows = [{"server": server, **asdict(visit)} for visit in changed]
    same = [visits.c[name] == bindparam(name) for name in ("journal", "server", "role")]
    with database.writing() as connection:
        connection.execute(delete(visits).where(*same), rows)
        connection.execute(visits.insert(), rows)
        announce(connection, server, Notice.VISIT, {visit.journal for visit in changed})


def renew_visits(database: Database, server: str, now: float) -> None:
    """Say that this server's counts still hold, and drop those that nobody has renewed."""
    here = (visits.c.server == server) & (visits.c.devices > 0)
    with database.writing() as connection:
        connection.execute(update(visits).where(here).values(at=now))
        connection.execute(delete(visits).where(visits.c.at < now - _FORGET_VISITS_AFTER))


def read_visits(database: Database, journal: str) -> list[Visit]:
    """Every server's counts for one match."""
    columns = visits.c.journal, visits.c.role, visits.c.devices, visits.c.at
    with database.reading() as connection:
        rows = connection.execute(select(*columns).where(visits.c.journal == journal))
        return [Visit(*row) for row in rows]
