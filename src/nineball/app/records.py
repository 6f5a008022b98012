"""What goes into a store and comes out of it. Times are seconds since 1970."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from nineball.views import Json


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that happened in a match, a tournament or a season."""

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


class Write(NamedTuple):
    """An entry to commit, with the journal's listing if it is the first."""

    entry: Entry
    listing: Listing | None = None


@dataclass(frozen=True, slots=True)
class Visit:
    """Whether one device was in one role at a match, and when that was last known."""

    journal: str
    role: int
    visitor: str
    here: bool
    at: float


class Headcount(NamedTuple):
    """How many devices are in one role at a match, and when one was last known to be."""

    devices: int
    seen: float


class Notice(StrEnum):
    """What one server tells the others has changed."""

    ENTRY = "entry"
    VISIT = "visit"
