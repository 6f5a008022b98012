"""The use cases behind the web game: seats, shots, undo, rematches and tournaments."""

from nineball.app.app import App
from nineball.app.hosted import HostedMatch, Seats
from nineball.app.refusals import Conflict, Forbidden, NoKey, NotFound
from nineball.app.setup import Setup
from nineball.app.timing import Timing

__all__ = [
    "App",
    "Conflict",
    "Forbidden",
    "HostedMatch",
    "NoKey",
    "NotFound",
    "Seats",
    "Setup",
    "Timing",
]
