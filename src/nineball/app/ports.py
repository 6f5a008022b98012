"""What the use cases are handed by whatever runs them: a server, a browser's worker or a test."""

import asyncio
import time
from collections.abc import Callable, Container, Sequence
from enum import Enum, auto
from typing import Protocol, TypeVar

from nineball.app.records import Entry, Headcount, Listing, Notice, Visit, Write

T = TypeVar("T")

PAGE = 1000
"""The most entries that one read gives, so that a long journal holds up no other."""

Hear = Callable[[Notice, list[str] | None], None]
"""Told which journals changed, or None when any may have."""


class Store(Protocol):
    """Journals: entries at positions 0, 1, 2 and so on, never changed.

    Two writers cannot both fill one position, and that alone decides every race between them.
    Any method may raise `Unavailable`.
    """

    async def append(self, *writes: Write) -> bool:
        """Commit all of these durably; or none, and False, if a position or a code is taken."""

    async def read(self, journal: str, since: int = 0) -> list[Entry]:
        """Up to a `PAGE` of entries from a position on; none if there is no such journal."""

    async def find(self, code: str) -> Listing | None:
        """The journal that has this short code."""

    async def listings(self, kind: str) -> list[Listing]:
        """Every journal of one kind, the oldest first."""

    async def heads(self, parent: str) -> dict[str, int]:
        """The last position of each journal that has this parent."""

    async def delete_idle(self, since: float, spared: Container[str] = ()) -> int:
        """Delete and count what is idle since then, and not spared. A tournament goes whole."""

    async def record_visits(self, changed: Sequence[Visit]) -> None:
        """Replace what this process has said of these devices."""

    async def renew_visits(self, now: float) -> None:
        """Say that the devices which this process called present still are."""

    async def headcounts(self, journal: str, since: float) -> dict[int, Headcount]:
        """By role, the devices that any process has called present since that time."""

    async def check(self) -> None:
        """Raise `Unavailable` unless the store can be read and written."""

    def listen(self, hear: Hear) -> None:
        """Have `hear` called on the event loop with what other processes change."""

    async def close(self) -> None:
        """Finish the commits under way."""


class Clock:
    """The system's time. A test hands in its own."""

    def now(self) -> float:
        """Seconds since 1970. It jumps when the computer's clock is set."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds from some moment, which never jump."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        """Wait."""
        await asyncio.sleep(seconds)


class Lane(Enum):
    """Kinds of slow work. None waits for work of another kind."""

    PLAY = auto()
    """What a shot waits for: the coach and the computer. Slow only while new rules are solved."""
    FORECAST = auto()
    """What a tournament's view waits for."""
    ANALYSIS = auto()
    """What only its asker waits for: reviews, exports and uploaded files."""


class Workers:
    """Runs slow work. These do it on the spot, which suits one device; a server hands in others."""

    async def run(
        self, function: Callable[..., T], /, *arguments: object, lane: Lane = Lane.ANALYSIS
    ) -> T:
        """The function's result, or `Busy`. Outside `Lane.PLAY`, everything must pickle."""
        return function(*arguments)

    async def close(self) -> None:
        """Drop the work under way."""
