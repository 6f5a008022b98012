"""The order of a round robin, with what decided each place."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from nineball.brackets.pairing import Entrant


class TieBreak(StrEnum):
    """What sets players apart, in the order that it is tried."""

    WINS = "wins"
    HEAD_TO_HEAD = "head-to-head"
    ROUND_DIFFERENCE = "round-difference"
    ROUNDS_WON = "rounds-won"
    LOT = "lot"


@dataclass(frozen=True, slots=True)
class Evidence:
    """What the tie-breaks look at. The lowest lot wins."""

    wins: Mapping[Entrant, int]
    beat: Callable[[Entrant, Entrant], bool]
    difference: Mapping[Entrant, int]
    rounds_won: Mapping[Entrant, int]
    lots: Mapping[Entrant, int]

    def measure(self, test: TieBreak, player: Entrant, tied: Sequence[Entrant]) -> tuple[int, ...]:
        """How well a player does on one test: the higher the better."""
        match test:
            case TieBreak.WINS:
                return (self.wins[player],)
            case TieBreak.HEAD_TO_HEAD:
                return (sum(self.beat(player, other) for other in tied),)
            case TieBreak.ROUND_DIFFERENCE:
                return (self.difference[player],)
            case TieBreak.ROUNDS_WON:
                return (self.rounds_won[player],)
            case TieBreak.LOT:
                return -self.lots.get(player, 0), -player


def ranked(
    tied: Sequence[Entrant], evidence: Evidence, by: TieBreak = TieBreak.WINS
) -> Iterator[tuple[Entrant, TieBreak]]:
    """The players, best first, each with the test that left them alone in their place.

    When a test splits a group, each part starts again from the first test. So two players left
    level out of three are always parted by their own match.
    """
    if len(tied) < 2:
        yield from ((player, by) for player in tied)
        return
    for test in TieBreak:
        marks = {player: evidence.measure(test, player, tied) for player in tied}
        levels = sorted(set(marks.values()), reverse=True)
        if len(levels) > 1:
            for level in levels:
                yield from ranked([p for p in tied if marks[p] == level], evidence, test)
            return
