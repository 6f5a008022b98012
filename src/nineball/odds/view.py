"""Odds as JSON. Figures that are exact stand again under `exact`, as fractions in strings."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from nineball.odds.chalk import chalk_solver
from nineball.odds.chalk_duel import ChalkDuel
from nineball.odds.match import golden_break, match_chance
from nineball.odds.solution import AnyDuel, Solved, solve
from nineball.rules import Position, Rules, Score, Settings, Shot


def break_view(settings: Settings, score: Score, duel: AnyDuel) -> dict[str, Any]:
    """The round and the match, with player 0 about to break at `score`."""
    figures = {
        "breaker_wins_round": duel.chance(Position.rack()),
        "golden_break": golden_break(settings.rules),
        "shots_per_round": duel.shots(Position.rack()),
    }
    if isinstance(duel, ChalkDuel):
        figures["rerolls_per_round"] = duel.rerolls(Position.rack())
    return {
        "rules": settings.rules.names,
        "race": settings.race.targets,
        "score": score,
        "breaks": settings.breaks.value,
        **{name: float(figure) for name, figure in figures.items()},
        "first_breaker_wins_match": match_chance(settings, score, duel),
        "exact": exact_view(figures),
    }


def table_view(position: Position, rules: Rules, roll: Shot | None = None) -> dict[str, Any]:
    """A position after the break, with player 0 to shoot; under `chalk`, perhaps with a roll."""
    duel = solve(rules)
    view: dict[str, Any] = {
        "rules": rules.names,
        "table": sorted(position.table),
        "placing": position.placing,
        "fouls": position.fouls,
        "shooter_wins_round": float(duel.chance(position)),
    }
    if position.placing:
        view |= {"faces": [*map(float, duel.faces(position))], "best": duel.best(position)}
    if rules.chalk:
        view["chalk"] = position.chalk
        if roll is not None:
            values = chalk_solver(rules).roll(roll)
            view |= {"roll": roll.dice, "keep": values.keep, "rerolls": values.rerolls}
        return view
    exact: dict[str, Any] = {"shooter_wins_round": str(duel.chance(position))}
    if position.placing:
        exact["faces"] = [*map(str, duel.faces(position))]
    return view | {"exact": exact}


def exact_view(figures: Mapping[str, Solved]) -> dict[str, str]:
    """Those of the figures that are fractions."""
    return {name: str(figure) for name, figure in figures.items() if isinstance(figure, Fraction)}
