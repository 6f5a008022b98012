"""The manual's examples run, and its tables are the solver's."""

import doctest
import runpy
from pathlib import Path

from nineball.odds import match_chance
from nineball.players import LEVELS, duel
from nineball.rules import STANDARD, HouseRule, Race, Rules, Settings
from nineball.simulation import profile

DOCS = Path(__file__).parents[2] / "docs"
STRATEGY = (DOCS / "strategy.md").read_text(encoding="utf-8")


def test_the_examples_of_the_analysis_page_run():
    result = doctest.testfile(str(DOCS / "analysis.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_strategy_page_has_the_true_chances_between_levels():
    for rounds in (1, 2, 11, 100):
        duels = (duel("perfect", level, STANDARD) for level in LEVELS)
        chances = (match_chance(Settings(Race.to(rounds)), duel=each) for each in duels)
        assert f"| {rounds} | {' | '.join(f'{chance:.1%}' for chance in chances)} |" in STRATEGY


def test_the_strategy_page_has_the_labs_figures():
    for rules in (STANDARD, *map(Rules, HouseRule)):
        found = profile(Settings(rules=rules))
        row = (
            f"| {rules} | {float(found.shots_per_round):.1f} | {float(found.fouls_per_round):.1f} "
            f"| {float(found.breaker_wins_round):.1%} | {found.perfect_beats_potter_match:.1%} |"
        )
        assert row in STRATEGY.replace("`", "")


def test_the_strategy_page_has_the_true_worth_of_each_habit():
    rows = runpy.run_path(str(DOCS.parent / "examples" / "rules_of_thumb.py"))["rows"]
    assert "\n".join(rows()) in STRATEGY


def test_the_strategy_page_has_the_true_chances_between_levels_with_chalk():
    chalk = Rules("chalk")
    for better, worse in (("potter", "random"), ("perfect", "potter"), ("perfect", "random")):
        played = duel(better, worse, chalk)
        chances = (
            sum(match_chance(Settings(n, chalk, b), duel=played) for b in (0, 1)) / 2
            for n in (1, 2, 11)
        )
        figures = " | ".join(f"{chance:.1%}" for chance in chances)
        assert f"| `{better}` | `{worse}` | {figures} |" in STRATEGY
