"""Every way in which one shot can go, counted by asking the referee."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import cast

from nineball.rules import FACES, Outcome, Position, Roll, Rules, Shot, Table, face_of, judge_each

Dice = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Outcomes:
    """One example of each different result, with the number of rolls that give it."""

    shots: tuple[tuple[Shot, int], ...]
    rolls: int


def outcomes(position: Position, rules: Rules, place: int | None = None) -> Outcomes:
    """The results of the next shot; `place` is the placed face, if one is due.

    >>> last_ball = outcomes(Position(frozenset({9})), Rules())
    >>> {shot.ruling.outcome.value: count for shot, count in last_ball.shots}, last_ball.rolls
    ({'foul': 28, 'miss': 728, 'pocket': 244}, 1000)
    """
    if position.breaking:
        return _break(position, rules)
    kinds = _kinds(position.table, rules)
    counts: Counter[int] = Counter()
    examples: dict[int, Dice] = {}
    for rolled, index, orders in _rolls(place if place is None else face_of(place)):
        counts[kinds[index]] += orders
        examples.setdefault(kinds[index], rolled)
    shots = ((position.shoot(examples[kind], rules, place=place), n) for kind, n in counts.items())
    return Outcomes(tuple(shots), counts.total())


@cache
def _unordered(dice: int) -> dict[Dice, int]:
    """Each roll in rising order, with its number of orders. Order never changes a ruling."""
    return Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))


ROLLS = _unordered(3)


@lru_cache(maxsize=64)
def effects(table: Table, rules: Rules) -> list[tuple[Outcome, tuple[int, ...]]]:
    """The outcome and the pocketed balls of each of the `ROLLS`."""
    rulings = judge_each(table, cast(Iterable[Roll], ROLLS), Rules.of(rules))
    return [(ruling.outcome, ruling.pocketed) for ruling in rulings]


@cache
def _rolls(place: int | None) -> tuple[tuple[Dice, int, int], ...]:
    """The rolled dice, the index of the whole shot among all 220, and the number of orders."""
    placed = () if place is None else (place,)
    index = {roll: number for number, roll in enumerate(_unordered(3))}
    return tuple(
        (rolled, index[tuple(sorted(placed + rolled))], orders)
        for rolled, orders in _unordered(3 - len(placed)).items()
    )


@cache
def _kinds(table: Table, rules: Rules) -> bytes:
    """A number for each of the 220 rolls, equal where the rolls have the same effect."""
    seen: dict[tuple[Outcome, tuple[int, ...]], int] = {}
    return bytes(seen.setdefault(effect, len(seen)) for effect in effects(table, rules))


@lru_cache(maxsize=256)
def _break(position: Position, rules: Rules) -> Outcomes:
    counts: Counter[Position] = Counter()
    examples: dict[Position, Shot] = {}
    for shot, count in _breaks(position, rules):
        counts[shot.after] += count
        examples.setdefault(shot.after, shot)
    return Outcomes(tuple((examples[after], n) for after, n in counts.items()), counts.total())


def _breaks(position: Position, rules: Rules) -> Iterator[tuple[Shot, int]]:
    """Breaks out of 10,000, as if the bonus die were always rolled and often ignored."""
    for roll, orders in _unordered(3).items():
        if position.bonus_due(roll):
            yield from ((position.shoot(roll, rules, bonus=bonus), orders) for bonus in FACES)
        else:
            yield position.shoot(roll, rules), orders * len(FACES)
