"""Work that no request waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from nineball.app.refusals import NotFound
from nineball.store.sql import Unavailable

_RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Errands:
    """Runs background work, again and again while the database is away."""

    def __init__(self) -> None:
        self._pending: set[Hashable] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def send(self, name: Hashable, work: Callable[[], Awaitable[object]], delay: float = 0) -> None:
        """Start `work` after a delay, unless an errand of this name is still waiting to start."""
        if name not in self._pending:
            self._pending.add(name)
            task = asyncio.create_task(self._run(name, work, delay))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        """Drop what is left. Nothing is lost: errands follow from what is stored."""
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    async def _run(
        self, name: Hashable, work: Callable[[], Awaitable[object]], delay: float
    ) -> None:
        if delay:
            await asyncio.sleep(delay)
        self._pending.discard(name)
        try:
            await work()
        except Unavailable:
            self.send(name, work, _RETRY_SECONDS)
        except NotFound:
            pass  # deleted in the meantime
        except Exception:
            log.exception("An errand failed: %s", name)
