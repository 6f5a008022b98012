"""Pairs off a field so that equal scores meet, and finds a way whenever there is one.

Players are 0, 1, 2, … in order of falling score. Augmenting paths (Edmonds' blossom algorithm)
prove that a pairing exists, or that none does. Exchanges and a bounded search then improve it.
"""

from collections.abc import Callable, Sequence
from itertools import combinations

Pair = tuple[int, int]
_SEARCH_STEPS = 2000


def pair_off(
    scores: Sequence[int], allowed: Sequence[Sequence[int]], dislike: Callable[[int, int], int]
) -> list[Pair] | None:
    """Everyone paired, with the least sum of squared gaps in score that the search finds.

    `allowed` lists each player's possible opponents, the most wanted first. Where the gaps are
    alike, the pairs with less `dislike` are taken.

    >>> pair_off([1, 1, 0, 0], [[1, 2], [0, 3], [0], [1]], lambda first, second: 0)
    [(0, 2), (1, 3)]
    """
    mate = _greedy(allowed)
    if any(mate[each] is None and not _PathSearch(each, mate).augment(allowed) for each in mate):
        return None
    pairs = [(one, other) for one, other in mate.items() if other is not None and one < other]
    may_meet = [set(each) for each in allowed]
    pairs = _exchanged(pairs, may_meet, lambda a, b: (scores[a] - scores[b]) ** 2)
    pairs = _searched(pairs, scores, allowed)
    weight = 1 + 2 * max(dislike(a, b) for a, others in enumerate(allowed) for b in others)
    return _exchanged(
        pairs, may_meet, lambda a, b: weight * (scores[a] - scores[b]) ** 2 + dislike(a, b)
    )


def _greedy(allowed: Sequence[Sequence[int]]) -> dict[int, int | None]:
    mate: dict[int, int | None] = dict.fromkeys(range(len(allowed)))
    for player, others in enumerate(allowed):
        other = next((each for each in others if mate[each] is None), None)
        if mate[player] is None and other is not None:
            mate[player], mate[other] = other, player
    return mate


class _PathSearch:
    """Looks for a path from one unpaired player to another, whose every second step is a pair."""

    def __init__(self, root: int, mate: dict[int, int | None]) -> None:
        self._mate, self._reached = mate, [root]
        self._base = list(mate)
        """An odd cycle counts as one player: its base."""
        self._came_from: dict[int, int] = {}

    def augment(self, allowed: Sequence[Sequence[int]]) -> bool:
        """Shift the partners along such a path, which pairs both of its ends."""
        for player in self._reached:  # grows as the search goes
            for other in allowed[player]:
                if self._base[player] == self._base[other] or self._mate[player] == other:
                    continue
                if other in self._reached:
                    self._shrink_cycle(player, other)
                elif other not in self._came_from:
                    self._came_from[other] = player
                    if (partner := self._mate[other]) is None:
                        self._shift(other)
                        return True
                    self._reached.append(partner)
        return False

    def _way_back(self, player: int) -> list[int]:
        bases = [self._base[player]]
        while (partner := self._mate[bases[-1]]) is not None:
            bases.append(self._base[self._came_from[partner]])
        return bases

    def _shrink_cycle(self, one: int, other: int) -> None:
        ours = set(self._way_back(one))
        stem = next(each for each in self._way_back(other) if each in ours)
        cycle = self._turn_round(one, other, stem) | self._turn_round(other, one, stem)
        for player in [each for each in self._mate if self._base[each] in cycle]:
            self._base[player] = stem
            if player not in self._reached:
                self._reached.append(player)

    def _turn_round(self, player: int, across: int, stem: int) -> set[int]:
        """Let paths leave one side of a cycle by the other, and give the bases on that side."""
        bases = set()
        while self._base[player] != stem and (partner := self._mate[player]) is not None:
            bases |= {self._base[player], self._base[partner]}
            self._came_from[player] = across
            player, across = self._came_from[partner], partner
        return bases

    def _shift(self, end: int | None) -> None:
        while end is not None:
            partner = self._came_from[end]
            freed = self._mate[partner]
            self._mate[end], self._mate[partner] = partner, end
            end = freed


def _exchanged(
    given: list[Pair], may_meet: Sequence[set[int]], cost: Callable[[int, int], int]
) -> list[Pair]:
    """Let any two pairs swap partners, for as long as that lowers the cost."""
    pairs, improved = list(given), True
    while improved:
        improved = False
        for one, other in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[one], pairs[other]
            if not (now := cost(a, b) + cost(c, d)):
                continue
            for x, y in ((c, d), (d, c)):
                if x in may_meet[a] and y in may_meet[b] and cost(a, x) + cost(b, y) < now:
                    pairs[one], pairs[other], improved = (a, x), (b, y), True
                    break
    return sorted((min(pair), max(pair)) for pair in pairs)


def _searched(
    best: list[Pair], scores: Sequence[int], allowed: Sequence[Sequence[int]]
) -> list[Pair]:
    """Branch and bound. No pairing beats that of neighbours in score, which is the bound."""
    least, steps = sum((scores[a] - scores[b]) ** 2 for a, b in best), _SEARCH_STEPS

    def extend(pairs: list[Pair], gaps: int, left: list[int]) -> None:
        nonlocal best, least, steps
        steps -= 1
        neighbours = zip(left[::2], left[1::2], strict=True)
        bound = gaps + sum((scores[a] - scores[b]) ** 2 for a, b in neighbours)
        if not left and gaps < least:
            best, least = pairs, gaps
        for other in allowed[left[0]] if left else ():
            if bound >= least or steps <= 0:
                return
            if other in left:
                rest = [each for each in left[1:] if each != other]
                gap = scores[left[0]] - scores[other]
                extend([*pairs, (left[0], other)], gaps + gap**2, rest)

    extend([], 0, list(range(len(scores))))
    return best
