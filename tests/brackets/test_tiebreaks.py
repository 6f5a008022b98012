"""The order of a round robin."""

from nineball.brackets import Basis, Bracket, Result, standings
from tests.brackets.playing import ROUND_ROBIN


def table(size, scores, lots=None, leavers=()):
    bracket = Bracket.start(ROUND_ROBIN, range(1, size + 1))
    for (first, second), score in scores.items():
        result = Result(int(score[1] > score[0]), score, Basis.ENTERED)
        bracket = bracket.record(f"G{first}-{second}", result)
    return standings(bracket.withdraw(*leavers), lots or {})


def order(*arguments):
    return [(line.player, line.decided_by) for line in table(*arguments)]


def test_two_players_level_on_wins_are_parted_by_their_own_match():
    scores = {(1, 2): (1, 2), (1, 3): (2, 0), (1, 4): (2, 0), (2, 3): (2, 1), (2, 4): (0, 2)}
    assert order(4, scores | {(3, 4): (2, 1)}) == [
        (2, "head-to-head"), (1, "head-to-head"), (3, "head-to-head"), (4, "head-to-head"),
    ]  # fmt: skip


def test_a_three_way_tie_goes_to_the_difference_in_rounds():
    assert order(3, {(1, 2): (2, 1), (2, 3): (2, 0), (1, 3): (1, 2)}) == [
        (2, "round-difference"), (1, "round-difference"), (3, "round-difference"),
    ]  # fmt: skip


def test_two_left_level_out_of_three_go_back_to_their_own_match():
    circle = {(1, 2): (2, 1), (2, 3): (2, 1), (1, 3): (1, 2)}
    assert order(4, circle | {(1, 4): (2, 1), (2, 4): (2, 0), (3, 4): (2, 1)}) == [
        (2, "round-difference"), (3, "head-to-head"), (1, "head-to-head"), (4, "wins"),
    ]  # fmt: skip


def test_rounds_won_part_those_level_on_the_difference():
    first = order(3, {(1, 2): (3, 2), (2, 3): (2, 1), (1, 3): (0, 1)})
    assert first == [(2, "rounds-won"), (1, "rounds-won"), (3, "rounds-won")]


def test_a_perfect_circle_goes_to_the_lot():
    circle = {(1, 2): (2, 0), (2, 3): (2, 0), (1, 3): (0, 2)}
    assert order(3, circle, {1: 50, 2: 70, 3: 10}) == [(3, "lot"), (1, "lot"), (2, "lot")]


def test_a_walkover_earns_a_point_and_stays_out_of_the_statistics():
    first, _, last = table(3, {(1, 2): (2, 1)}, leavers=[3])
    assert (first.record.wins, first.record.won, first.record.rounds_won) == (2, 1, 2)
    assert (last.player, last.place, last.record.lost) == (3, None, 0)
