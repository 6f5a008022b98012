"""The adult variant: an item is given up after each round. It never changes a ruling."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from nineball.rules.errors import Fault, Malformed
from nineball.rules.player import Player, opponent
from nineball.rules.race import Score

MAX_FORFEITS = 100


class Giver(StrEnum):
    """Who gives up an item after a round."""

    LOSER = "loser"
    WINNER = "winner"


@dataclass(frozen=True, slots=True)
class Forfeits:
    """Each player starts with `count` items. Named `items` go in their order.

    >>> forfeits = Forfeits.named(["hat", "scarf"])
    >>> forfeits.left((1, 0)), forfeits.item(1)
    ((2, 1), 'hat')
    """

    count: int
    items: tuple[str, ...] = ()
    giver: Giver = Giver.LOSER

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MAX_FORFEITS or len(self.items) not in (0, self.count):
            raise Malformed(Fault.BAD_FORFEITS, self.count)
        object.__setattr__(self, "giver", Giver(self.giver))

    @classmethod
    def named(cls, items: Iterable[str], giver: Giver = Giver.LOSER) -> "Forfeits":
        """The players' own list, the same for both."""
        listed = tuple(items)
        return cls(len(listed), listed, giver)

    def payer(self, round_winner: Player) -> Player:
        """Who gives up an item after a round."""
        return round_winner if self.giver is Giver.WINNER else opponent(round_winner)

    def owed(self, player: Player, score: Score) -> int:
        """How many forfeits have fallen to a player, even past their last item."""
        return score[player if self.giver is Giver.WINNER else opponent(player)]

    def left(self, score: Score) -> tuple[int, int]:
        """How many items each player still has."""
        return max(0, self.count - self.owed(0, score)), max(0, self.count - self.owed(1, score))

    def item(self, number: int) -> str | None:
        """The name of the item that goes first (1), second (2) and so on, if it has one."""
        return self.items[number - 1] if 1 <= number <= len(self.items) else None
