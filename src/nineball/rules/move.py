"""What a player does, as one value."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Action(StrEnum):
    """The three things that a shooter can do. The last two need the `chalk` rule."""

    SHOOT = "shoot"
    REROLL = "reroll"
    KEEP = "keep"


@dataclass(frozen=True, slots=True)
class Move:
    """A player's choice and, once they are known, the faces that it rolled.

    With virtual dice the faces are left open, for `nineball.dice.fill`.

    >>> Move.shoot(place=9).open, Move.reroll(2, face=7).open, Move.keep().open
    (True, False, False)
    """

    action: Action
    place: int | None = None
    """The face placed after a foul."""
    dice: tuple[int, ...] | None = None
    """The faces rolled: three, or two beside `place`."""
    bonus: int | None = None
    die: int | None = None
    """Which of the pending dice is rolled again, 0 to 2."""
    face: int | None = None
    """What that die shows next."""

    @classmethod
    def shoot(
        cls, dice: Iterable[int] | None = None, place: int | None = None, bonus: int | None = None
    ) -> "Move":
        """Begin a shot."""
        return cls(Action.SHOOT, place, None if dice is None else tuple(dice), bonus)

    @classmethod
    def reroll(cls, die: int, face: int | None = None) -> "Move":
        """Spend one chalk on a die of the pending roll."""
        return cls(Action.REROLL, die=die, face=face)

    @classmethod
    def keep(cls) -> "Move":
        """Let the pending roll stand."""
        return cls(Action.KEEP)

    @property
    def open(self) -> bool:
        """Whether the move still waits for its faces."""
        if self.action == Action.SHOOT:
            return self.dice is None
        return self.action == Action.REROLL and self.face is None
