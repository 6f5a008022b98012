"""The published figures of the game, from two solvers written apart from this one."""

from collections import Counter
from fractions import Fraction

import pytest

from nineball.odds import golden_break, match_chance, outcomes, shots_per_round, solve
from nineball.rules import STANDARD, Position, Race, Rules, Settings

# Balls left: foul, miss, lowest, another, the 9, and the shooter's chance rolling and placing.
AFTER_THE_BREAK = {
    9: (512, 336, 104, 42, 6, 0.497316, 0.512634),
    8: (343, 378, 216, 54, 9, 0.499201, 0.520660),
    7: (216, 360, 352, 60, 12, 0.505500, 0.530071),
    6: (125, 300, 500, 60, 15, 0.519357, 0.541989),
    5: (64, 216, 648, 54, 18, 0.540916, 0.558704),
    4: (27, 126, 784, 42, 21, 0.563406, 0.582283),
    3: (8, 48, 896, 24, 24, 0.576413, 0.611302),
    2: (1, 0, 972, 0, 27, 0.574969, 0.639941),
    1: (28, 728, 0, 0, 244, 0.563384, 0.945475),
}


@pytest.mark.parametrize("balls", AFTER_THE_BREAK)
def test_each_size_of_table_has_its_counts_and_chances(balls):
    table = frozenset({*range(1, balls), 9})
    counts = Counter()
    for shot, count in outcomes(Position(table), STANDARD).shots:
        match shot.ruling.pocketed:
            case ():
                counts[shot.ruling.outcome.value] += count
            case (ball,):
                counts["nine" if ball == 9 else "lowest" if ball == 1 else "another"] += count
    duel = solve(STANDARD)
    assert (
        *(counts[kind] for kind in ("foul", "miss", "lowest", "another", "nine")),
        *(round(float(duel.chance(Position(table, placing=p))), 6) for p in (False, True)),
    ) == AFTER_THE_BREAK[balls]


def test_the_last_ball_is_exact():
    duel, nine = solve(STANDARD), frozenset({9})
    assert duel.chance(Position(nine)) == Fraction(12275, 21788)
    assert duel.chance(Position(nine, placing=True)) == Fraction(5150, 5447)


def test_the_break_has_its_counts():
    breaks, counts = outcomes(Position.rack(), STANDARD), Counter()
    for shot, count in breaks.shots:
        kind = "golden" if shot.ruling.golden else shot.ruling.outcome.value
        counts[kind] += Fraction(1000 * count, breaks.rolls)
    bonus_nines = Fraction(8, 10)
    assert counts == {
        "miss": 720,
        "foul": 28,
        "golden": 28 + bonus_nines,
        "pocket": 216 + 8 - bonus_nines,
    }


def test_the_round_and_the_match_have_their_chances():
    assert round(float(solve(STANDARD).chance(Position.rack())), 12) == 0.515835285987
    assert golden_break(STANDARD) == Fraction(18, 625)
    assert round(float(shots_per_round(STANDARD)), 6) == 19.057312
    assert round(match_chance(Settings(Race.to(2))), 12) == 0.507925584588
    assert round(match_chance(Settings(Race.to(11))), 12) == 0.502791604815


def test_three_fouls_helps_the_breaker():
    assert round(float(solve(Rules("three-fouls")).chance(Position.rack())), 9) == 0.525880014


def test_the_nine_is_not_the_best_face_under_every_house_rule():
    five = Position(frozenset({5, 6, 7, 8, 9}), placing=True)
    assert solve(Rules("zero-no-hit")).best(five) == (1, 2, 3, 4, 5)
