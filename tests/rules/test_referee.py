from itertools import permutations, product

import pytest
from hypothesis import given

from nineball import Illegal, Malformed, Reason, Rules, judge, judge_break
from nineball.rules import earns_bonus, hits
from tests.strategies import rolls, rule_sets, tables

OPEN = {3, 5, 7, 9}


@pytest.mark.parametrize(
    ("rules", "table", "dice", "outcome", "pocketed", "reason", "deciding"),
    [
        ("", OPEN, (5, 5, 5), "foul", (), "no-hit", (0, 1, 2)),
        ("", OPEN, (5, 3, 7), "miss", (), "one-hit", (1,)),
        ("", OPEN, (1, 9, 2), "pocket", (3,), "two-hits", (0, 2)),
        ("", OPEN, (0, 0, 5), "pocket", (3,), "two-hits", (0, 1)),
        ("", OPEN, (7, 0, 7), "pocket", (7,), "hit-and-pair", (0, 1, 2)),
        ("", {9}, (0, 9, 0), "foul", (), "last-scratch", (0, 2)),
        ("", {9}, (9, 0, 9), "pocket", (9,), "two-nines", (0, 2)),
        ("", {9}, (0, 9, 4), "pocket", (9,), "clean-nine", (0, 1, 2)),
        ("", {9}, (4, 9, 4), "miss", (), "nine-and-pair", (0, 1, 2)),
        ("", {9}, (1, 2, 3), "miss", (), "no-nine", (0, 1, 2)),
        ("two-nines", {9}, (0, 9, 4), "miss", (), "one-nine", (1,)),
        ("scratch", OPEN, (0, 3, 0), "foul", (), "scratch", (0, 2)),
        ("same-number", OPEN, (1, 2, 3), "miss", (), "different-hits", (0, 1, 2)),
        ("same-number", OPEN, (1, 2, 1), "pocket", (3,), "two-hits", (0, 2)),
        ("same-number", OPEN, (1, 5, 0), "pocket", (3,), "two-hits", (0, 2)),
        ("zero-no-hit", OPEN, (0, 5, 5), "foul", (), "no-hit", (0, 1, 2)),
        ("zero-no-hit", OPEN, (0, 0, 5), "foul", (), "no-hit", (0, 1, 2)),
        ("zero-no-hit", OPEN, (0, 5, 1), "pocket", (3,), "hit-and-zero", (0, 2)),
        ("zero-no-hit", OPEN, (0, 0, 1), "pocket", (3,), "hit-and-zero", (0, 1, 2)),
        ("zero-no-hit same-number", OPEN, (0, 2, 1), "pocket", (3,), "two-hits", (1, 2)),
        ("zero-no-hit scratch", OPEN, (0, 0, 1), "foul", (), "scratch", (0, 1)),
    ],
)
def test_a_ruling_names_its_reason_and_its_dice(
    rules, table, dice, outcome, pocketed, reason, deciding
):
    ruling = judge(table, dice, Rules.parse(rules))
    assert (ruling.outcome, ruling.pocketed) == (outcome, pocketed)
    assert (ruling.reason, ruling.deciding) == (reason, deciding)


@pytest.mark.parametrize(
    ("dice", "bonus", "pocketed", "reason"),
    [
        ((0, 0, 0), None, (), "break-scratch"),
        ((0, 4, 4), None, (4,), "break-pair"),
        ((1, 2, 9), None, (), "break-miss"),
        ((9, 9, 9), None, (9,), "golden-break"),
        ((4, 4, 4), 7, (4, 7), "break-bonus"),
        ((4, 4, 4), 9, (4, 9), "golden-bonus"),
        ((4, 4, 4), 4, (4,), "break-triple"),
        ((4, 4, 4), 0, (4,), "break-triple"),
    ],
)
def test_the_break(dice, bonus, pocketed, reason):
    ruling = judge_break(dice, bonus)
    assert (ruling.pocketed, ruling.reason) == (pocketed, reason)


def test_every_reason_can_happen():
    found = set()
    for roll in product(range(10), repeat=3):
        for bonus in range(10) if earns_bonus(roll) else [None]:
            found.add(judge_break(roll, bonus).reason)
        for table, rules in product([OPEN, {9}], Rules.combinations()[:6]):
            found.add(judge(table, roll, rules).reason)
    assert found == set(Reason)


@given(tables, rolls, rule_sets)
def test_the_order_of_the_dice_never_matters(table, roll, rules):
    def essence(dice):
        ruling = judge(table, dice, rules)
        return ruling.reason, ruling.pocketed, tuple(sorted(dice[i] for i in ruling.deciding))

    assert len({essence(dice) for dice in permutations(roll)}) == 1


@given(rolls)
def test_nor_does_it_on_the_break(roll):
    rulings = [judge_break(dice, 7 if earns_bonus(dice) else None) for dice in permutations(roll)]
    assert len({(ruling.reason, ruling.pocketed) for ruling in rulings}) == 1


def test_a_ten_reads_as_a_zero():
    assert judge({9}, (10, 0, 9)) == judge({9}, (0, 0, 9))


def test_zero_is_a_hit_unless_the_house_says_otherwise():
    assert hits(OPEN) == (0, 1, 2, 3, 4, 6, 8)
    assert hits(OPEN, Rules(["zero-no-hit"])) == (1, 2, 3, 4, 6, 8)


@pytest.mark.parametrize(
    ("table", "dice", "fault"),
    [
        ({1, 2}, (1, 2, 3), "bad-table"),
        ({0, 9}, (1, 2, 3), "bad-table"),
        ({9}, (1, 2), "three-dice-due"),
        ({9}, (1, 2, 3, 4), "three-dice-due"),
        ({9}, (1, 2, 11), "bad-face"),
        ({9}, (1, 2, -1), "bad-face"),
        ({9}, (1, 2, "3"), "bad-face"),
        ({9}, (1, 2, True), "bad-face"),
    ],
)
def test_impossible_tables_and_dice_are_malformed(table, dice, fault):
    with pytest.raises(Malformed, match=fault):
        judge(table, dice)


def test_the_bonus_die_comes_exactly_when_it_is_earned():
    with pytest.raises(Illegal, match="bonus-due"):
        judge_break((4, 4, 4))
    with pytest.raises(Illegal, match="bonus-not-due"):
        judge_break((9, 9, 9), bonus=1)
