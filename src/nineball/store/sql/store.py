"""The database as the event loop sees it: nothing blocks, and trips are shared."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from nineball.store.sql import queries
from nineball.store.sql.batching import Batches
from nineball.store.sql.database import CONNECTIONS, Database
from nineball.store.sql.notices import Hear, Listener
from nineball.store.sql.records import Entry, Listing, Notice, Visit

T = TypeVar("T")


class Store:
    """One server's access to a database. Any method may raise `Unavailable`."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._server = secrets.token_hex(8)
        self._readers = ThreadPoolExecutor(CONNECTIONS - 1, "nineball-reader")
        self._writer = ThreadPoolExecutor(1, "nineball-writer")
        self._appends = Batches(self._writer, partial(queries.write, database, self._server))
        self._reads = Batches(self._readers, partial(queries.read, database))
        self._visits = Batches(self._readers, partial(queries.read_visits, database))
        self._listener: Listener | None = None

    async def append(self, entry: Entry, listing: Listing | None = None) -> bool:
        """Commit an entry, with a `listing` if it opens a journal; False if its place is taken.

        Entries that arrive during one commit share the next, so the disk's pace does not limit
        how many matches can be played.
        """
        return await self._appends.ask((entry, listing))

    async def read(self, journal: str, since: int = 0) -> list[Entry]:
        """A journal's entries from a position on; none if there is no such journal."""
        return await self._reads.ask((journal, since))

    async def find(self, code: str) -> Listing | None:
        """The journal that has this short code."""
        return await self._read(queries.find, code)

    async def listings(self, kind: str) -> list[Listing]:
        """Every journal of one kind, the oldest first."""
        return await self._read(queries.listings, kind)

    async def heads(self, parent: str) -> dict[str, int]:
        """The last position of each journal that has this parent."""
        return await self._read(queries.heads, parent)

    async def record_visits(self, changed: Sequence[Visit]) -> None:
        """Replace this server's counts for these matches and roles."""
        await self._write(queries.record_visits, changed)

    async def renew_visits(self, now: float) -> None:
        """Say that this server's counts still hold."""
        await self._write(queries.renew_visits, now)

    async def visits(self, journal: str) -> list[Visit]:
        """Every server's counts for one match."""
        return await self._visits.ask(journal)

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
        for gatherer in (self._appends, self._reads, self._visits):
            await gatherer.finish()
        if self._listener:
            await asyncio.to_thread(self._listener.stop)
        self._writer.shutdown()
        self._readers.shutdown()
        self.database.close()

    async def _read(self, query: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, query, self.database, *arguments)

    async def _write(self, query: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._writer, query, self.database, self._server, *arguments
        )
