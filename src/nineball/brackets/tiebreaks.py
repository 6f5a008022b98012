"""The order of a table, with what decided each place."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from random import Random

from nineball.brackets.pairing import Entrant
from nineball.brackets.records import Record
from nineball.language import N_

Lots = Mapping[Entrant, int]
"""Each player's number in the lot, which is the last tie-break. The lowest wins."""


class TieBreak(StrEnum):
    """What can set players apart. Each format says which it tries, and in what order."""

    WINS = "wins"
    BALANCE = "balance"
    BUCHHOLZ = "buchholz"
    STREAK = "streak"
    HEAD_TO_HEAD = "head-to-head"
    ROUND_DIFFERENCE = "round-difference"
    ROUNDS_WON = "rounds-won"
    LOT = "lot"

    @property
    def label(self) -> str:
        """Its name, to be translated."""
        return _LABELS[self]


_LABELS = {
    TieBreak.WINS: N_("Wins"),
    TieBreak.BALANCE: N_("Wins, with half for each match not played"),
    TieBreak.BUCHHOLZ: N_("Opponents’ wins (Buchholz)"),
    TieBreak.STREAK: N_("Longest streak"),
    TieBreak.HEAD_TO_HEAD: N_("Head to head"),
    TieBreak.ROUND_DIFFERENCE: N_("Round difference"),
    TieBreak.ROUNDS_WON: N_("Rounds won"),
    TieBreak.LOT: N_("The lot"),
}
LAST_RESORTS = (TieBreak.HEAD_TO_HEAD, TieBreak.ROUND_DIFFERENCE, TieBreak.ROUNDS_WON, TieBreak.LOT)


def ranked(
    tied: Sequence[Entrant],
    tests: Sequence[TieBreak],
    tally: Mapping[Entrant, Record],
    lots: Lots,
    by: TieBreak | None = None,
) -> Iterator[tuple[Entrant, TieBreak]]:
    """The players, best first, each with the test that left them alone in their place.

    When a test splits a group, each part starts again from the first test. So two players left
    level out of three are always parted by their own match.
    """
    if len(tied) < 2:
        yield from ((player, by or tests[0]) for player in tied)
        return
    for test in tests:
        marks = {player: _mark(test, player, tally[player], tied, lots) for player in tied}
        levels = sorted(set(marks.values()), reverse=True)
        if len(levels) > 1:
            for level in levels:
                yield from ranked([p for p in tied if marks[p] == level], tests, tally, lots, test)
            return


def first_in_a_trial(
    tied: Sequence[Entrant],
    tests: Sequence[TieBreak],
    tally: Mapping[Entrant, Record],
    luck: Random,
) -> Entrant:
    """The best of them in a simulated evening. It has its own lot, as nobody knows the real one."""
    lots = {player: luck.getrandbits(32) for player in tied}
    return next(ranked(tied, tests, tally, lots))[0]


def _mark(
    test: TieBreak, player: Entrant, record: Record, tied: Sequence[Entrant], lots: Lots
) -> tuple[int, ...]:
    """How well a player does on one test: the higher the better."""
    match test:
        case TieBreak.WINS:
            return (record.wins,)
        case TieBreak.BALANCE:
            return (2 * record.wins + record.unplayed,)
        case TieBreak.BUCHHOLZ:
            return (record.buchholz,)
        case TieBreak.STREAK:
            return (record.best_streak,)
        case TieBreak.HEAD_TO_HEAD:
            return (sum(map(record.beaten.count, tied)),)
        case TieBreak.ROUND_DIFFERENCE:
            return (record.difference,)
        case TieBreak.ROUNDS_WON:
            return (record.rounds_won,)
        case TieBreak.LOT:
            return -lots.get(player, 0), -player
