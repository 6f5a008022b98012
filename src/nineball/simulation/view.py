"""Simulations and the rule lab as JSON."""

from collections.abc import Sequence

from nineball.odds import exact_view
from nineball.rules import Rules, Settings
from nineball.simulation.figures import figures
from nineball.simulation.lab import Profile
from nineball.simulation.tally import Tally
from nineball.views import Json


def simulation_view(tally: Tally, levels: tuple[str, str], rules: Rules) -> Json:
    """The counts, and each estimate with its interval and the figure that it estimates."""
    found = figures(tally, levels, rules)
    return {
        "players": levels,
        "rules": rules.names,
        "rounds": tally.rounds,
        "wins": tally.wins,
        "breaker_wins": tally.breaker_wins,
        "shots": tally.shots,
        "lengths": tally.lengths,
        "estimates": {
            name: {
                "value": figure.estimate.value,
                "interval": figure.estimate.interval,
                "expected": float(figure.exact),
            }
            for name, figure in found.items()
        },
        "exact": exact_view({name: figure.exact for name, figure in found.items()}),
    }


def lab_view(profiles: Sequence[Profile], settings: Settings) -> Json:
    """One entry for each set of rules."""
    return {
        "race": settings.race.targets,
        "breaks": settings.breaks.value,
        "rule_sets": list(map(_profile, profiles)),
    }


def _profile(profile: Profile) -> Json:
    exact = {
        "shots_per_round": profile.shots_per_round,
        "fouls_per_round": profile.fouls_per_round,
        "breaker_wins_round": profile.breaker_wins_round,
        "perfect_beats_potter_round": profile.perfect_beats_potter_round,
    }
    return {
        "rules": profile.rules.names,
        **{name: float(figure) for name, figure in exact.items()},
        "perfect_beats_potter_match": profile.perfect_beats_potter_match,
        "exact": exact_view(exact),
    }
