"""Thousands of simulated evenings at once, with each as one bit of a Python integer.

A set of trials is an integer. A count that differs between trials is a list of such sets, one for
each binary digit, the lowest first. One `&` then does the work of a loop over all the trials.
"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import TypeVar

from nineball.brackets.form import TRIALS

EVERY = (1 << TRIALS) - 1
_DIGITS = 12  # of a chance, in binary: finer than the trials can show

Count = list[int]
T = TypeVar("T")


def happening(chance: float, luck: Random) -> int:
    """The trials in which something with this chance happens."""
    threshold = round(chance * (1 << _DIGITS))
    trials = 0
    for digit in range(_DIGITS):  # compare each trial's random number with the threshold
        bits = luck.getrandbits(TRIALS)
        trials = trials | bits if threshold >> digit & 1 else trials & bits
    return EVERY if threshold >> _DIGITS else trials


def constant(number: int) -> Count:
    """A count that is the same in every trial."""
    return [EVERY * (number >> digit & 1) for digit in range(number.bit_length())]


def add_one(count: Count, trials: int, digit: int = 0) -> None:
    """Raise a count in place, in these trials, by 1 in that binary digit."""
    while trials:
        count.extend([0] * (digit + 1 - len(count)))
        count[digit], trials = count[digit] ^ trials, count[digit] & trials
        digit += 1


def highest(counts: Mapping[T, Count], among: Mapping[T, int]) -> dict[T, int]:
    """The trials in which each has the highest count, of those who are in the running there.

    >>> highest({"a": [0b01], "b": [0b11]}, {"a": 0b11, "b": 0b11})
    {'a': 1, 'b': 3}
    """
    left = dict(among)
    for digit in reversed(range(max(len(counts[each]) for each in left))):
        ones = {each: counts[each][digit] if digit < len(counts[each]) else 0 for each in left}
        anyone = 0
        for each, trials in left.items():
            anyone |= trials & ones[each]
        left = {each: trials & (ones[each] | ~anyone) for each, trials in left.items()}
    return left


def shared(sets: Mapping[T, int]) -> int:
    """The trials that are in more than one of the sets."""
    once = twice = 0
    for trials in sets.values():
        once, twice = once | trials, twice | once & trials
    return twice


def members(trials: int) -> Iterator[int]:
    """The numbers of the trials in a set."""
    return (number for number, bit in enumerate(reversed(f"{trials:b}")) if bit == "1")
