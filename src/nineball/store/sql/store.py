"""The database as the event loop sees it: nothing blocks, and trips are shared."""

import asyncio
import secrets
import time
from collections.abc import Callable, Container, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from nineball.app.ports import Hear
from nineball.app.records import Entry, Headcount, Listing, Notice, Visit, Write
from nineball.app.refusals import Unavailable
from nineball.store.sql import queries, upkeep
from nineball.store.sql.batching import Batches
from nineball.store.sql.database import CONNECTIONS, Database
from nineball.store.sql.notices import Listener

T = TypeVar("T")

_PROBE_SECONDS = 1


class SqlStore:
    """The `Store` port: one server's access to a database."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._server = secrets.token_hex(8)
        self._readers = ThreadPoolExecutor(CONNECTIONS - 1, "nineball-reader")
        self._writer = ThreadPoolExecutor(1, "nineball-writer")
        self._appends = Batches(self._writer, partial(queries.write, database, self._server))
        self._reads = Batches(self._readers, partial(queries.read, database))
        self._visits = Batches(self._readers, partial(queries.headcounts, database))
        self._listener: Listener | None = None
        self._writable_until = 0.0

    async def append(self, *writes: Write) -> bool:
        """Commit all of these; or none, and False, if a position or a code is taken.

        Entries that arrive during one commit share the next, so the disk's pace does not limit
        how many matches can be played.
        """
        try:
            return await self._appends.ask(writes)
        except Unavailable:
            self._writable_until = 0
            raise

    async def read(self, journal: str, since: int = 0) -> list[Entry]:
        """A page of a journal's entries from a position on; none if there is no such journal."""
        return await self._reads.ask((journal, since))

    async def find(self, code: str) -> Listing | None:
        """The journal that has this short code."""
        return await self._on_reader(queries.find, code)

    async def listings(self, kind: str) -> list[Listing]:
        """Every journal of one kind, the oldest first."""
        return await self._on_reader(queries.listings, kind)

    async def heads(self, parent: str) -> dict[str, int]:
        """The last position of each journal that has this parent."""
        return await self._on_reader(queries.heads, parent)

    async def record_visits(self, changed: Sequence[Visit]) -> None:
        """Replace what this server has said of these devices."""
        await self._on_writer(queries.record_visits, changed)

    async def renew_visits(self, now: float) -> None:
        """Say that this server's devices are still here."""
        await self._on_writer(queries.renew_visits, now)

    async def headcounts(self, journal: str, since: float) -> dict[int, Headcount]:
        """By role, the devices that any server has called present since that time."""
        return await self._visits.ask((journal, since))

    async def delete_idle(self, since: float, spared: Container[str] = ()) -> int:
        """Delete what has had no entry since that time and is not spared, and count it."""
        return await asyncio.to_thread(upkeep.delete_idle, self.database, since, spared)

    async def check(self) -> None:
        """Read, and write too, since a full disk still answers reads."""
        await self.find("")
        if time.monotonic() >= self._writable_until:
            await self._on_writer(queries.probe)
            self._writable_until = time.monotonic() + _PROBE_SECONDS

    def listen(self, hear: Hear) -> None:
        """Have `hear` called on the event loop with what other servers change."""
        if self.database.is_sqlite:
            return
        loop = asyncio.get_running_loop()

        def relay(notice: Notice, ids: list[str] | None) -> None:
            loop.call_soon_threadsafe(hear, notice, ids)

        self._listener = Listener(self.database.url, self._server, relay)
        self._listener.start()

    async def close(self) -> None:
        """Finish the commits under way, and close the database."""
        for batches in (self._appends, self._reads, self._visits):
            await batches.finish()
        if self._listener:
            await asyncio.to_thread(self._listener.stop)
        self._writer.shutdown()
        self._readers.shutdown()
        self.database.close()

    async def _on_reader(self, query: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, query, self.database, *arguments)

    async def _on_writer(self, query: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._writer, query, self.database, self._server, *arguments
        )
