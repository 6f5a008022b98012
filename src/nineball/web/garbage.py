"""Collects a server's garbage by the clock, so that each pause is short.

Python counts objects instead. With a low count it walks every request that waits for a commit,
and with a high one it stops all matches for a tenth of a second.
"""

import asyncio
import gc
from itertools import count

_YOUNG_EVERY = 3  # seconds; each collection also walks every request in flight
_FULL_EVERY = 300  # seconds
_BACKSTOP = 100_000  # objects


async def collect_garbage() -> None:
    """Run until cancelled."""
    gc.freeze()  # what is loaded by now stays, so collections need not walk it
    gc.set_threshold(_BACKSTOP, 10, _BACKSTOP)  # a full collection comes only by the clock
    for seconds in count(_YOUNG_EVERY, _YOUNG_EVERY):
        await asyncio.sleep(_YOUNG_EVERY)
        gc.collect(1 if seconds % _FULL_EVERY else 2)
