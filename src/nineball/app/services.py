"""All that the use cases share."""

from collections.abc import Callable
from dataclasses import dataclass

from nineball.app.jobs import Jobs
from nineball.app.listeners import Listeners
from nineball.app.ports import Clock, Store, Workers
from nineball.app.timing import Timing


@dataclass(frozen=True, slots=True)
class Services:
    """What the app was handed, and its background jobs."""

    store: Store
    clock: Clock
    workers: Workers
    listeners: Listeners
    timing: Timing
    new_secret: Callable[[], bytes]
    view_json: Callable[[object], bytes]
    """Encodes a match's view, which a server does after every shot."""
    jobs: Jobs
