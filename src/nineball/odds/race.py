"""From the chance of a round to the chance of a race.

If player 0 needs `a` rounds and player 1 needs `b`, let them play all `a + b - 1`: exactly one
gets there. Under each break order, every route to the deciding round gives each player the same
number of breaks, and a shorter race uses only some of those. So player 0's wins are the sum of
two binomial counts, one for each breaker, and no table of scores is needed.
"""

import sys
from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import fsum
from operator import mul
from typing import NamedTuple

from nineball.rules import BreakOrder, Player, Score

_NEGLIGIBLE = 1e-24  # beside the likeliest count; what is left grows as the root of the race


class _Wins(NamedTuple):
    """The chances of `fewest` wins and up: of exactly so many, and of at least so many."""

    fewest: int
    exactly: Sequence[float]
    at_least: Sequence[float]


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
    first_breaks = _breaks_by_first_player(needs, breaker, breaks)
    own = _binomial(first_breaks, rounds[0])
    theirs = _binomial(sum(needs) - 1 - first_breaks, rounds[1])
    # The wins still wanted beyond the fewest of each count: own[n] needs theirs[wanted - n].
    wanted = needs[0] - own.fewest - theirs.fewest
    if wanted <= 0:
        return 1.0
    start = max(wanted - len(theirs.at_least) + 1, 0)
    chance = sum(map(mul, own.exactly[start:wanted], theirs.at_least[wanted - start :: -1]))
    chance += own.at_least[wanted] if wanted < len(own.at_least) else 0.0
    return min(max(chance, sys.float_info.min), 1.0)


def _breaks_by_first_player(needs: Score, breaker: Player, breaks: BreakOrder) -> int:
    """In the longest race: player 0 wins all but one of their rounds, and then player 1 does."""
    count = int(breaker == 0)
    for winner in (0, 1):
        rounds = needs[winner] - 1
        # While one player keeps winning, the breakers repeat with a period of one or two.
        odd = breaks.next_breaker(breaker, winner)
        even = breaks.next_breaker(odd, winner)
        count += (odd == 0) * ((rounds + 1) // 2) + (even == 0) * (rounds // 2)
        if rounds:
            breaker = odd if rounds % 2 else even
    return count


@lru_cache(maxsize=2048)
def _binomial(rounds: int, chance: float) -> _Wins:
    """Built outwards from the likeliest number of wins, so that nothing overflows."""
    likeliest = min(int((rounds + 1) * chance), rounds)
    more = _tail(rounds, likeliest, chance)
    fewer = _tail(rounds, rounds - likeliest, 1 - chance)
    weights = [*reversed(fewer), 1.0, *more]
    total = fsum(weights)
    exactly = [weight / total for weight in weights]
    at_least = array("d", accumulate(reversed(exactly)))[::-1]
    return _Wins(likeliest - len(fewer), array("d", exactly), at_least)


def _tail(rounds: int, start: int, chance: float) -> list[float]:
    """The weight of each number of wins above `start`, whose own weight is 1."""
    weights, weight = [], 1.0
    for wins in range(start, rounds):
        weight *= (rounds - wins) * chance / ((wins + 1) * (1 - chance))
        if weight < _NEGLIGIBLE:
            break
        weights.append(weight)
    return weights
