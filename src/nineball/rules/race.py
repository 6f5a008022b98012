"""How rounds add up to a match: the race, and who breaks next."""

import re
from dataclasses import dataclass
from enum import StrEnum

from nineball.rules.errors import Fault, Malformed
from nineball.rules.player import Player, opponent

Score = tuple[int, int]

MAX_RACE = 1000


@dataclass(frozen=True, slots=True)
class Race:
    """The rounds that each player needs, or None to play until both want to stop.

    >>> Race.parse("5:3").winner((4, 3))
    1
    >>> str(Race.to(11)), str(Race.parse("open"))
    ('11', 'open')
    """

    targets: Score | None

    def __post_init__(self) -> None:
        if self.targets is not None and not all(
            type(target) is int and 1 <= target <= MAX_RACE for target in self.targets
        ):
            raise Malformed(Fault.BAD_RACE, str(self))

    @classmethod
    def to(cls, rounds: int, against: int | None = None) -> "Race":
        """An even race, or a handicap in which player 1 needs `against`."""
        return cls((rounds, rounds if against is None else against))

    @classmethod
    def parse(cls, text: str) -> "Race":
        """Read `11`, `5:3` or `open`."""
        word = text.strip().lower()
        if word == "open":
            return cls(None)
        found = re.fullmatch(r"([0-9]{1,9})(?:\s*:\s*([0-9]{1,9}))?", word)
        if not found:
            raise Malformed(Fault.BAD_RACE, text)
        return cls.to(int(found[1]), int(found[2] or found[1]))

    def winner(self, score: Score) -> Player | None:
        """Who has won at this score, if anyone."""
        if self.targets is None:
            return None
        if score[0] >= self.targets[0]:
            return 0
        return 1 if score[1] >= self.targets[1] else None

    def __str__(self) -> str:
        if self.targets is None:
            return "open"
        first, second = self.targets
        return str(first) if first == second else f"{first}:{second}"


class BreakOrder(StrEnum):
    """Who breaks after the first round."""

    ALTERNATE = "alternate"
    WINNER = "winner"
    LOSER = "loser"

    @classmethod
    def parse(cls, text: str) -> "BreakOrder":
        """Read an order's name in any letter case."""
        try:
            return cls(text.strip().lower())
        except ValueError:
            raise Malformed(Fault.UNKNOWN_BREAK_ORDER, text) from None

    def next_breaker(self, breaker: Player, winner: Player) -> Player:
        """Who breaks after a round that `breaker` broke and `winner` won."""
        if self is BreakOrder.ALTERNATE:
            return opponent(breaker)
        return winner if self is BreakOrder.WINNER else opponent(winner)


FULL_RACE = Race.to(11)
PARTY_RACE = Race.to(2)
