"""Every use case of matches, tournaments and seasons. It needs only the standard library.

An `App` is handed a store, and perhaps a clock, workers and listeners; see `ports`. Whatever runs
it passes each `Request` to `dispatch`.
"""

from nineball.app.app import App
from nineball.app.listeners import Listeners
from nineball.app.messages import Request, Response
from nineball.app.ports import Clock, Lane, Store, Workers
from nineball.app.refusals import Busy, Conflict, Forbidden, NoKey, NotFound, Unavailable
from nineball.app.table import COMMANDS, dispatch
from nineball.app.timing import Timing

__all__ = [
    "COMMANDS",
    "App",
    "Busy",
    "Clock",
    "Conflict",
    "Forbidden",
    "Lane",
    "Listeners",
    "NoKey",
    "NotFound",
    "Request",
    "Response",
    "Store",
    "Timing",
    "Unavailable",
    "Workers",
    "dispatch",
]
