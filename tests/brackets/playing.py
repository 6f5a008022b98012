"""Brackets played by hand, for tests."""

import pytest

from nineball.brackets import Bracket, Options, Result, format_named
from nineball.language import Refusal

KNOCKOUT, DOUBLE, ROUND_ROBIN, SWISS, WINNER_STAYS = map(
    format_named, ["knockout", "double", "round-robin", "swiss", "winner-stays"]
)


def start(format, size, **options):
    return Bracket.start(format, range(1, size + 1), Options(**options))


def win(bracket, *winners):
    """Each of these players in turn wins the match that they are called to."""
    for winner in winners:
        [pairing] = [each for each in bracket if each.live and winner in each.players]
        seat = pairing.players.index(winner)
        bracket = bracket.record(pairing.key, Result(seat, (0, 2) if seat else (2, 0)))
    return bracket


def called(bracket):
    return [each.players for each in bracket if each.live]


def refusal(act, *arguments):
    with pytest.raises(Refusal) as caught:
        act(*arguments)
    return caught.value.code
