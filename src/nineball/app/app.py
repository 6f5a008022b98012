"""One server's hall: its matches, its tournaments and who is present."""

import asyncio
import logging
import time
from contextlib import suppress

from nineball.app.errands import Errands
from nineball.app.keys import tidy_code
from nineball.app.matches import Matches
from nineball.app.presence import Presence
from nineball.app.refusals import NotFound
from nineball.app.timing import Timing
from nineball.app.tournament import Tournaments
from nineball.language import Phrase
from nineball.store.sql import Database, Listing, Notice, Store, Unavailable, upkeep

_SWEEP_SECONDS = 3600

log = logging.getLogger(__name__)


class App:
    """Use it as an async context manager, on the event loop that will serve it."""

    def __init__(self, database: Database, timing: Timing | None = None) -> None:
        self.timing = timing = timing or Timing()
        self.store = Store(database)
        self.errands = Errands()
        self.presence = Presence(self.store, self.errands, timing.claim_after)
        self.matches = Matches(self.store, self.errands, self.presence, timing.computer_pause)
        self.tournaments = Tournaments(self.store, self.errands, self.matches)

    async def find(self, code: str) -> Listing:
        """The match or tournament that a short code names."""
        listing = await self.store.find(tidy_code(code))
        if listing is None:
            raise NotFound("no-such-code", Phrase("No match or tournament has this code."))
        return listing

    async def __aenter__(self) -> "App":
        self.store.listen(self._hear)
        self.errands.send("sweep", self._sweep)
        return self

    async def __aexit__(self, *exception: object) -> None:
        with suppress(Unavailable):
            await self.presence.save()
        await self.errands.close()
        await self.store.close()

    async def _sweep(self) -> None:
        if self.timing.retention is not None:
            since = time.time() - self.timing.retention
            if count := await asyncio.to_thread(upkeep.delete_idle, self.store.database, since):
                log.warning("Deleted %d idle matches and tournaments.", count)
            self.errands.send("sweep", self._sweep, _SWEEP_SECONDS)

    def _hear(self, notice: Notice, ids: list[str] | None) -> None:
        if notice is Notice.VISIT:
            self.presence.hear(ids)
        else:
            self.matches.journals.hear(ids)
            self.tournaments.journals.hear(ids)
