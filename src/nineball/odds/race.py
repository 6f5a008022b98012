"""From the chance of a round to the chance of a race.

If player 0 needs `a` rounds and player 1 needs `b`, let them play all `a + b - 1`: exactly one
gets there. Under each break order, every route to the deciding round gives each player the same
number of breaks, and a shorter race uses only some of those. So player 0's wins are the sum of
two binomial counts, one for each breaker, and no table of scores is needed.
"""

from collections import Counter
from functools import lru_cache
from itertools import accumulate
from math import fsum

from nineball.rules import BreakOrder, Player, Score


@lru_cache(maxsize=8192)
def race_chance(
    needs: Score, breaker: Player, breaks: BreakOrder, rounds: tuple[float, float]
) -> float:
    """Player 0's chance of the race, with `breaker` about to break.

    `needs` holds the rounds that each still needs, and `rounds` holds player 0's chance of a
    round that player 0 breaks and of one that player 1 breaks.

    >>> race_chance((1, 2), 0, BreakOrder.ALTERNATE, (0.5, 0.5))
    0.75
    """
    if min(needs) <= 0:
        return float(needs[0] <= 0)
    breaks_by = _breaks_in_longest_race(needs, breaker, breaks)
    own, theirs = _binomial(breaks_by[0], rounds[0]), _binomial(breaks_by[1], rounds[1])
    at_least = [*accumulate(reversed(theirs))][::-1]
    chance = fsum(
        exactly * at_least[max(needs[0] - wins, 0)]
        for wins, exactly in enumerate(own)
        if needs[0] - wins < len(at_least)
    )
    return min(chance, 1.0)


def _breaks_in_longest_race(needs: Score, breaker: Player, breaks: BreakOrder) -> Counter[Player]:
    breakers = [breaker]
    for winner in (0, 1):
        for _ in range(needs[winner] - 1):
            breakers.append(breaks.next_breaker(breakers[-1], winner))
    return Counter(breakers)


@lru_cache(maxsize=16)
def _binomial(rounds: int, chance: float) -> list[float]:
    """The chance of each number of wins, built outwards from the likeliest so none overflows."""
    likeliest = min(int((rounds + 1) * chance), rounds)
    weights = [1.0] * (rounds + 1)
    for wins in range(likeliest, rounds):
        weights[wins + 1] = weights[wins] * (rounds - wins) / (wins + 1) * chance / (1 - chance)
    for wins in range(likeliest, 0, -1):
        weights[wins - 1] = weights[wins] * wins / (rounds - wins + 1) * (1 - chance) / chance
    total = fsum(weights)
    return [weight / total for weight in weights]
