"""Best play under any rules, and a way to carry a solved game to where solving is slow."""

import json
from fractions import Fraction
from functools import cache

from nineball.odds.chalk import chalk_solver, mirrored
from nineball.odds.chalk_duel import ChalkDuel
from nineball.odds.duel import Duel
from nineball.rules import Position, Rules, table_of

AnyDuel = Duel | ChalkDuel
Solved = Fraction | float
"""Exact, but for a float under `chalk`."""

_TABLES_FORMAT = 1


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
    rows = sorted(
        [sorted(each.table), each.placing, each.fouls, each.chalk, chance]
        for each, chance in solver.known.items()
        if each.shooter == 0 and not each.breaking
    )
    tables = {"format": _TABLES_FORMAT, "rules": rules.names, "positions": rows}
    return json.dumps(tables, separators=(",", ":"))


def load_tables(text: str) -> Rules:
    """Take in what this version's `export_tables` wrote, and say which rules it was for."""
    try:
        tables = json.loads(text)
        if tables["format"] != _TABLES_FORMAT:
            raise ValueError(f"format {tables['format']!r}")
        solver, known = chalk_solver(Rules(tables["rules"])), {}
        for balls, placing, (mine, theirs), (held, held_by_them), chance in tables["positions"]:
            if not 0 <= chance <= 1:
                raise ValueError(f"a chance of {chance!r}")
            fouls, chalk = (mine, theirs), (held, held_by_them)
            position = Position(table_of(balls), placing=placing, fouls=fouls, chalk=chalk)
            known |= {position: chance, mirrored(position): 1 - chance}
    except (KeyError, TypeError, ValueError) as error:
        raise ValueError(f"These are not solved tables: {error}") from None
    solver.known.update(known)
    return solver.rules
