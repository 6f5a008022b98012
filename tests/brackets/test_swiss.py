"""Swiss pairings, against brute force where the field is small."""

import hashlib
import random
from collections import Counter
from math import ceil

import pytest

from nineball.brackets import Halt, Result, Status, champion, standings
from nineball.brackets.matching import pair_off
from tests.brackets.playing import SWISS, called, refusal, start, win


def series(bracket, number):
    return [each for each in bracket if each.fixture.round == number]


def play_series(bracket, chance):
    for each in [each for each in bracket if each.live]:
        bracket = bracket.record(each.key, Result(chance.randrange(2)))
    return bracket


def least_gaps(players, scores, may_meet):
    """The least sum of squared gaps over every pairing; None if there is none."""
    if not players:
        return 0
    first, *rest = players
    sums = [
        (scores[first] - scores[other]) ** 2 + others
        for other in rest
        if may_meet(first, other)
        and (others := least_gaps([p for p in rest if p != other], scores, may_meet)) is not None
    ]
    return min(sums, default=None)


def test_the_best_pairing_is_found_whenever_there_is_one():
    chance, impossible = random.Random(1), 0
    for _ in range(600):
        size, density = chance.choice([4, 6, 8, 10]), chance.uniform(0.2, 0.7)
        scores = sorted((chance.randrange(4) for _ in range(size)), reverse=True)
        edges = {(a, b) for a in range(size) for b in range(a) if chance.random() < density}
        allowed = [[b for b in range(size) if {(a, b), (b, a)} & edges] for a in range(size)]
        pairs = pair_off(scores, allowed, lambda a, b: (a * b) % 3)
        best = least_gaps(range(size), scores, lambda a, b, allowed=allowed: b in allowed[a])
        impossible += best is None
        assert (pairs and sum((scores[a] - scores[b]) ** 2 for a, b in pairs)) == best
        if pairs:
            assert sorted(p for pair in pairs for p in pair) == list(range(size))
            assert all(b in allowed[a] for a, b in pairs)
    assert 50 < impossible < 550


@pytest.mark.parametrize(("size", "each"), [(4, 2), (5, 3), (6, 3), (8, 3), (9, 4), (128, 7)])
def test_the_usual_length_is_log2_of_the_players_within_the_limit(size, each):
    assert start(SWISS, size).options.matches_each == each


def test_more_matches_than_half_the_players_are_refused():
    assert refusal(lambda: start(SWISS, 7, matches_each=5)) == "too-many-matches"


@pytest.mark.parametrize("size", [*range(4, 26), 47])
def test_the_longest_swiss_never_dead_ends(size):
    chance, most = random.Random(size), ceil(size / 2)
    bracket = start(SWISS, size, matches_each=most)
    while not bracket.over:
        bracket = play_series(bracket, chance)
    assert set(Counter(p for each in bracket for p in each.entrants).values()) == {most}
    assert set(Counter(frozenset(each.players) for each in bracket).values()) == {1}


@pytest.mark.parametrize("size", [4, 7, 8, 12, 13, 32, 33, 128])
def test_first_breaks_are_shared_out(size):
    chance, bracket, lead = random.Random(size), start(SWISS, size), Counter()
    while not bracket.over:
        bracket = play_series(bracket, chance)
    for each in bracket:
        if each.result:
            lead[each.players[each.fixture.breaker]] += 1
            lead[each.players[1 - each.fixture.breaker]] -= 1
    assert max(map(abs, lead.values())) <= 2


def test_in_a_field_of_128_only_equal_records_meet_until_one_is_unbeaten():
    chance, bracket = random.Random(0), start(SWISS, 128)
    while not bracket.over:
        wins = Counter(each.winner for each in bracket)
        assert all(wins[a] == wins[b] for a, b in called(bracket))
        bracket = play_series(bracket, chance)
    assert [line.record.wins for line in standings(bracket, {})[:2]] == [7, 6]


def test_the_bye_goes_to_the_lowest_record_and_is_a_win():
    bracket = win(start(SWISS, 5), 1, 2)
    [first, second] = [each.winner for each in bracket if each.status is Status.BYE]
    assert (first, second in (3, 4)) == (5, True)
    assert {line.player: line.record.wins for line in standings(bracket, {})}[5] == 1


def test_buchholz_parts_players_level_on_wins():
    chance, bracket = random.Random(2), start(SWISS, 12)
    while not bracket.over:
        bracket = play_series(bracket, chance)
    wins, buchholz = Counter(each.winner for each in bracket), Counter()
    for first, second in (each.players for each in bracket):
        buchholz.update({first: wins[second], second: wins[first]})
    table = standings(bracket, {})
    marks = [(wins[line.player], buchholz[line.player]) for line in table]
    assert marks == sorted(marks, reverse=True)
    assert "buchholz" in [line.decided_by for line in table]


def test_a_correction_draws_the_next_series_again_unless_it_has_begun():
    bracket = win(start(SWISS, 4), 1, 2)
    assert called(bracket) == [(1, 2), (3, 4)]
    assert sorted(called(bracket.record("S1-1-3", Result(1)))) == [(1, 4), (2, 3)]
    begun = bracket.begin("S2-1-2")
    assert series(begun.record("S1-1-3", Result(1)), 2) == series(begun, 2)


def test_a_latecomer_plays_whoever_had_the_bye():
    assert called(start(SWISS, 5).begin("S1-1-3").admit(6)) == [(1, 3), (2, 4), (5, 6)]


def test_a_leaver_gives_one_walkover_and_is_not_drawn_again():
    bracket = win(start(SWISS, 6).withdraw(6), 1, 2)
    assert [each.winner for each in bracket if 6 in each.players] == [3]


def test_a_bye_in_a_series_that_is_cut_short_is_no_win():
    finished = win(start(SWISS, 5), 3).halted(Halt.FINISHED)
    assert champion(finished, {5: 0, 3: 9}) == 3
    assert standings(finished, {})[1].record.wins == 0


def test_removing_a_latecomer_gives_their_opponent_the_bye_back():
    bracket = win(start(SWISS, 5), 1).admit(6).remove(6)
    assert [each.winner for each in bracket if each.status is Status.BYE] == [5]


def test_a_removed_players_opponent_plays_whoever_had_the_bye():
    assert called(win(start(SWISS, 5), 1).remove(4)) == [(2, 5)]


def test_the_pairings_never_change_as_stored_tournaments_are_rebuilt_from_their_results():
    drawn = []
    for size in (4, 7, 12, 21, 40):
        bracket = start(SWISS, size, matches_each=min(ceil(size / 2), 9))
        while live := [each for each in bracket if each.live]:
            bracket = bracket.record(live[0].key, Result(sum(live[0].players) // 3 % 2))
        drawn += [(each.key, each.fixture.breaker) for each in bracket]
    assert hashlib.sha256(repr(drawn).encode()).hexdigest()[:16] == "14505e3fe0baf2fe"
