"""What a forecast knows of the matches to come, and the random numbers that it plays them with."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from math import exp, lgamma, log, sqrt
from random import Random
from statistics import NormalDist

from nineball.brackets.fixture import Stage
from nineball.brackets.pairing import Entrant, Pairing
from nineball.brackets.races import Races
from nineball.rules import Score

TRIALS = 4000
"""The most evenings that a forecast plays out."""
SIMULATED_MATCHES = 40_000
"""The most that it plays one by one, which a phone must manage after every round."""
_SHORT_RACE = 30

Levels = tuple[str | None, str | None]
Kind = tuple[int, str | None]
"""The rounds that a player needs, and how they play. Players of a kind have the same chances."""


@dataclass(frozen=True, slots=True)
class Form:
    """How likely each match is to go to its first player."""

    races: Races
    fresh: Callable[[Score, Levels], float]
    """The chance in a match not yet begun, from the rounds that each needs and how they play."""
    live: Mapping[str, float] = field(default_factory=dict)
    """The chance in the matches under way, by their fixture's key."""
    levels: Mapping[Entrant, str] = field(default_factory=dict)
    time_for: int | None = None
    """How many more matches fit before the host's finishing time, if there is one."""
    _known: dict[tuple[Kind, Kind], float] = field(default_factory=dict, compare=False)

    def kind(self, stage: Stage, player: Entrant) -> Kind:
        """What sets this player's chances apart from another's."""
        return self.races.target(stage, player), self.levels.get(player)

    def between(self, first: Kind, second: Kind) -> float:
        """The chance in a match not yet begun. Only pairs that are asked for are worked out."""
        if (first, second) not in self._known:
            self._known[first, second] = self.fresh((first[0], second[0]), (first[1], second[1]))
        return self._known[first, second]

    def chance(self, pairing: Pairing) -> float:
        """The first player's chance in a pairing whose players are known."""
        if pairing.key in self.live:
            return self.live[pairing.key]
        levels = map(self.levels.get, pairing.entrants)
        return self.between(*zip(self.races.of_match(pairing), levels, strict=True))


@dataclass(frozen=True, slots=True)
class Forecast:
    """Each player's chance of the title."""

    chances: Mapping[Entrant, float]
    trials: int | None = None
    """How many evenings were played out; None if the chances are exact."""
    matches: int | None = None
    """In an evening with no set end, how many more matches were assumed."""

    @classmethod
    def counting(cls, champions: Sequence[Entrant | None]) -> "Forecast":
        """From the champion of each evening that was played out."""
        titles, trials = Counter(champions), len(champions)
        return cls({who: n / trials for who, n in titles.items() if who is not None}, trials)


def trials_for(matches: int) -> int:
    """How many evenings of this many matches to play out one by one, at a cost with a bound."""
    return max(min(TRIALS, SIMULATED_MATCHES // max(matches, 1)), 1)


def luck_of(key: str) -> Random:
    """A fixture's own random numbers, so that news of one match moves no other's outcomes."""
    return Random(key)


def final_score(targets: Score, so_far: Score, first_wins: bool, luck: float) -> Score:
    """How a match ends, given its winner and a number from 0 to 1, if rounds are even tosses."""
    first, second = max(targets[0] - so_far[0], 1), max(targets[1] - so_far[1], 1)
    if first_wins:
        return targets[0], so_far[1] + _losers_rounds(first, second, luck)
    return so_far[0] + _losers_rounds(second, first, luck), targets[1]


def _losers_rounds(winner_needs: int, loser_needs: int, luck: float) -> int:
    if loser_needs <= _SHORT_RACE:
        return bisect_left(_cumulative(winner_needs, loser_needs), luck)
    # The negative binomial is near enough to normal here, and that costs the same at any length.
    rounds = NormalDist(winner_needs, sqrt(2 * winner_needs))
    below = luck * rounds.cdf(loser_needs - 0.5)
    taken = round(rounds.inv_cdf(below)) if below else loser_needs
    return min(max(taken, 0), loser_needs - 1)


@lru_cache(maxsize=1024)
def _cumulative(winner_needs: int, loser_needs: int) -> list[float]:
    """The cumulative chances of the rounds that the loser takes."""
    logs = [lgamma(winner_needs + n) - lgamma(n + 1) - n * log(2) for n in range(loser_needs)]
    largest = max(logs)
    weights = list(accumulate(exp(each - largest) for each in logs))
    return [weight / weights[-1] for weight in weights]
