"""One table stands for all of its size only while the referee allows it."""

import importlib
from itertools import combinations

import pytest

from nineball.odds import Duel, interchangeable, solve
from nineball.odds.chalk import ChalkSolver
from nineball.rules import Outcome, Position, Reason, Rules, Ruling, referee

EVERY_TABLE = tuple(
    frozenset((*balls, 9)) for count in range(9) for balls in combinations(range(1, 9), count)
)


# The other house rules change no ruling, or only the last ball's.
@pytest.mark.parametrize(
    "rules",
    [each for each in Rules.combinations() if not each.house & {"two-nines", "three-fouls"}],
    ids=str,
)
def test_every_table_is_judged_as_its_stand_in(rules):
    assert interchangeable(rules, EVERY_TABLE)


def forget_rulings():
    referee._judge.cache_clear()
    for name in ("outcomes", "symmetry", "rerolls", "turn", "solution"):
        for value in vars(importlib.import_module(f"nineball.odds.{name}")).values():
            if hasattr(value, "cache_clear") and value.__name__ != "chalk_solver":
                value.cache_clear()


@pytest.fixture(
    params=[
        lambda table, ball: ball == 8,
        lambda table, ball: ball == 3,
        lambda table, ball: ball % 2 == 0,
        lambda table, ball: ball != 9 and ball != sorted(table)[1],
        lambda table, ball: ball != 9 and ball - 1 not in table,
    ],
    ids=["the 8", "the 3", "even balls", "all but the second lowest", "past a gap"],
)
def some_pairs_miss(request, monkeypatch):
    true_ruling = referee._judge_open_play

    def ruling(table, roll, rules):
        found = true_ruling(table, roll, rules)
        if found.reason is Reason.HIT_AND_PAIR and request.param(table, *found.pocketed):
            return Ruling(Outcome.MISS, Reason.ONE_HIT, found.deciding)
        return found

    monkeypatch.setattr(referee, "_judge_open_play", ruling)
    forget_rulings()
    yield
    forget_rulings()


def test_a_rule_that_tells_middle_balls_apart_is_noticed_and_solved(some_pairs_miss):
    assert not interchangeable(Rules())
    positions = [Position(frozenset(balls)) for balls in ({1, 3, 8, 9}, {1, 2, 5, 9}, {4, 5, 7, 9})]
    solved = [solve(Rules()).chance(position) for position in positions]
    assert solved == [Duel(Rules()).chance(position) for position in positions]
    with_chalk = ChalkSolver(Rules("chalk"))
    tables = [
        frozenset(balls) for balls in ({1, 3, 9}, {1, 2, 9}, {7, 8, 9}, {1, 2, 5, 9}, {1, 2, 3, 9})
    ]
    for table in tables:
        with_chalk.chance(Position(table, chalk=(1, 0)))
    assert {position.table for position in with_chalk.known} >= set(tables)
