"""How much one address may ask of the server. All are far above what a party of 200 needs."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from nineball.app.messages import Effort
from nineball.app.refusals import TooMany

MAX_SOCKET_MESSAGE = 1024
MAX_SOCKETS = 10_000
MAX_SOCKETS_PER_ADDRESS = 1_500
_MOST_ADDRESSES = 50_000
RATIONS = {Effort.CREATING: (600, 120), Effort.CODES: (1000, 120), Effort.ANALYSIS: (1200, 600)}
"""How many at once, and how many more each minute."""


class Limits:
    """One process's rations, by client address."""

    def __init__(self, per_address: bool = True) -> None:
        self._per_address = per_address
        self._left: dict[tuple[Effort, str], tuple[float, float]] = {}
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

    def spend(self, effort: Effort, address: str) -> None:
        """Take one from this address's ration, or raise `TooMany`."""
        if not self._per_address:
            return
        most, a_minute = RATIONS[effort]
        who, now = (effort, _household(address)), time.monotonic()
        left, since = self._left.pop(who, (most, now))
        left = min(most, left + (now - since) * a_minute / 60)
        self._left[who] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _MOST_ADDRESSES:
            del self._left[next(iter(self._left))]
        if left < 1:
            raise TooMany(math.ceil((1 - left) * 60 / a_minute))

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        """Count an open socket while the block lasts, or raise `TooMany`."""
        who = _household(address)
        crowded = self._per_address and self._sockets[who] >= MAX_SOCKETS_PER_ADDRESS
        if crowded or self._all_sockets >= MAX_SOCKETS:
            raise TooMany(10)
        self._sockets[who] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[who] -= 1
            if not self._sockets[who]:
                del self._sockets[who]


def _household(address: str) -> str:
    """One subscriber has a whole IPv6 /64, so it counts as one address."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
