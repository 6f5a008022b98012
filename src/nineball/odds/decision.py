"""One decision with the value of every choice: what the review and the puzzles both ask."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from nineball.odds.chalk import chalk_solver
from nineball.odds.solution import solve
from nineball.rules import Position, Rules, Shot

Choice = int | None
"""A face to place; or, of a pending roll, the place of a die to re-roll, or None to keep it."""


@dataclass(frozen=True, slots=True)
class Decision:
    """What to do with `roll`; or, with no roll, which face to place."""

    position: Position
    rules: Rules
    roll: Shot | None
    chances: Mapping[Choice, float]
    """The shooter's chance of the round after each legal choice, with best play from then on."""
    best: tuple[Choice, ...]

    @property
    def chalk(self) -> tuple[int, int]:
        """The chalk that the shooter has in hand, and the opponent's."""
        shooter, held = self.position.shooter, self.position.chalk
        return held[shooter] if self.roll is None else self.roll.chalk_left, held[1 - shooter]

    def cost(self, choice: Choice) -> float:
        """The chance of the round that a choice gives away."""
        return 0.0 if choice in self.best else max(self.chances.values()) - self.chances[choice]


@lru_cache(maxsize=4096)
def placing_decision(position: Position, rules: Rules) -> Decision:
    """Which face to place."""
    duel = solve(rules)
    chances: dict[Choice, float] = dict(enumerate(map(float, duel.faces(position))))
    return Decision(position, rules, None, chances, duel.best(position))


def roll_decision(roll: Shot, rules: Rules) -> Decision:
    """Whether to keep a roll, or which die to roll again.

    >>> rules, position = Rules("chalk"), Position(frozenset({7, 8, 9}), chalk=(1, 1))
    >>> round(roll_decision(position.shoot((1, 8, 9), rules), rules).cost(None), 4)
    0.2857
    """
    values = chalk_solver(rules).roll(roll)
    return Decision(roll.before, rules, roll, values.choices, values.best)
