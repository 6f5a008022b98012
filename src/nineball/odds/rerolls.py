"""Every roll and re-roll on one table, with the rolls that play alike merged.

Two rolls are of one kind if they have the same result when kept, and re-rolling their dice leads
to the same kinds. The referee's rulings decide that, and leave some tens of kinds out of hundreds.
"""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeVar

from nineball.odds.outcomes import ROLLS, Dice, effects
from nineball.odds.symmetry import representative
from nineball.rules import FACES, MAX_CHALK, Position, Rules, Shot, Table

_Key = TypeVar("_Key", bound=Hashable)


class Kind(NamedTuple):
    """Rolls that play alike: the number of their result if kept, and of each die's re-roll."""

    result: int
    rerolls: tuple[int, ...]


class Layer(NamedTuple):
    """The rolls as a shooter with a certain amount of chalk in hand sees them."""

    kinds: list[Kind]
    rerolls: list[tuple[int, ...]]
    """For each re-roll, the kinds in the layer below that its ten faces give."""
    kind_of: dict[Dice, int]
    rerolls_of: dict[Dice, tuple[int, ...]]
    """For each roll, the re-roll of each die that is free."""
    first: dict[int | None, tuple[tuple[int, float], ...]]
    """For each placed face, or None, the chance of each kind on the first roll."""


class RollGraph:
    """`layers[n]` is for `n` chalk in hand. A roll is in rising order, after any placed die."""

    def __init__(self, table: Table, placing: bool, rules: Rules) -> None:
        self._rules, self._fixed = rules, int(placing)
        self._orders = distinct_rolls(placing)
        self.examples: list[Dice] = []
        """One roll for each result."""
        self._stands: list[bool] = []
        self.result_of = self._results(Position(table, placing=placing, chalk=(1, 1)))
        self.layers: list[Layer] = []
        for _ in range(MAX_CHALK + 1):
            self.layers.append(self._next_layer())

    def arrange(self, dice: Dice) -> Dice:
        """A roll in the order that the layers know."""
        return (*dice[: self._fixed], *sorted(dice[self._fixed :]))

    def rerolls(self, left: int, dice: Dice) -> list[int | None]:
        """The re-roll of each die of a roll in any order; None where the die must stand."""
        arranged = self.arrange(dice)
        free = zip(arranged[self._fixed :], self.layers[left].rerolls_of[arranged], strict=False)
        by_face = dict(free)
        return [None if die < self._fixed else by_face.get(face) for die, face in enumerate(dice)]

    def shoot(self, position: Position, dice: Dice) -> Shot:
        """The engine's shot for a roll, which holds any placed die."""
        place = dice[0] if self._fixed else None
        return position.shoot(dice[self._fixed :], self._rules, place=place)

    def _results(self, position: Position) -> dict[Dice, int]:
        effect_of = dict(zip(ROLLS, effects(position.table, self._rules), strict=True))
        afters: dict[Position, int] = {}
        by_effect, results = {}, {}
        for dice in self._orders:
            effect = effect_of[tuple(sorted(dice))]
            if effect not in by_effect:
                shot = self.shoot(position, dice)
                by_effect[effect] = _number(afters, representative(shot.after, self._rules))
                if len(afters) > len(self.examples):
                    self.examples.append(dice)
                    self._stands.append(not shot.rerollable)
            results[dice] = by_effect[effect]
        return results

    def _next_layer(self) -> Layer:
        kinds: dict[Kind, int] = {}
        rerolls: dict[tuple[int, ...], int] = {}
        by_rest: dict[Dice, int] = {}

        def reroll(rest: Dice) -> int:
            if rest not in by_rest:
                below = self.layers[-1].kind_of
                leads_to = sorted(below[self.arrange((*rest, face))] for face in FACES)
                by_rest[rest] = _number(rerolls, tuple(leads_to))
            return by_rest[rest]

        kind_of, rerolls_of = {}, {}
        first: dict[int | None, Counter[int]] = {}
        for dice, orders in self._orders.items():
            result = self.result_of[dice]
            free = range(self._fixed, 3) if self.layers and not self._stands[result] else ()
            rerolls_of[dice] = tuple([reroll(dice[:die] + dice[die + 1 :]) for die in free])
            kind_of[dice] = _number(kinds, Kind(result, tuple(sorted(rerolls_of[dice]))))
            face = dice[0] if self._fixed else None
            if face not in first:
                first[face] = Counter()
            first[face][kind_of[dice]] += orders
        throws = len(FACES) ** (3 - self._fixed)
        chances = {
            face: tuple(sorted((kind, count / throws) for kind, count in counts.items()))
            for face, counts in first.items()
        }
        return Layer(list(kinds), list(rerolls), kind_of, rerolls_of, chances)


@lru_cache(maxsize=72)
def roll_graph(table: Table, placing: bool, rules: Rules) -> RollGraph:
    """The graph of one table, built on first use."""
    return RollGraph(table, placing, rules)


def distinct_rolls(placing: bool) -> dict[Dice, int]:
    """Each roll, with the number of orders in which its free dice can fall."""
    if not placing:
        return ROLLS
    pairs = list(combinations_with_replacement(FACES, 2))
    return {(face, a, b): 1 if a == b else 2 for face in FACES for a, b in pairs}


def _number(known: dict[_Key, int], key: _Key) -> int:
    return known.setdefault(key, len(known))
