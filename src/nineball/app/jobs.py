"""Background work, which no request waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from nineball.app.ports import Clock
from nineball.app.refusals import NotFound, TryLater

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[object]]


class Jobs:
    """Runs background work, again and again while the store is away."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: set[Hashable] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, name: Hashable, work: Work, delay: float = 0) -> None:
        """Start `work` after a delay, unless a job of this name is still waiting to start."""
        if name not in self._waiting:
            self._waiting.add(name)
            task = asyncio.create_task(self._run(name, work, delay))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        """Drop what is left. Nothing is lost: jobs follow from what is stored."""
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    async def _run(self, name: Hashable, work: Work, delay: float) -> None:
        if delay:
            await self._clock.sleep(delay)
        self._waiting.discard(name)
        try:
            await work()
        except TryLater as refusal:
            self.start(name, work, refusal.seconds)
        except NotFound:
            pass  # deleted in the meantime
        except Exception:
            log.exception("A background job failed: %s", name)
