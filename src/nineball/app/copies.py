"""This process's copies of journals, and which of them to keep in memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from nineball.app.records import Entry

State = TypeVar("State")

MOST_COPIES = 1000
MOST_ENTRIES = 250_000


@dataclass(slots=True)
class Copy(Generic[State]):
    """A journal, folded. It may be behind the store, never ahead of it."""

    state: State
    position: int = 0
    receipts: dict[str, int] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def advance(self, entry: Entry, state: State) -> None:
        """Move on to the state that an entry gives."""
        self.state, self.position = state, entry.position
        if receipt := entry.data.get("receipt"):
            self.receipts[receipt] = entry.position


class Copies(Generic[State]):
    """Those that somebody watches, and the most recently used of the rest."""

    def __init__(self, watched: Container[str]) -> None:
        self._watched = watched
        self._kept: OrderedDict[str, Copy[State]] = OrderedDict()

    def use(self, id: str) -> Copy[State] | None:
        """The copy of this journal, if one is kept."""
        copy = self._kept.get(id)
        if copy:
            self._kept.move_to_end(id)
        return copy

    def add(self, id: str, copy: Copy[State]) -> Copy[State]:
        """Keep this copy, unless one as far on is kept, and give the one that is."""
        kept = self.use(id)
        if kept and kept.position >= copy.position:
            return kept
        self._kept[id] = copy
        self._trim()
        return copy

    def drop(self, id: str) -> None:
        """Forget a journal that is gone."""
        self._kept.pop(id, None)

    def _trim(self) -> None:
        idle = [(id, copy) for id, copy in self._kept.items() if id not in self._watched]
        count, entries = len(idle), sum(copy.position for _, copy in idle)
        for id, copy in idle[:-1]:
            if count <= MOST_COPIES and entries <= MOST_ENTRIES:
                return
            if not copy.lock.locked():
                del self._kept[id]
                count, entries = count - 1, entries - copy.position
