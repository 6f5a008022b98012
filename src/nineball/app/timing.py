"""How long the app waits for things."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    computer_pause: float = 1.5
    """Before each of the computer's moves, so that a person can follow them."""
    claim_after: float = 180
    """For which a shooter must be gone before the opponent may claim the match."""
    retention: float | None = None
    """After which an idle match is deleted; None keeps it for ever."""
    stall_after: float = 360
    """The same for a shooter who is there and does nothing. At least `claim_after`."""
