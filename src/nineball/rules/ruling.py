"""What the referee says of a shot."""

from dataclasses import dataclass
from enum import StrEnum

from nineball.rules.faces import NINE


class Outcome(StrEnum):
    """The three ways in which a shot ends."""

    FOUL = "foul"
    MISS = "miss"
    POCKET = "pocket"


class Reason(StrEnum):
    """The line of the rules that decided a shot. The codes are stable."""

    # The break
    BREAK_SCRATCH = "break-scratch"
    BREAK_MISS = "break-miss"
    BREAK_PAIR = "break-pair"
    BREAK_TRIPLE = "break-triple"
    BREAK_BONUS = "break-bonus"
    GOLDEN_BREAK = "golden-break"
    GOLDEN_BONUS = "golden-bonus"
    # Open play
    NO_HIT = "no-hit"
    SCRATCH = "scratch"
    ONE_HIT = "one-hit"
    DIFFERENT_HITS = "different-hits"
    TWO_HITS = "two-hits"
    HIT_AND_ZERO = "hit-and-zero"
    HIT_AND_PAIR = "hit-and-pair"
    # The last ball
    LAST_SCRATCH = "last-scratch"
    NO_NINE = "no-nine"
    NINE_AND_PAIR = "nine-and-pair"
    ONE_NINE = "one-nine"
    CLEAN_NINE = "clean-nine"
    TWO_NINES = "two-nines"


@dataclass(frozen=True, slots=True)
class Ruling:
    """How a shot ends and why.

    `deciding` holds the places, 0 to 2, of the dice that made the ruling.
    """

    outcome: Outcome
    reason: Reason
    deciding: tuple[int, ...]
    pocketed: tuple[int, ...] = ()

    @property
    def wins_round(self) -> bool:
        """Whether the 9 went down."""
        return NINE in self.pocketed

    @property
    def golden(self) -> bool:
        """Whether the 9 went down on the break."""
        return self.reason in (Reason.GOLDEN_BREAK, Reason.GOLDEN_BONUS)
