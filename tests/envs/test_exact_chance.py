from itertools import count

import numpy as np
import pytest

from nineball import Position, Race, Rules, Settings
from nineball.envs import FEATURES, exact_chance
from nineball.odds import Duel, match_chance
from nineball.players import computer, duel, policy

EVEN = [0.1] * 10


def exactly(value):
    return pytest.approx(float(value), abs=1e-12)


def lowest_ball(seen):
    return seen[:9].argmax() + 1


def test_the_best_policy_gets_the_known_figures():
    assert exact_chance(lambda seen: 9) == exactly(0.5)
    assert exact_chance(lambda seen: 9, breaker=0) == exactly(0.515835285987)
    assert exact_chance(lambda seen: 9, breaker=0, race=2) == exactly(0.507925584588)
    assert exact_chance(lambda seen: 9, breaker=1, race=11) == exactly(1 - 0.502791604815)
    three_fouls = exact_chance(computer("perfect"), rules="three-fouls", breaker=0)
    assert three_fouls == pytest.approx(0.525880014, abs=1e-9)


@pytest.mark.parametrize("rules", ["standard", "three-fouls"])
def test_functions_computers_and_level_names_agree(rules):
    potter = exact_chance("potter", rules=rules)
    assert potter < 0.499
    assert exact_chance(lowest_ball, rules=rules) == exactly(potter)
    assert exact_chance(computer("potter"), rules=rules) == exactly(potter)
    random = exact_chance("random", rules=rules)
    assert exact_chance(lambda seen: EVEN, rules=rules) == exactly(random)
    assert exact_chance(lambda seen: np.float32([*EVEN, 0]), rules=rules) == exactly(random)


def test_a_policy_that_tells_tables_apart_agrees_with_the_solver_in_fractions():
    def faces(position, rules):
        return [sum(position.table) % 10, 3, 3, 9]

    def chances(seen):
        table = frozenset(np.flatnonzero(seen[:9]) + 1)
        return np.bincount(faces(Position(table), Rules()), minlength=10) / 4

    in_fractions = Duel(Rules(), (faces, policy("perfect"))).chance(Position.rack(1))
    assert exact_chance(chances, breaker=1) == exactly(in_fractions)


@pytest.mark.parametrize("breaks", ["alternate", "winner", "loser"])
def test_a_handicap_race_agrees_with_the_match_odds(breaks):
    settings = Settings(Race.to(4, 2), breaker=1, breaks=breaks)
    expected = match_chance(settings, duel=duel("potter", "perfect", Rules()))
    assert exact_chance(lowest_ball, race="4:2", breaker=1, breaks=breaks) == exactly(expected)


def test_a_policy_may_depend_on_the_score():
    def wakes_up_late(seen):
        return 9 if seen[FEATURES.index("my_rounds_to_go")] == 1 else EVEN

    both_rounds = exact_chance("random", breaker=0) * exact_chance("perfect", breaker=1)
    assert exact_chance(wakes_up_late, race="2:1", breaker=0) == exactly(both_rounds)


@pytest.mark.parametrize(
    "answer",
    [10, -1, 2.5, None, [0.5, 0.5], [0.2] * 10, [1 / 11] * 11, [2, -1, *[0] * 8], [np.nan] * 10],
)
def test_an_answer_that_is_no_face_and_no_distribution_is_refused(answer):
    with pytest.raises(ValueError, match=r"from 0 to 9|sum to 1"):
        exact_chance(lambda seen: answer)


def test_a_policy_that_samples_is_refused():
    draws = count()
    with pytest.raises(ValueError, match="probabilities instead of sampling"):
        exact_chance(lambda seen: next(draws) % 7)
