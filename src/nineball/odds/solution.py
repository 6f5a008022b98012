"""Best play under any rules, and a way to carry a solved game to where solving is slow."""

from fractions import Fraction
from functools import cache

from nineball.odds.chalk import chalk_solver
from nineball.odds.chalk_duel import ChalkDuel
from nineball.odds.duel import Duel
from nineball.odds.tables import read_tables, write_tables
from nineball.rules import Position, Rules

AnyDuel = Duel | ChalkDuel
Solved = Fraction | float
"""Exact, but for a float under `chalk`."""


@cache
def solve(rules: Rules) -> AnyDuel:
    """The round with best play by both, solved once for each set of rules.

    >>> solve(Rules()).chance(Position(frozenset({9})))
    Fraction(12275, 21788)
    """
    rules = Rules.of(rules)
    return ChalkDuel(rules) if rules.chalk else Duel(rules, by_count=True)


def export_tables(rules: Rules) -> str:
    """The solved positions of rules with `chalk`, as JSON for `load_tables`."""
    solver = chalk_solver(rules)
    solver.chance(Position.rack())
    return write_tables(rules, solver.known)


def load_tables(text: str) -> Rules:
    """Take in what this version's `export_tables` wrote, and say which rules it was for."""
    rules, chances = read_tables(text)
    chalk_solver(rules).known.update(chances)
    return rules
