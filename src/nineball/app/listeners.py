"""Telling those who watch a match, a tournament or a season that it has changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Listeners:
    """Who wants to hear about which id. They are only woken, so nothing queues up."""

    def __init__(self) -> None:
        self._listeners: dict[str, list[Callable[[], None]]] = {}

    @contextmanager
    def listening(self, id: str, wake: Callable[[], None]) -> Iterator[None]:
        """Have `wake` called at each change, for as long as the block lasts."""
        listeners = self._listeners.setdefault(id, [])
        listeners.append(wake)
        try:
            yield
        finally:
            listeners.remove(wake)
            if not listeners:
                del self._listeners[id]

    def tell(self, id: str) -> None:
        """Wake everyone who listens for this id."""
        for wake in self._listeners.get(id, ()):
            wake()

    def among(self, ids: list[str] | None) -> list[str]:
        """Those of these ids that somebody listens for; of all ids, given None."""
        return list(self._listeners) if ids is None else [id for id in ids if id in self._listeners]

    def __contains__(self, id: object) -> bool:
        return id in self._listeners
