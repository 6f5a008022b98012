"""The use cases behind the web game: seats, shots, undo, rematches and tournaments."""

from nineball.hall.hall import Hall
from nineball.hall.hosted import HostedMatch, Seats
from nineball.hall.refusals import Conflict, Forbidden, NoKey, NotFound
from nineball.hall.setup import Setup
from nineball.hall.timing import Timing

__all__ = [
    "Conflict",
    "Forbidden",
    "Hall",
    "HostedMatch",
    "NoKey",
    "NotFound",
    "Seats",
    "Setup",
    "Timing",
]
