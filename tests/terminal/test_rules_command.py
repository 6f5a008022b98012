"""`nineball rules`, and the lesson held against the engine."""

from itertools import product

import pytest
from click.testing import CliRunner

from nineball.cli import main
from nineball.language import CODES, ENGLISH
from nineball.language.lesson import lesson
from nineball.rules import FACES, HouseRule, Phase, Position, Rules


def taught(*args):
    return CliRunner().invoke(main, ["rules", *args], catch_exceptions=False).stdout


@pytest.mark.parametrize("code", CODES)
def test_the_rules_fit_one_screen_under_any_house_rules(code):
    for rules in Rules.combinations():
        lines = taught("--lang", code, "--rule", str(rules)).splitlines()
        assert 20 <= len(lines) <= 23
        assert max(map(len, lines)) < 80


def test_each_house_rule_changes_the_lesson_and_is_listed():
    standard = taught().splitlines()[:-1]
    for rule in HouseRule:
        assert taught("--rule", rule).splitlines()[:-1] != standard
        assert rule in taught("--house")


def fits(words, roll, hits):
    """A newcomer's literal reading of one line of the lesson."""
    hitting, kinds = [face for face in roll if face in hits], len(set(roll))
    hit_and_zero = any(
        roll[a] in hits and roll[b] == 0 for a, b in product(range(3), repeat=2) if a != b
    )
    return {
        "two or three 0s": roll.count(0) >= 2,
        "a pair": kinds == 2,
        "a triple": kinds == 1,
        "all different": kinds == 3,
        "no hit": not hitting,
        "two or three hits": len(hitting) >= 2,
        "two hits, or a hit and a 0": len(hitting) >= 2 or hit_and_zero,
        "two hits alike, or a hit and a 0": len(set(hitting)) < len(hitting) or hit_and_zero,
        "one hit and a pair": len(hitting) == 1 and kinds == 2,
        "two or three 9s": roll.count(9) >= 2,
        "a 9 and two different faces": 9 in roll and kinds == 3,
        "anything else": True,
    }[words]


@pytest.mark.parametrize("rules", [r for r in Rules.combinations() if "three-fouls" not in r])
def test_the_first_line_that_fits_any_roll_gives_the_engines_ruling(rules):
    for section in lesson(rules, ENGLISH).sections:
        position = Position(section.table, breaking=section.phase is Phase.BREAK)
        hits = position.hits(rules)
        for roll in product(FACES, repeat=3):
            case = next(case for case in section.cases if fits(case.dice, roll, hits))
            bonus = 0 if position.bonus_due(roll) else None
            ruling = position.shoot(roll, rules, bonus=bonus).ruling
            assert case.outcome is ruling.outcome, (roll, case)
            if section.phase is Phase.OPEN_PLAY:
                assert ("lowest" in case.ruling) == (ruling.pocketed == (min(section.table),))
        for case in section.cases:
            assert case is next(c for c in section.cases if fits(c.dice, case.example, hits))
