"""Waiting for a table, first breaks, leavers, and an evening that is cut short."""

from collections import Counter
from itertools import pairwise

import pytest

from nineball.brackets import Halt, Leavers, Result, Status, champion, standings
from tests.brackets.playing import (
    KNOCKOUT,
    ROUND_ROBIN,
    SWISS,
    WINNER_STAYS,
    called,
    refusal,
    start,
    win,
)


def order_of_play(bracket, matches=None):
    """The match that was called first always ends first."""
    order, live = [], []
    while len(order) != matches and not bracket.over:
        live += [each.key for each in bracket if each.live and each.key not in live]
        key = live.pop(0)
        order.append(bracket[key].players)
        bracket = bracket.record(key, Result(0))
    return order, bracket


def waits(order):
    """The matches that each player sits out, before their first and between two of theirs."""
    turns = {p: [n for n, pair in enumerate(order) if p in pair] for pair in order for p in pair}
    between = [b - a - 1 for theirs in turns.values() for a, b in pairwise(theirs)]
    return between, [theirs[0] for theirs in turns.values()]


@pytest.mark.parametrize("size", range(5, 21))
def test_at_one_table_nobody_waits_long_or_plays_back_to_back(size):
    between, first = waits(order_of_play(start(ROUND_ROBIN, size, tables=1))[0])
    assert min(between) > 0
    assert max(between + first) <= size - 2


@pytest.mark.parametrize("tables", [2, 3, 4])
def test_more_tables_keep_the_waits_short(tables):
    between, first = waits(order_of_play(start(ROUND_ROBIN, 12, tables=tables))[0])
    assert max(between + first) <= 10


def test_a_latecomer_does_not_make_anyone_wait_long():
    early, bracket = order_of_play(start(ROUND_ROBIN, 11, tables=1), matches=20)
    between, _ = waits(early + order_of_play(bracket.admit(12))[0])
    assert max(between) <= 12


@pytest.mark.parametrize("format", [KNOCKOUT, ROUND_ROBIN, SWISS])
def test_the_match_that_is_up_next_is_the_next_one_called(format):
    bracket = start(format, 8, tables=1)
    while not bracket.over:
        announced = [each.players for each in bracket.up_next]
        bracket = win(bracket, called(bracket)[0][0])
        assert announced in ([], called(bracket))


def test_taking_a_table_away_spares_the_match_that_has_begun():
    bracket = start(KNOCKOUT, 8, tables=3).begin("W1-3").with_tables(1)
    assert [each.key for each in bracket if each.live] == ["W1-3"]
    assert len(called(bracket.with_tables(None))) == 4


@pytest.mark.parametrize("size", range(2, 33))
def test_a_round_robin_shares_out_the_first_breaks(size):
    breaks = Counter(each.players[each.fixture.breaker] for each in start(ROUND_ROBIN, size))
    assert {breaks[player] for player in range(1, size + 1)} <= {(size - 1) // 2, size // 2}


@pytest.mark.parametrize(("leavers", "winner"), [(Leavers.KEEP, "B"), (Leavers.DROP, "A")])
def test_a_leaver_decides_the_title_only_if_their_matches_are_kept(leavers, winner):
    bracket = start(ROUND_ROBIN, 5, leavers=leavers).record("G1-5", Result(1, (0, 2))).withdraw(5)
    for key, seat in {"G1-2": 0, "G1-3": 0, "G1-4": 1, "G2-3": 0, "G2-4": 0, "G3-4": 0}.items():
        bracket = bracket.record(key, Result(seat, (0, 2) if seat else (2, 0)))
    assert " ABCDE"[champion(bracket, {})] == winner


def test_a_leaver_who_played_half_of_their_matches_is_kept():
    bracket = start(ROUND_ROBIN, 5, leavers=Leavers.DROP).record("G1-5", Result(1))
    assert ROUND_ROBIN.dropped(bracket.withdraw(5)) == {5}
    assert not ROUND_ROBIN.dropped(bracket.record("G2-5", Result(1)).withdraw(5))


def test_an_early_finish_does_not_reward_having_played_more():
    bracket = start(ROUND_ROBIN, 6)
    for key, seat in {"G1-2": 0, "G1-3": 0, "G2-4": 0, "G2-5": 0, "G2-6": 0, "G2-3": 1}.items():
        bracket = bracket.record(key, Result(seat))
    finished = bracket.halted(Halt.FINISHED)
    first, second, *_ = standings(finished, {})
    assert [(line.record.wins, line.record.losses) for line in (first, second)] == [(2, 0), (3, 2)]
    assert (champion(finished, {}), first.decided_by) == (1, "balance")
    assert all(each.status is Status.DONE for each in finished)


def test_a_finish_can_be_taken_back():
    playing = start(ROUND_ROBIN, 4).begin("G1-4", (1, 0))
    assert playing.halted(Halt.FINISHED).halted(None) == playing


@pytest.mark.parametrize("format", [ROUND_ROBIN, SWISS, WINNER_STAYS])
def test_when_time_is_up_the_matches_called_are_played_out_and_no_others(format):
    playing = start(format, 4)
    closing = playing.halted(Halt.TIME_UP)
    assert (called(closing), closing.over) == (called(playing), False)
    for first, _ in called(playing):
        closing = win(closing, first)
    assert champion(closing, {}) in dict(called(playing))


def test_a_knockout_cannot_be_finished_early():
    assert refusal(start(KNOCKOUT, 4).halted, Halt.FINISHED) == "cannot-finish"
