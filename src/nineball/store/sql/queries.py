"""The SQL that a running server needs. Each function blocks until the database answers."""

import json
import secrets
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import bindparam, case, delete, exc, func, select, text, update

from nineball.app.ports import PAGE
from nineball.app.records import Entry, Headcount, Listing, Notice, Visit, Write
from nineball.store.sql.database import Database
from nineball.store.sql.notices import ANNOUNCE, announce, payloads
from nineball.store.sql.schema import entries, journals, visits

Commit = Sequence[Write]
"""Entries that stand or fall together."""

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
# `wanted` is a JSON list of journals and first positions. Each is looked up by the primary key.
_READ_SQLITE = text(f"""
    SELECT wanted.key, position, at, data FROM json_each(:wanted) AS wanted
    CROSS JOIN entries ON journal = json_extract(wanted.value, '$[0]')
        AND position >= json_extract(wanted.value, '$[1]')
        AND position < json_extract(wanted.value, '$[1]') + {PAGE}
    ORDER BY position
""")
_READ_POSTGRES = text(f"""
    SELECT number - 1, found.*
    FROM json_array_elements(CAST(:wanted AS json)) WITH ORDINALITY AS wanted(value, number),
    LATERAL (
        SELECT position, at, data FROM entries
        WHERE journal = value->>0 AND position >= CAST(value->>1 AS integer)
        ORDER BY position LIMIT {PAGE}
    ) AS found ORDER BY position
""")
_PRESENT = case((visits.c.here & (visits.c.at > bindparam("since")), visits.c.visitor))
_HEADCOUNTS = (
    select(visits.c.journal, visits.c.role, func.count(_PRESENT.distinct()), func.max(visits.c.at))
    .where(visits.c.journal.in_(bindparam("journals", expanding=True)))
    .group_by(visits.c.journal, visits.c.role)
)


def write(database: Database, server: str, batch: Sequence[Commit]) -> list[bool]:
    """Make many commits at once, and say of each whether its places were still free."""
    try:
        _write_all(database, server, [each for commit in batch for each in commit])
    except exc.IntegrityError:
        if len(batch) == 1:
            return [False]
        # A lost race is rare, so finding the loser by halves costs less than asking each time.
        half = len(batch) // 2
        return write(database, server, batch[:half]) + write(database, server, batch[half:])
    return [True] * len(batch)


def _write_all(database: Database, server: str, writes: Sequence[Write]) -> None:
    # Every server takes its locks in the same order, so none waits for one that waits for it.
    ordered = sorted(writes, key=lambda each: (each.entry.journal, each.entry.position))
    listings = [asdict(listing) for _, listing in ordered if listing]
    rows = _encode([(e.journal, e.position, e.at, _encode(e.data)) for e, _ in ordered])
    # A statement by itself is a transaction, and saves the trips to begin and to commit.
    with database.writing() if listings else database.connection() as connection:
        if listings:
            connection.execute(journals.insert(), listings)
        if database.is_sqlite:
            connection.exec_driver_sql(_ADD_SQLITE, {"rows": rows})
        else:
            notices = payloads(server, Notice.ENTRY, (entry.journal for entry, _ in ordered))
            connection.exec_driver_sql(_ADD_POSTGRES, {"rows": rows, "payloads": notices})


def read(database: Database, wanted: Sequence[tuple[str, int]]) -> list[list[Entry]]:
    """For each journal and position, a page of the journal's entries from there on."""
    found: dict[tuple[str, int], list[Entry]] = {each: [] for each in wanted}
    asked = list(found)
    query = _READ_SQLITE if database.is_sqlite else _READ_POSTGRES
    with database.connection() as connection:
        rows = connection.execute(query, {"wanted": _encode(asked)}).all()
    for number, position, at, data in rows:
        found[asked[number]].append(Entry(asked[number][0], position, at, json.loads(data)))
    return [found[each] for each in wanted]


def find(database: Database, code: str) -> Listing | None:
    """The journal that has this short code."""
    with database.connection() as connection:
        row = connection.execute(select(journals).where(journals.c.code == code)).first()
    return None if row is None else Listing(*row)


def listings(database: Database, kind: str) -> list[Listing]:
    """Every journal of one kind, the oldest first."""
    first = (entries.c.journal == journals.c.id) & (entries.c.position == 0)
    query = select(journals).join(entries, first).where(journals.c.kind == kind)
    with database.connection() as connection:
        return [Listing(*row) for row in connection.execute(query.order_by(entries.c.at))]


def heads(database: Database, parent: str) -> dict[str, int]:
    """The last position of each journal that has this parent."""
    last = select(func.max(entries.c.position)).where(entries.c.journal == journals.c.id)
    query = select(journals.c.id, last.scalar_subquery()).where(journals.c.parent == parent)
    with database.connection() as connection:
        return {row[0]: row[1] for row in connection.execute(query)}


def record_visits(database: Database, server: str, changed: Sequence[Visit]) -> None:
    """Replace what this server has said of these devices."""
    rows = [{"server": server, **asdict(visit)} for visit in changed]
    same = [visits.c[name] == bindparam(name) for name in ("journal", "server", "role", "visitor")]
    with database.writing() as connection:
        connection.execute(delete(visits).where(*same), rows)
        connection.execute(visits.insert(), rows)
        announce(connection, server, Notice.VISIT, {visit.journal for visit in changed})


def renew_visits(database: Database, server: str, now: float) -> None:
    """Say that this server's devices are still here, and drop those that nobody has renewed."""
    here = (visits.c.server == server) & visits.c.here
    with database.writing() as connection:
        connection.execute(update(visits).where(here).values(at=now))
        connection.execute(delete(visits).where(visits.c.at < now - _FORGET_VISITS_AFTER))


def headcounts(
    database: Database, wanted: Sequence[tuple[str, float]]
) -> list[dict[int, Headcount]]:
    """For each match and time, the devices in each role that any server has had since."""
    asked = {"journals": list({id for id, _ in wanted}), "since": max(at for _, at in wanted)}
    with database.connection() as connection:
        rows = connection.execute(_HEADCOUNTS, asked).all()
    found: defaultdict[str, dict[int, Headcount]] = defaultdict(dict)
    for journal, role, devices, seen in rows:
        found[journal][role] = Headcount(devices, seen)
    return [found[id] for id, _ in wanted]


def probe(database: Database, server: str) -> None:
    """Write more than a busy commit does, in place of the last probe."""
    mine = (visits.c.journal == "") & (visits.c.server == server)
    row = {"journal": "", "server": server, "here": False, "at": time.time()}
    rows = [{**row, "role": role, "visitor": secrets.token_hex(250)} for role in range(32)]
    with database.writing() as connection:
        connection.execute(delete(visits).where(mine))
        connection.execute(visits.insert(), rows)
