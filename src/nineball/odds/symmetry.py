"""When one table can stand for all that have as many balls.

That holds if the referee tells faces apart only as 0, the 9, the lowest ball, a middle ball and
a pocketed ball. It saves some 30 times the work, so it is checked and not assumed.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import permutations

from nineball.odds.outcomes import ROLLS, effects
from nineball.rules import FACES, NINE, RACK, Position, Rules, Table, opponent, table_of

Labels = tuple[int, ...]
"""For each face, the face that plays its part on another table."""

_BALLS = sorted(RACK)
_NUMBERS = {order: n for n, roll in enumerate(ROLLS) for order in permutations(roll)}
_SCATTERED = (2, 7, 4, 5, 1, 8, 3, 6)
# For each size, the table furthest from its stand-in, and one with gaps.
_SAMPLE = tuple(
    frozenset((*balls[:count], NINE)) for balls in (_BALLS, _SCATTERED) for count in range(1, NINE)
)


@cache
def stand_in(position: Position) -> Position:
    """The position that stands for all with as many balls: the one with the highest.

    >>> sorted(stand_in(Position(frozenset({2, 5, 9}))).table)
    [7, 8, 9]
    """
    return replace(position, table=_highest(len(table_of(position.table))))


@cache
def interchangeable(rules: Rules, tables: Iterable[Table] = _SAMPLE) -> bool:
    """Whether each of these tables is judged just as its stand-in is.

    Every solve checks a sample, and the tests check all 256.
    """
    return all(_judged_alike(table, rules) for table in tables)


def representative(position: Position, rules: Rules) -> Position:
    """The stand-in if the rules allow one, or else the position itself."""
    return stand_in(position) if position.winner is None and interchangeable(rules) else position


def labels(table: Table, rules: Rules) -> Labels:
    """What each face is called on the table of the `representative`.

    >>> labels(frozenset({2, 5, 9}), Rules())
    (0, 1, 7, 2, 3, 8, 4, 5, 6, 9)
    """
    return _labels(table, 0) if interchangeable(rules) else tuple(FACES)


def mirrored(position: Position) -> Position:
    """The same position with the players' places swapped."""
    return replace(
        position,
        shooter=opponent(position.shooter),
        fouls=position.fouls[::-1],
        chalk=position.chalk[::-1],
    )


def _judged_alike(table: Table, rules: Rules) -> bool:
    # Turning the middle balls round by one also shows up a rule that goes by their order.
    label = _labels(table, 1)
    ours, theirs = effects(table, rules), effects(_highest(len(table)), rules)
    renamed = {each: (each[0], tuple(label[ball] for ball in each[1])) for each in set(ours)}
    alike = [theirs[_NUMBERS[label[a], label[b], label[c]]] for a, b, c in ROLLS]
    return alike == [renamed[effect] for effect in ours]


@cache
def _labels(table: Table, turn: int) -> Labels:
    pocketed, (lowest, *others) = sorted(RACK - table), sorted(table)
    middle = others[:-1]
    order = [0, *pocketed[turn:], *pocketed[:turn], lowest, *middle[turn:], *middle[:turn], NINE]
    return tuple(map(order.index, FACES))


def _highest(count: int) -> Table:
    return frozenset(_BALLS[-count:])
