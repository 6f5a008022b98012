"""How long each match of a tournament is."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nineball.brackets.fixture import Stage
from nineball.brackets.pairing import Entrant, Pairing
from nineball.rules import MAX_RACE, Forfeits, Score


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

    def of_match(self, pairing: Pairing) -> Score:
        """The race of a pairing whose players are known."""
        fixture = pairing.fixture
        return cut_short(self.targets(fixture.stage, *pairing.entrants), fixture.forfeits)


def cut_short(targets: Score, forfeits: Forfeits | None) -> Score:
    """A race that also ends when a player gives up their last item.

    >>> cut_short((2, 2), Forfeits.each(1, 5))
    (2, 1)
    """
    first, second = (forfeits and forfeits.race.targets) or targets
    return min(targets[0], first), min(targets[1], second)
