"""The use cases, put together."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from nineball.app.jobs import Jobs
from nineball.app.keys import tidy_code
from nineball.app.listeners import Listeners
from nineball.app.match.matches import Matches
from nineball.app.match.presence import Presence
from nineball.app.messages import to_json
from nineball.app.ports import Clock, Store, Workers
from nineball.app.records import Listing, Notice
from nineball.app.refusals import NotFound, Unavailable
from nineball.app.season import Seasons
from nineball.app.services import Services
from nineball.app.timing import Timing
from nineball.app.tournament import Tournaments
from nineball.dice import SECRET_BYTES
from nineball.language import Phrase

_SWEEP_SECONDS = 3600

log = logging.getLogger(__name__)


class App:
    """Use it as an async context manager, on the event loop that will serve it."""

    def __init__(
        self,
        store: Store,
        clock: Clock | None = None,
        workers: Workers | None = None,
        listeners: Listeners | None = None,
        *,
        timing: Timing | None = None,
        new_secret: Callable[[], bytes] = partial(secrets.token_bytes, SECRET_BYTES),  # noqa: B008
        view_json: Callable[[object], bytes] = to_json,
    ) -> None:
        clock = clock or Clock()
        self.services = Services(
            store,
            clock,
            workers or Workers(),
            listeners or Listeners(),
            timing or Timing(),
            new_secret,
            view_json,
            Jobs(clock),
        )
        self.presence = Presence(self.services)
        self.matches = Matches(self.services, self.presence)
        self.tournaments = Tournaments(self.services, self.matches)
        self.seasons = Seasons(self.services, self.tournaments)

    async def find(self, code: str) -> Listing:
        """The match, tournament or season that a short code names."""
        listing = await self.services.store.find(tidy_code(code))
        if listing is None:
            raise NotFound("no-such-code", Phrase("No match or tournament has this code."))
        return listing

    async def __aenter__(self) -> "App":
        self.services.store.listen(self._hear)
        self.services.jobs.start("sweep", self._sweep)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.services.jobs.close()
        await self.services.workers.close()
        with suppress(Unavailable):
            await self.presence.close()
        await self.services.store.close()

    async def _sweep(self) -> None:
        services = self.services
        if (retention := services.timing.retention) is not None:
            since, spared = services.clock.now() - retention, await self.seasons.evenings()
            if count := await services.store.delete_idle(since, spared):
                log.warning("Deleted %d idle matches and tournaments.", count)
            services.jobs.start("sweep", self._sweep, _SWEEP_SECONDS)

    def _hear(self, notice: Notice, ids: list[str] | None) -> None:
        if notice is Notice.VISIT:
            self.presence.hear(ids)
        else:
            self.matches.journals.hear(ids)
            self.tournaments.journals.hear(ids)
