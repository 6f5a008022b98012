"""The equipment: ten-sided dice and nine balls."""

import operator
from collections.abc import Iterable

from nineball.rules.errors import Fault, Malformed

Roll = tuple[int, int, int]
Table = frozenset[int]

FACES = range(10)
NINE = 9
RACK: Table = frozenset(range(1, NINE + 1))


def face_of(die: int) -> int:
    """The face that a die counts as.

    >>> face_of(7), face_of(10)
    (7, 0)
    """
    if type(die) is int and die in FACES:
        return die
    try:
        number = operator.index(die)
    except TypeError:
        raise Malformed(Fault.BAD_FACE, die) from None
    if isinstance(die, bool) or not 0 <= number <= len(FACES):
        raise Malformed(Fault.BAD_FACE, die)
    return number % len(FACES)


def roll_of(dice: Iterable[int]) -> Roll:
    """Exactly three dice, as faces."""
    faces = tuple(map(face_of, dice))
    if len(faces) != 3:
        raise Malformed(Fault.THREE_DICE_DUE, len(faces))
    return faces


def table_of(balls: Iterable[int]) -> Table:
    """A table that can be played on: some of the nine balls, and always the 9."""
    table = frozenset(balls)
    if NINE not in table or not table <= RACK:
        raise Malformed(Fault.BAD_TABLE, sorted(table, key=str))
    return table
