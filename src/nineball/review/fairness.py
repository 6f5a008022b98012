"""Whether the dice look fair: Pearson's chi-squared test on the faces that were rolled."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import erfc, exp, pi, sqrt

from nineball.rules import FACES, Match

ENOUGH_DICE = 100
SUSPECT_BELOW = 0.01
_SUSPECT_CHI_SQUARED = 21.666  # where the p-value falls to SUSPECT_BELOW


class Verdict(StrEnum):
    """What the counts say of the dice."""

    TOO_FEW = "too-few"
    FAIR = "fair"
    SUSPECT = "suspect"


@dataclass(frozen=True, slots=True)
class Fairness:
    """How often each face, 0 to 9, was rolled.

    >>> Fairness((30, 10, 10, 10, 10, 10, 10, 10, 10, 10)).verdict.value
    'suspect'
    """

    counts: tuple[int, ...]

    @property
    def rolled(self) -> int:
        """The number of dice counted."""
        return sum(self.counts)

    @property
    def expected(self) -> float:
        """How often fair dice show each face, on average."""
        return self.rolled / len(FACES)

    @property
    def p_value(self) -> float | None:
        """How often fair dice are at least this uneven; None with too few to tell."""
        if self.rolled < ENOUGH_DICE:
            return None
        x = sum((count - self.expected) ** 2 for count in self.counts) / self.expected
        # The chi-squared tail has this closed form for nine degrees of freedom.
        series = 1 + x / 3 + x**2 / 15 + x**3 / 105
        return min(erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * series, 1.0)

    @property
    def telling_share(self) -> float | None:
        """The share of the rolls that makes one face suspect when the others are level."""
        if self.rolled < ENOUGH_DICE:
            return None
        fair = 1 / len(FACES)
        return fair + sqrt(_SUSPECT_CHI_SQUARED * fair * (1 - fair) / self.rolled)

    @property
    def verdict(self) -> Verdict:
        """Fair dice are called suspect once in a hundred tests."""
        if self.p_value is None:
            return Verdict.TOO_FEW
        return Verdict.SUSPECT if self.p_value < SUSPECT_BELOW else Verdict.FAIR


def fairness(matches: Iterable[Match]) -> Fairness:
    """Count every rolled die of these matches: bonus dice and re-rolls too, but no placed ones."""
    counts: Counter[int] = Counter()
    for match in matches:
        for shot in match.shots:
            counts.update(shot.rolled if shot.bonus is None else (*shot.rolled, shot.bonus))
            for reroll in shot.rerolls:
                counts[reroll.new] += 1
    return Fairness(tuple(counts[face] for face in FACES))
