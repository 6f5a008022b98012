"""A place in the draw for one match, and where its players come from."""

from dataclasses import dataclass
from enum import StrEnum

from nineball.rules import Forfeits, Player


class Stage(StrEnum):
    """The part of a tournament that a fixture is in."""

    WINNERS = "winners"
    LOSERS = "losers"
    FINAL = "final"
    RESET = "reset"
    GROUP = "group"


@dataclass(frozen=True, slots=True)
class Feed:
    """The winner, or the loser, of an earlier fixture."""

    fixture: str
    loser: bool = False


Source = int | Feed | None
"""A seed, counted from 0; a feed; or nobody, which makes a bye."""


@dataclass(frozen=True, slots=True)
class Fixture:
    """A place in the draw for one match. `round` counts from 1 within its stage."""

    key: str
    stage: Stage
    round: int
    sources: tuple[Source, Source]
    breaker: Player | None = None
    """Who breaks first; None leaves it to the lot."""
    forfeits: Forfeits | None = None
    """The items that the two bring to the table."""
