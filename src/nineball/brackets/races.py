"""How long each match of a tournament is."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nineball.brackets.draw import Stage
from nineball.brackets.pairing import Entrant
from nineball.rules import MAX_RACE, Score


@dataclass(frozen=True, slots=True)
class Races:
    """The rounds needed to win. The final and the losers' side follow `usual` unless given.

    A handicap is a head start in rounds; a negative one asks for more.

    >>> races = Races(usual=2, final=3, handicaps={7: 1})
    >>> races.targets(Stage.WINNERS, 7, 8), races.targets(Stage.RESET, 8, 7)
    ((1, 2), (3, 2))
    """

    usual: int = 2
    final: int | None = None
    losers: int | None = None
    handicaps: Mapping[Entrant, int] = field(default_factory=dict)

    def of(self, stage: Stage) -> int:
        """The race of a stage, before handicaps."""
        special = {Stage.FINAL: self.final, Stage.RESET: self.final, Stage.LOSERS: self.losers}
        return special.get(stage) or self.usual

    def target(self, stage: Stage, player: Entrant) -> int:
        """The rounds that this player needs in this stage: always at least one."""
        return min(max(self.of(stage) - self.handicaps.get(player, 0), 1), MAX_RACE)

    def targets(self, stage: Stage, first: Entrant, second: Entrant) -> Score:
        """The race between two players."""
        return self.target(stage, first), self.target(stage, second)
