"""The computer's levels, each defined once, as the choices that it may make."""

from collections.abc import Sequence
from functools import cache

from nineball.language import Phrase, Refusal, printable
from nineball.odds import AnyDuel, ChalkDuel, Duel, Policy, RollFacts, Style, solve
from nineball.rules import FACES, Outcome, Position, Rules


def _best_face(position: Position, rules: Rules) -> Sequence[int]:
    return solve(rules).best(position)[-1:]


def _lowest_ball(position: Position, rules: Rules) -> Sequence[int]:
    return (min(position.table),)


def _any_face(position: Position, rules: Rules) -> Sequence[int]:
    return FACES


def _likeliest_pocket(roll: RollFacts) -> Sequence[int | None]:
    most = max(roll.pocketing)
    if roll.kept is Outcome.POCKET:
        return (None,)
    return [die for die, faces in enumerate(roll.pocketing) if faces == most]


def _any_choice(roll: RollFacts) -> Sequence[int | None]:
    return (None,) if roll.kept is Outcome.POCKET else (None, *range(len(roll.pocketing)))


_STYLES = {
    "perfect": Style(),
    "potter": Style(_lowest_ball, _likeliest_pocket),
    "random": Style(_any_face, _any_choice),
}
LEVELS = tuple(_STYLES)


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
    return style(level).place or _best_face


def style(level: str) -> Style:
    """How a level places and re-rolls under `chalk`."""
    return _STYLES[check_level(level)]


@cache
def duel(first: str, second: str, rules: Rules) -> AnyDuel:
    """The exact round between two levels, as players 0 and 1.

    >>> round(float(duel("perfect", "potter", Rules()).chance(Position.rack())), 4)
    0.5319
    """
    rules = Rules.of(rules)
    if rules.chalk:
        return ChalkDuel(rules, (style(first), style(second)))
    return Duel(rules, (policy(first), policy(second)), by_count=True)
