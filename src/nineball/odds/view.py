"""Odds as JSON. The figures of a round stand again under `exact`, as fractions in strings."""

from typing import Any

from nineball.odds.duel import Duel, solve
from nineball.odds.match import golden_break, match_chance
from nineball.rules import Position, Rules, Score, Settings


def break_view(settings: Settings, score: Score, duel: Duel) -> dict[str, Any]:
    """The round and the match, with player 0 about to break at `score`."""
    exact = {
        "breaker_wins_round": duel.chance(Position.rack()),
        "golden_break": golden_break(settings.rules),
        "shots_per_round": duel.shots(Position.rack()),
    }
    return {
        "rules": settings.rules.names,
        "race": settings.race.targets,
        "score": score,
        "breaks": settings.breaks.value,
        **{name: float(figure) for name, figure in exact.items()},
        "first_breaker_wins_match": match_chance(settings, score, duel),
        "exact": {name: str(figure) for name, figure in exact.items()},
    }


def table_view(position: Position, rules: Rules) -> dict[str, Any]:
    """A position after the break, with player 0 to shoot."""
    duel = solve(rules)
    view: dict[str, Any] = {
        "rules": rules.names,
        "table": sorted(position.table),
        "placing": position.placing,
        "fouls": position.fouls,
        "shooter_wins_round": float(duel.chance(position)),
    }
    exact: dict[str, Any] = {"shooter_wins_round": str(duel.chance(position))}
    if position.placing:
        view |= {"faces": [*map(float, duel.faces(position))], "best": duel.best(position)}
        exact["faces"] = [*map(str, duel.faces(position))]
    return view | {"exact": exact}
