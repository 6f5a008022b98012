"""The adult variant: an item is given up after each round. It never changes a ruling."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from nineball.rules.errors import Fault, Malformed
from nineball.rules.player import Player, opponent
from nineball.rules.race import Race, Score

MAX_FORFEITS = 100


class Giver(StrEnum):
    """Who gives up an item after a round."""

    LOSER = "loser"
    WINNER = "winner"


@dataclass(frozen=True, slots=True)
class Forfeits:
    """Each player starts with `count` items. Named `items` go in their order.

    Where the two start differently, `count` and `items` are player 0's; `counts` and `lists`
    always hold both.

    >>> forfeits = Forfeits.named(["hat", "scarf"])
    >>> forfeits.left((1, 0)), forfeits.item(1)
    ((2, 1), 'hat')
    >>> str(Forfeits.each(3, 5).race)
    '5:3'
    """

    count: int
    items: tuple[str, ...] = ()
    giver: Giver = Giver.LOSER
    second: tuple[int, tuple[str, ...]] | None = None
    """Player 1's count and items, if they differ from player 0's."""

    def __post_init__(self) -> None:
        for count, items in zip(self.counts, self.lists, strict=True):
            if not 1 <= count <= MAX_FORFEITS or len(items) not in (0, count):
                raise Malformed(Fault.BAD_FORFEITS, count)
        object.__setattr__(self, "giver", Giver(self.giver))
        if self.second == (self.count, self.items):
            object.__setattr__(self, "second", None)

    @classmethod
    def named(cls, items: Iterable[str], giver: Giver = Giver.LOSER) -> "Forfeits":
        """The players' own list, the same for both."""
        listed = tuple(items)
        return cls(len(listed), listed, giver)

    @classmethod
    def each(
        cls, first: int | Iterable[str], second: int | Iterable[str], giver: Giver = Giver.LOSER
    ) -> "Forfeits":
        """A count or a list for each player."""
        return cls(*_count_and_items(first), giver, _count_and_items(second))

    @property
    def even(self) -> bool:
        """Whether both start with the same."""
        return self.second is None

    @property
    def counts(self) -> tuple[int, int]:
        """How many items each player starts with."""
        return self.count, self.second[0] if self.second else self.count

    @property
    def lists(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Each player's named items; empty where they are only counted."""
        return self.items, self.second[1] if self.second else self.items

    @property
    def race(self) -> Race:
        """The race that ends when one player is out."""
        first, second = self.counts
        return Race.to(first, second) if self.giver is Giver.WINNER else Race.to(second, first)

    def payer(self, round_winner: Player) -> Player:
        """Who gives up an item after a round."""
        return round_winner if self.giver is Giver.WINNER else opponent(round_winner)

    def owed(self, player: Player, score: Score) -> int:
        """How many forfeits have fallen to a player, even past their last item."""
        return score[player if self.giver is Giver.WINNER else opponent(player)]

    def left(self, score: Score) -> tuple[int, int]:
        """How many items each player still has."""
        first, second = self.counts
        return max(0, first - self.owed(0, score)), max(0, second - self.owed(1, score))

    def item(self, number: int, player: Player = 0) -> str | None:
        """The name of a player's item that goes first (1), second (2) and so on, if it has one."""
        items = self.lists[player]
        return items[number - 1] if 1 <= number <= len(items) else None

    def carried(self, score: Score) -> "Forfeits | None":
        """What is left at this score, to start another match with; None once a player is out."""
        left = self.left(score)
        if 0 in left:
            return None
        first, second = (items[-n:] or n for items, n in zip(self.lists, left, strict=True))
        return Forfeits.each(first, second, self.giver)


def _count_and_items(given: int | Iterable[str]) -> tuple[int, tuple[str, ...]]:
    if isinstance(given, int):
        return given, ()
    items = tuple(given)
    return len(items), items
