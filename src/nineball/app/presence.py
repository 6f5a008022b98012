"""Who is at each match, across every server."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from nineball.app.bells import Bells
from nineball.app.errands import Errands
from nineball.app.hosted import HostedMatch, Seats
from nineball.store.sql import Store, Unavailable, Visit

LAPSE = 30
"""Seconds after which a polling device, or a server that says nothing, counts as gone."""

_SPECTATOR = 2  # the role after the two seats
_GATHER = 0.1  # seconds for which arrivals and departures are gathered into one write
_MOST_POLLERS = 20_000


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who is at one match."""

    seats: tuple[bool, bool]
    spectators: int
    last_seen: tuple[float, float]

    def claim_in(self, hosted: HostedMatch, after: float) -> float | None:
        """Seconds until the opponent may claim the match, if its shooter is away."""
        shooter = hosted.match.shooter
        contested = hosted.online and hosted.players[1] and not hosted.tournament
        if shooter is None or not contested or self.seats[shooter]:
            return None
        return max(0.0, max(self.last_seen[shooter], hosted.moved_at) + after - time.time())


class Presence:
    """Counts this server's devices, and shares the counts through the database."""

    def __init__(self, store: Store, errands: Errands, claim_after: float) -> None:
        self.bells = Bells()
        self.claim_after = claim_after
        self._store, self._errands = store, errands
        self._devices: Counter[tuple[str, int]] = Counter()
        self._unsaved: set[tuple[str, int]] = set()
        self._pollers: dict[tuple[str, str, Seats], asyncio.TimerHandle] = {}
        # Nobody could be present while the server was down, so that time counts against no one.
        self._up_since = time.time()

    @contextmanager
    def attending(self, id: str, seats: Seats) -> Iterator[None]:
        """Count a device in these seats, or with none as a spectator, while the block lasts."""
        self._count(id, seats, +1)
        try:
            yield
        finally:
            self._count(id, seats, -1)

    def poll(self, id: str, visitor: str, seats: Seats) -> None:
        """Count a device that has no socket, until it stops asking."""
        poller = (id, visitor, seats)
        if timer := self._pollers.get(poller):
            timer.cancel()
        elif len(self._pollers) < _MOST_POLLERS:
            self._count(id, seats, +1)
        else:
            return
        self._pollers[poller] = asyncio.get_running_loop().call_later(LAPSE, self._lapse, poller)

    async def at(self, id: str) -> Attendance:
        """Who is at this match now."""
        visits = await self._store.visits(id)
        devices, seen, now = [0, 0, 0], [self._up_since] * 3, time.time()
        for visit in visits:
            seen[visit.role] = max(seen[visit.role], visit.at)
            devices[visit.role] += visit.devices if visit.at > now - LAPSE else 0
        first, second = (bool(devices[seat] or self._devices[id, seat]) for seat in (0, 1))
        return Attendance((first, second), devices[_SPECTATOR], (seen[0], seen[1]))

    def hear(self, ids: list[str] | None) -> None:
        """Wake those who watch the matches where another server's counts changed."""
        for id in self.bells.among(ids):
            self.bells.ring(id)

    async def save(self) -> None:
        """Write the counts that have changed."""
        changed, self._unsaved, now = self._unsaved, set(), time.time()
        if not changed:
            return
        try:
            await self._store.record_visits([Visit(*at, self._devices[at], now) for at in changed])
        except Unavailable:
            self._unsaved |= changed
            self._up_since = now
            raise
        self.hear([id for id, _ in changed])
        self._errands.send("renew visits", self._renew, LAPSE / 3)

    async def _renew(self) -> None:
        await self._store.renew_visits(time.time())
        if self._devices:
            self._errands.send("renew visits", self._renew, LAPSE / 3)

    def _lapse(self, poller: tuple[str, str, Seats]) -> None:
        del self._pollers[poller]
        self._count(poller[0], poller[2], -1)

    def _count(self, id: str, seats: Seats, step: int) -> None:
        for role in seats or (_SPECTATOR,):
            self._devices[id, role] += step
            if not self._devices[id, role]:
                del self._devices[id, role]
            self._unsaved.add((id, role))
        self._errands.send("save visits", self.save, _GATHER)
