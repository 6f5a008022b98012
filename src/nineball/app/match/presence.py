"""Who is at each match, across every server, and when an absent or idle shooter forfeits it."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypedDict

from nineball.app.keys import derived_id
from nineball.app.listeners import Listeners
from nineball.app.match.ages import Ages
from nineball.app.match.game import Seats
from nineball.app.match.hosted import HostedMatch
from nineball.app.records import Headcount, Visit
from nineball.app.refusals import Unavailable
from nineball.app.services import Services
from nineball.rules import Player, opponent

LAPSE = 30
"""Seconds after which a polling device, or a server that says nothing, counts as gone."""

_SPECTATOR = 2  # the role after the two seats
_GATHER = 0.1  # seconds for which arrivals and departures are gathered into one write
_MOST_POLLERS = 20_000
_NOBODY = Headcount(0, 0.0)

_Device = tuple[str, int, str]
"""A match, a role at it, and a visitor."""


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who is at one match."""

    seats: tuple[bool, bool]
    spectators: int
    last_seen: tuple[float, float]


class PresenceView(TypedDict):
    """Who is connected, and the seconds until `claimant` may claim the match."""

    seats: list[bool]
    spectators: int
    claim_in: int | None
    claimant: Player | None


class Presence:
    """Knows this process's devices, and shares them through the store."""

    def __init__(self, services: Services) -> None:
        self.listeners = Listeners()
        self._services, self._clock = services, services.clock
        self._ages = Ages(services.clock)
        self._devices: Counter[_Device] = Counter()
        self._in_role: Counter[tuple[str, int]] = Counter()
        self._unsaved: set[_Device] = set()
        self._pollers: dict[tuple[str, Seats, str], float] = {}
        # Nobody could be present while the server was down, so that time counts against no one.
        self._up_since = self._clock.monotonic()

    @contextmanager
    def attending(self, id: str, seats: Seats, visitor: str) -> Iterator[None]:
        """Count a device in these seats, or with none as a spectator, while the block lasts."""
        self._count(id, seats, visitor, +1)
        try:
            yield
        finally:
            self._count(id, seats, visitor, -1)

    def poll(self, id: str, seats: Seats, visitor: str) -> None:
        """Count a device that has no socket, until it stops asking."""
        poller = (id, seats, visitor)
        if self._pollers.pop(poller, None) is None:
            if len(self._pollers) >= _MOST_POLLERS:
                return
            self._count(*poller, +1)
        self._pollers[poller] = self._clock.monotonic() + LAPSE
        self._services.jobs.start("lapse pollers", self._lapse, LAPSE)

    def moved(self, hosted: HostedMatch) -> None:
        """Start the time that the shooter has, if the match has just moved on."""
        if _contested(hosted):
            self._ages.of(hosted.id, hosted.moved_at)

    async def at(self, id: str) -> Attendance:
        """Who is at this match now."""
        counts = await self._services.store.headcounts(id, self._clock.now() - LAPSE)
        first, second, watching = (counts.get(role, _NOBODY) for role in (0, 1, _SPECTATOR))
        here = (
            bool(first.devices or self._in_role[id, 0]),
            bool(second.devices or self._in_role[id, 1]),
        )
        return Attendance(here, watching.devices, (first.seen, second.seen))

    def claim_in(self, attendance: Attendance, hosted: HostedMatch) -> float | None:
        """Seconds until the opponent may claim the match, if its shooter is away or stalling."""
        shooter, timing = hosted.match.shooter, self._services.timing
        if shooter is None or not _contested(hosted) or opponent(shooter) in hosted.undid_loss:
            return None
        up_for = self._clock.monotonic() - self._up_since
        idle = min(up_for, self._ages.of(hosted.id, hosted.moved_at))
        wait = max(timing.stall_after, timing.claim_after) - idle
        if not attendance.seats[shooter]:
            away = self._ages.of((hosted.id, shooter), attendance.last_seen[shooter])
            wait = min(wait, timing.claim_after - min(idle, away))
        return None if wait > timing.claim_after else max(0.0, wait)

    def view(self, attendance: Attendance, hosted: HostedMatch) -> PresenceView:
        """Who is at a match, for its pages."""
        wait = self.claim_in(attendance, hosted)
        return {
            "seats": list(attendance.seats),
            "spectators": attendance.spectators,
            "claim_in": None if wait is None else math.ceil(wait),
            "claimant": None if wait is None else opponent(hosted.match.position.shooter),
        }

    def hear(self, ids: list[str] | None) -> None:
        """Wake those who watch the matches where another server's devices changed."""
        for id in self.listeners.among(ids):
            self.listeners.tell(id)

    async def close(self) -> None:
        """Say that this process's devices have left."""
        leaving, now = self._unsaved | self._devices.keys(), self._clock.now()
        if leaving:
            await self._services.store.record_visits([Visit(*at, False, now) for at in leaving])

    async def _save(self) -> None:
        changed, self._unsaved, now = self._unsaved, set(), self._clock.now()
        if not changed:
            return
        try:
            visits = [Visit(*device, device in self._devices, now) for device in changed]
            await self._services.store.record_visits(visits)
        except Unavailable:
            self._unsaved |= changed
            self._up_since = self._clock.monotonic()
            raise
        for id, role, _ in changed:
            if role != _SPECTATOR and not self._in_role[id, role]:
                self._ages.of((id, role), now)
        self.hear(list({id for id, _, _ in changed}))
        self._services.jobs.start("renew visits", self._renew, LAPSE / 3)

    async def _renew(self) -> None:
        await self._services.store.renew_visits(self._clock.now())
        if self._devices:
            self._services.jobs.start("renew visits", self._renew, LAPSE / 3)

    async def _lapse(self) -> None:
        for poller, until in list(self._pollers.items()):
            if (left := until - self._clock.monotonic()) > 0:
                self._services.jobs.start("lapse pollers", self._lapse, max(left, 1))
                return
            del self._pollers[poller]
            self._count(*poller, -1)

    def _count(self, id: str, seats: Seats, visitor: str, step: int) -> None:
        for role in seats or (_SPECTATOR,):
            device = id, role, derived_id(visitor)
            self._devices[device] += step
            self._in_role[id, role] += step
            if not self._devices[device]:
                del self._devices[device]
            if not self._in_role[id, role]:
                del self._in_role[id, role]
            self._unsaved.add(device)
        self._services.jobs.start("save visits", self._save, _GATHER)


def _contested(hosted: HostedMatch) -> bool:
    both_came = hosted.players[1] is not None and hosted.awaiting is None
    return hosted.online and both_came and not hosted.tournament
