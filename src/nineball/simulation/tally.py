"""What a simulation counted, and the estimates that follow from it."""

from dataclasses import dataclass
from itertools import accumulate, zip_longest
from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@dataclass(frozen=True, slots=True)
class Estimate:
    """A measured figure and its 95% interval, which a mean of one round does not have."""

    value: float
    interval: tuple[float, float] | None


@dataclass(frozen=True, slots=True)
class Tally:
    """The counts of some rounds. `lengths[n]` is the number that took `n` shots.

    >>> both = Tally((1, 0), 1, (0, 1)) + Tally((0, 1), 0, (0, 0, 0, 1))
    >>> both.rounds, both.shots, both.shots_per_round.value
    (2, 4, 2.0)
    """

    wins: tuple[int, int] = (0, 0)
    breaker_wins: int = 0
    lengths: tuple[int, ...] = ()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            (self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]),
            self.breaker_wins + other.breaker_wins,
            tuple(map(sum, zip_longest(self.lengths, other.lengths, fillvalue=0))),
        )

    @property
    def rounds(self) -> int:
        """The rounds played."""
        return sum(self.wins)

    @property
    def shots(self) -> int:
        """The shots in all of them."""
        return sum(length * rounds for length, rounds in enumerate(self.lengths))

    @property
    def golden_breaks(self) -> int:
        """The rounds that were won by their first shot."""
        return sum(self.lengths[:2])

    @property
    def shots_per_round(self) -> Estimate:
        """The mean length of a round."""
        rounds, mean = self.rounds, self.shots / self.rounds
        if rounds == 1:
            return Estimate(mean, None)
        squares = sum(count * (length - mean) ** 2 for length, count in enumerate(self.lengths))
        margin = _Z * sqrt(squares / (rounds - 1) / rounds)
        return Estimate(mean, (max(mean - margin, 1.0), mean + margin))

    def share(self, count: int) -> Estimate:
        """A count as a share of the rounds, with Wilson's interval, which holds for few too."""
        widened = self.rounds + _Z**2
        centre = (count + _Z**2 / 2) / widened
        margin = _Z * sqrt(count * (self.rounds - count) / self.rounds + _Z**2 / 4) / widened
        return Estimate(count / self.rounds, (max(centre - margin, 0.0), min(centre + margin, 1.0)))

    def percentile(self, percent: int) -> int:
        """The shots within which this percentage of the rounds ended."""
        ended = enumerate(accumulate(self.lengths))
        return next(length for length, count in ended if 100 * count >= percent * self.rounds)
