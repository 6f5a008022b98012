"""The solver beside slow, plain methods that share nothing with it but the referee."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nineball.odds import Duel, solve
from nineball.rules import FACES, RACK, STANDARD, Position, Rules, RulesError, judge, judge_break
from tests.strategies import rule_sets, tables

ALL_TABLES = [frozenset({*some, 9}) for n in range(9) for some in combinations(range(1, 9), n)]


def effect(ruling):
    return "win" if 9 in ruling.pocketed else len(ruling.pocketed) or ruling.outcome.value


@cache
def effects(balls, house):
    """For each first face, what the 100 rolls beside it do."""
    table, rules = {*range(1, balls), 9}, Rules(house)
    return [
        Counter(effect(judge(table, (face, *two), rules)) for two in product(FACES, repeat=2))
        for face in FACES
    ]


@cache
def break_effects():
    return Counter(
        effect(judge_break((a, b, c), bonus if a == b == c not in (0, 9) else None))
        for a, b, c, bonus in product(FACES, repeat=4)
    )


def value_iteration(rules):
    """The shooter's chance by balls, placing and fouls, and the breaker's."""
    step = int("three-fouls" in rules)
    values = {}

    def worth(counts, balls, mine, theirs):
        total = counts["win"]
        total += counts["miss"] * (1 - values[balls, False, theirs, 0])
        if mine + step < 3:
            total += counts["foul"] * (1 - values[balls, True, theirs, mine + step])
        total += sum(counts[n] * values[balls - n, False, 0, theirs] for n in (1, 2) if counts[n])
        return total / counts.total()

    for balls in range(1, 10):
        faces = effects(balls, rules.house - {"three-fouls"})
        choices = {False: [sum(faces, Counter())], True: [*{str(c): c for c in faces}.values()]}
        states = list(product([balls], (False, True), range(1 + 2 * step), range(1 + 2 * step)))
        values |= dict.fromkeys(states, 0.5)
        change = 1
        while change > 1e-13:
            new = {s: max(worth(c, balls, *s[2:]) for c in choices[s[1]]) for s in states}
            change = max(abs(new[state] - values[state]) for state in states)
            values |= new
    return values, worth(break_effects(), 9, 0, 0)


@pytest.mark.parametrize("rules", Rules.combinations(), ids=str)
def test_every_set_of_rules_agrees_with_value_iteration(rules):
    values, breaker = value_iteration(rules)
    duel = solve(rules)
    assert duel.chance(Position.rack(0)) == pytest.approx(breaker, abs=1e-10)
    assert duel.chance(Position.rack(1), 1) == duel.chance(Position.rack(0))
    for (balls, placing, *fouls), value in values.items():
        position = Position(frozenset({*range(1, balls), 9}), placing=placing, fouls=tuple(fouls))
        assert duel.chance(position) == pytest.approx(value, abs=1e-10)


def test_all_256_tables_solved_apart_depend_only_on_the_number_of_balls():
    apart, together = Duel(STANDARD), solve(STANDARD)
    assert len(ALL_TABLES) == 256
    for table, placing in product(ALL_TABLES, (False, True)):
        position = Position(table, placing=placing)
        assert apart.chance(position) == together.chance(position)
    assert {together.best(Position(table, placing=True)) for table in ALL_TABLES} == {(9,)}


@settings(max_examples=60)
@given(tables, rule_sets, st.sampled_from([0, 1]), st.tuples(*[st.integers(0, 2)] * 2))
def test_a_chance_is_exactly_the_mean_over_every_roll_of_the_engine(table, rules, shooter, fouls):
    duel, fouls = solve(rules), fouls if "three-fouls" in rules else (0, 0)

    def mean(position, place, dice):
        rolls = product(FACES, repeat=dice)
        afters = Counter(position.shoot(roll, rules, place=place).after for roll in rolls)
        return sum(n * duel.chance(after, shooter) for after, n in afters.items()) / 10**dice

    rolling, placing = (Position(table, shooter, placing=p, fouls=fouls) for p in (False, True))
    assert duel.chance(rolling, shooter) == mean(rolling, None, 3)
    assert duel.faces(placing) == tuple(mean(placing, face, 2) for face in FACES)
    assert duel.chance(placing, shooter) == max(duel.faces(placing))


def test_fouls_on_the_last_ball_are_as_worked_by_hand():
    # F = 0.028 (1 + P) + 0.728 F when rolling, and P = 0.01 (1 + P) + 0.08 F with a placed 9.
    rolling = Fraction(28, 1000) / (Fraction(272, 1000) * Fraction(99, 100) - Fraction(224, 10**5))
    assert solve(STANDARD).fouls(Position(frozenset({9}))) == rolling


def test_a_policy_may_depend_on_the_very_table():
    def careless_beside_the_five(position, rules):
        return [0] if 5 in position.table else [9]

    duel, best = Duel(STANDARD, (careless_beside_the_five, None)), solve(STANDARD)
    without, beside = (Position(frozenset({ball, 9}), placing=True) for ball in (4, 5))
    assert duel.chance(without) == best.chance(without)
    assert duel.chance(beside) < best.chance(beside) - Fraction(1, 100)


def test_a_repeated_face_is_placed_more_often():
    duel = Duel(STANDARD, (lambda position, rules: [9, 9, 0], None))
    position = Position(frozenset({9}), placing=True)
    assert duel.chance(position) == (2 * duel.faces(position)[9] + duel.faces(position)[0]) / 3


@pytest.mark.parametrize("faces", [[], [11]])
def test_a_policy_must_name_a_face(faces):
    with pytest.raises(RulesError):
        Duel(STANDARD, (lambda position, rules: faces, None)).chance(Position(frozenset({9})))


def test_there_are_no_faces_to_rank_without_a_foul():
    with pytest.raises(RulesError, match="place-not-due"):
        solve(STANDARD).faces(Position(RACK))
