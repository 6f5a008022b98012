"""The computer's levels, each defined once, as the faces that it may place."""

from collections.abc import Sequence
from functools import cache

from nineball.language import Phrase, Refusal, printable
from nineball.odds import Duel, Policy, solve
from nineball.rules import FACES, Position, Rules


def _perfect(position: Position, rules: Rules) -> Sequence[int]:
    return solve(rules).best(position)[-1:]


def _potter(position: Position, rules: Rules) -> Sequence[int]:
    return (min(position.table),)


def _random(position: Position, rules: Rules) -> Sequence[int]:
    return FACES


_POLICIES: dict[str, Policy] = {"perfect": _perfect, "potter": _potter, "random": _random}
LEVELS = tuple(_POLICIES)


def check_level(level: str) -> str:
    """A level's name as `LEVELS` spells it, or a `Refusal`."""
    name = level.strip().lower()
    if name not in LEVELS:
        cause = Phrase(
            "There is no computer level “{found}”. The levels are: {levels}.",
            found=printable(level),
            levels=", ".join(LEVELS),
        )
        raise Refusal("unknown-level", cause)
    return name


def policy(level: str) -> Policy:
    """How a level places, in the form that the solver and the simulator take."""
    return _POLICIES[check_level(level)]


@cache
def duel(first: str, second: str, rules: Rules) -> Duel:
    """The exact round between two levels, as players 0 and 1.

    >>> round(float(duel("perfect", "potter", Rules()).chance(Position.rack())), 4)
    0.5319
    """
    return Duel(rules, (policy(first), policy(second)), by_count=True)
