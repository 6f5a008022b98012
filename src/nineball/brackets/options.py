"""What the host chose that shapes the draw."""

from dataclasses import dataclass
from enum import StrEnum

from nineball.rules import Forfeits


class Leavers(StrEnum):
    """What becomes of the matches of someone who leaves a round robin."""

    KEEP = "keep"
    DROP = "drop"
    """None of them counts, unless the leaver played at least half."""


@dataclass(frozen=True, slots=True)
class Options:
    """The choices that a bracket needs. A format ignores those that are not for it."""

    tables: int | None = None
    """The most matches at once."""
    matches_each: int | None = None
    leavers: Leavers = Leavers.KEEP
    forfeits: Forfeits | None = None
    """Each player's items for the whole evening."""
    share_breaks: bool = True
    """False in stored tournaments that drew lots for every first break."""


def most_matches_each(players: int) -> int:
    """The most series for which opponents who have not met can always be found."""
    return (players + 1) // 2
