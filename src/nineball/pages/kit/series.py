"""A Swiss: a chart with a row for each player and a column for each series."""

from dataclasses import dataclass
from itertools import product

from nineball.brackets import Entrant, Pairing
from nineball.pages.kit.field import Field, in_parts

_MOST_DOWN, _MOST_ACROSS = 16, 8


@dataclass(frozen=True, slots=True)
class Chart:
    """One sheet's part of the chart. The totals stand at the right of the last series."""

    players: list[Entrant]
    series: list[int]
    totals: bool


class Series:
    """The sheets of a format whose series are drawn as it goes."""

    def __init__(self, field: Field) -> None:
        bracket = field.bracket
        down = in_parts(bracket.entrants, _MOST_DOWN)
        across = in_parts(range(1, (bracket.options.matches_each or 0) + 1), _MOST_ACROSS)
        charts = (Chart(rows, each, each is across[-1]) for rows, each in product(down, across))
        self.charts = dict(enumerate(charts, start=1))
        self._matches = {(p, each.fixture.round): each for each in bracket for p in each.entrants}

    def match(self, player: Entrant, series: int) -> Pairing | None:
        """A player's match in a series, if it has been drawn."""
        return self._matches.get((player, series))
