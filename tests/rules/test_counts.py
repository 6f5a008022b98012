"""Outcome counts over all 1,000 rolls: this game's perft."""

from collections import Counter
from itertools import combinations, product

import pytest

from nineball import Outcome, Rules, judge, judge_break
from nineball.rules import earns_bonus

ROLLS = list(product(range(10), repeat=3))

# Balls left: foul, miss, the lowest, another, the 9
STANDARD = {
    9: (512, 336, 104, 42, 6),
    8: (343, 378, 216, 54, 9),
    7: (216, 360, 352, 60, 12),
    6: (125, 300, 500, 60, 15),
    5: (64, 216, 648, 54, 18),
    4: (27, 126, 784, 42, 21),
    3: (8, 48, 896, 24, 24),
    2: (1, 0, 972, 0, 27),
    1: (28, 728, 0, 0, 244),
}


def counts(table, rules):
    found = Counter()
    for roll in ROLLS:
        ruling = judge(table, roll, rules)
        if ruling.outcome is not Outcome.POCKET:
            found[ruling.outcome.value] += 1
        else:
            (ball,) = ruling.pocketed
            found["nine" if ball == 9 else "lowest" if ball == min(table) else "another"] += 1
    return tuple(found[kind] for kind in ("foul", "miss", "lowest", "another", "nine"))


@pytest.mark.parametrize("left", STANDARD)
def test_every_table_with_so_many_balls_has_the_same_counts(left):
    for others in combinations(range(1, 9), left - 1):
        assert counts({*others, 9}, Rules()) == STANDARD[left]


def test_the_thousand_breaks():
    def kind(roll):
        if earns_bonus(roll):
            return "bonus"
        ruling = judge_break(roll)
        return "golden" if ruling.golden else ruling.outcome.value

    assert Counter(map(kind, ROLLS)) == {
        "miss": 720,
        "foul": 28,
        "golden": 28,
        "pocket": 216,
        "bonus": 8,
    }


@pytest.mark.parametrize(
    ("rules", "table", "expected"),
    [
        # On a full table the hits are 0 and 1. 28 rolls hold two or three 0s.
        ("scratch", range(1, 10), (512 + 28, 336, 104 - 28, 42, 6)),
        # Only the 1 is a hit: 9 ** 3 rolls lack it, and 28 + 51 have two 1s or a 1 and a 0.
        ("zero-no-hit", range(1, 10), (729, 168, 79, 21, 3)),
        # With the 1 gone, 1 and 2 beside none of 0, 1, 2 (6 * 7 rolls) become misses.
        ("same-number", range(2, 10), (343, 378 + 42, 216 - 42, 54, 9)),
        ("two-nines", [9], (28, 944, 0, 0, 28)),
        ("three-fouls", range(1, 10), STANDARD[9]),
    ],
)
def test_each_house_rule_moves_only_the_rolls_that_it_names(rules, table, expected):
    assert counts(set(table), Rules.parse(rules)) == expected
