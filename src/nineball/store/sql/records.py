"""What goes into the store and comes out of it. Times are seconds since 1970."""

from dataclasses import dataclass
from enum import StrEnum

from nineball.views import Json


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that happened in a match or a tournament."""

    journal: str
    position: int
    at: float
    data: Json


@dataclass(frozen=True, slots=True)
class Listing:
    """What a journal is found by. A tournament's match has the tournament as its `parent`."""

    id: str
    kind: str
    code: str
    parent: str | None = None


@dataclass(frozen=True, slots=True)
class Visit:
    """How many devices one server had in one role at a match, and when it last knew so."""

    journal: str
    role: int
    devices: int
    at: float


class Notice(StrEnum):
    """What one server tells the others has changed."""

    ENTRY = "entry"
    VISIT = "visit"
