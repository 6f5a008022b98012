from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from hypothesis import given

from nineball.odds import chances, fairest_race, match_chance, solve
from nineball.players import LEVELS, duel
from nineball.rules import STANDARD, BreakOrder, Match, Position, Race, Settings
from tests.strategies import matches


@pytest.mark.parametrize("order", BreakOrder)
def test_every_score_agrees_with_playing_on_round_by_round(order):
    uneven = duel("perfect", "random", STANDARD)

    @cache
    def onward(a, b, breaker):
        if a == 9 or b == 6:
            return int(a == 9)
        wins = uneven.chance(Position.rack(breaker))
        won = onward(a + 1, b, order.next_breaker(breaker, 0))
        lost = onward(a, b + 1, order.next_breaker(breaker, 1))
        assert won > lost  # so the best face for the round is the best for the match
        return float(wins * won + (1 - wins) * lost)

    for a, b, breaker in product(range(9), range(6), (0, 1)):
        settings = Settings(Race.to(9, 6), breaker=breaker, breaks=order)
        assert match_chance(settings, (a, b), uneven) == pytest.approx(
            onward(a, b, breaker), abs=1e-14
        )


@pytest.mark.parametrize("order", BreakOrder)
def test_the_longest_race_is_solved_to_full_precision(order):
    first, second = (match_chance(Settings(Race.to(1000), breaker=b, breaks=order)) for b in (0, 1))
    assert 0.5 < first < 0.501
    assert first + second == pytest.approx(1, abs=1e-13)
    assert 0 <= match_chance(Settings(Race.to(1000, 1), breaks=order)) < 1e-250
    assert match_chance(Settings(Race.to(1, 1000), breaks=order)) == pytest.approx(1, abs=1e-13)


def test_an_open_race_has_a_chance_of_the_round_alone():
    now = chances(Match.start(Settings(Race(None))))
    assert (now.match, now.stake, now.faces, now.best) == (None, None, None, None)
    assert now.round == float(solve(STANDARD).chance(Position.rack()))
    assert match_chance(Settings(Race(None))) is None


def test_a_won_match_is_certain_and_a_resigned_one_keeps_its_chances():
    match = Match.start(Settings(Race.to(1), breaker=1))
    assert chances(match.shoot((9, 9, 1))).match == 0
    assert chances(match.resign(1)) == chances(match)


def test_the_faces_are_the_shooters_and_the_round_is_player_zeros():
    now = chances(Match.start().shoot((0, 0, 5)))
    assert now.best == (9,)
    assert now.faces[9] == pytest.approx(0.512634, abs=1e-6)
    assert now.round == pytest.approx(1 - now.faces[9])


@given(matches)
def test_between_rounds_a_match_has_the_chance_of_its_score(match):
    for moment in match.history():
        if moment.position.breaking and moment.settings.race.targets:
            settings = replace(moment.settings, breaker=moment.breaker)
            assert chances(moment).match == pytest.approx(match_chance(settings, moment.score))


@pytest.mark.parametrize("levels", list(product(LEVELS, repeat=2)))
def test_no_handicap_is_fairer_than_the_suggested_one(levels):
    settings, play = Settings(Race.to(11)), duel(*levels, STANDARD)

    def unfairness(race):
        return abs(match_chance(replace(settings, race=race), duel=play) - 0.5)

    races = [Race.to(*pair) for n in range(1, 12) for pair in ((11, n), (n, 11))]
    assert fairest_race(settings, play) == min(races, key=unfairness)
