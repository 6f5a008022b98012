"""The SQL that a running server needs. Each function blocks until the database answers."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import bindparam, delete, exc, func, select, text, update

from nineball.store.sql.database import Database
from nineball.store.sql.notices import ANNOUNCE, announce, payloads
from nineball.store.sql.records import Entry, Listing, Notice, Visit
from nineball.store.sql.schema import entries, journals, visits

Write = tuple[Entry, Listing | None]
"""An entry, with the journal's listing if it is the first."""

_FORGET_VISITS_AFTER = 3600
_encode = json.JSONEncoder(separators=(",", ":")).encode
# `rows` is a JSON list. One statement takes the interpreter's lock once, and not once a row.
_ADD_SQLITE = """
    INSERT INTO entries (journal, position, at, data)
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'),
        json_extract(value, '$[3]') FROM json_each(:rows)
"""
_ADD_POSTGRES = f"""
    WITH added AS (
        INSERT INTO entries (journal, position, at, data)
        SELECT value->>0, CAST(value->>1 AS integer), CAST(value->>2 AS float8), value->>3
        FROM json_array_elements(CAST(%(rows)s AS json))
    ) {ANNOUNCE}
"""
# `wanted` is a JSON object of journals and first positions. Each is looked up by the primary key.
_READ_SQLITE = text("""
    SELECT journal, position, at, data FROM json_each(:wanted) AS wanted
    CROSS JOIN entries ON journal = wanted.key AND position >= wanted.value ORDER BY position
""")
_READ_POSTGRES = text("""
    SELECT found.* FROM json_each_text(CAST(:wanted AS json)) AS wanted, LATERAL (
        SELECT journal, position, at, data FROM entries
        WHERE journal = wanted.key AND position >= CAST(wanted.value AS integer) ORDER BY position
    ) AS found ORDER BY position
""")
_READ_VISITS = select(visits.c.journal, visits.c.role, visits.c.devices, visits.c.at).where(
    visits.c.journal.in_(bindparam("journals", expanding=True))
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
    rows = _encode([(e.journal, e.position, e.at, _encode(e.data)) for e, _ in ordered])
    # A statement by itself is a transaction, and saves the trips to begin and to commit.
    with database.writing() if listings else database.reading() as connection:
        if listings:
            connection.execute(journals.insert(), listings)
        if database.is_sqlite:
            connection.exec_driver_sql(_ADD_SQLITE, {"rows": rows})
        else:
            notices = payloads(server, Notice.ENTRY, (entry.journal for entry, _ in ordered))
            connection.exec_driver_sql(_ADD_POSTGRES, {"rows": rows, "payloads": notices})


def read(database: Database, wanted: Sequence[tuple[str, int]]) -> list[list[Entry]]:
    """For each journal and position, the journal's entries from there on."""
    earliest = dict(sorted(wanted, reverse=True))
    query = _READ_SQLITE if database.is_sqlite else _READ_POSTGRES
    with database.reading() as connection:
        rows = connection.execute(query, {"wanted": _encode(earliest)}).all()
    found = defaultdict(list)
    for journal, position, at, data in rows:
        found[journal].append(Entry(journal, position, at, json.loads(data)))
    return [[each for each in found[id] if each.position >= since] for id, since in wanted]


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


def read_visits(database: Database, ids: Sequence[str]) -> list[list[Visit]]:
    """For each match, every server's counts."""
    with database.reading() as connection:
        rows = connection.execute(_READ_VISITS, {"journals": list(set(ids))}).all()
    found = defaultdict(list)
    for row in rows:
        found[row.journal].append(Visit(*row))
    return [found[id] for id in ids]
