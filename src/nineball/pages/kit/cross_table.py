"""A round robin: its cross table, cut into lettered sheets, and its order of play."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from string import ascii_uppercase

from nineball.brackets import Entrant, Pairing
from nineball.pages.kit.field import Field, in_parts

_MOST_ACROSS = 16  # narrower cells cannot be written in
_MOST_ON_ONE_SHEET = 10  # players whose table leaves room for the order of play


@dataclass(frozen=True, slots=True)
class Block:
    """A part of the cross table. The totals stand at the right of the last columns."""

    rows: Sequence[Entrant]
    columns: Sequence[Entrant]
    totals: bool


class CrossTable:
    """The sheets of a round robin."""

    def __init__(self, field: Field) -> None:
        players = field.bracket.entrants
        parts = in_parts(players, _MOST_ACROSS)
        blocks = [
            Block(rows, across, across is parts[-1]) for rows, across in product(parts, parts)
        ]
        self.blocks = dict(zip(ascii_uppercase, blocks, strict=False))
        self.letters = ascii_uppercase[: len(blocks) + (len(players) > _MOST_ON_ONE_SHEET)]
        """Every sheet. The order of play is on the last."""
        self.series: defaultdict[int, list[Pairing]] = defaultdict(list)
        for pairing in field.bracket:
            self.series[pairing.fixture.round].append(pairing)
        self._meetings = {frozenset(e.entrants): e for e in field.bracket.pairings.values()}

    def meeting(self, player: Entrant, other: Entrant) -> Pairing:
        """The match between two players."""
        return self._meetings[frozenset((player, other))]
