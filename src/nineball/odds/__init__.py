"""Exact odds of rounds and matches, derived from the rules engine; see docs/analysis.md."""

from nineball.odds.duel import Duel, Policy, solve
from nineball.odds.match import (
    Chances,
    chances,
    fairest_race,
    golden_break,
    match_chance,
    shots_per_round,
)
from nineball.odds.outcomes import Outcomes, outcomes

__all__ = [
    "Chances",
    "Duel",
    "Outcomes",
    "Policy",
    "chances",
    "fairest_race",
    "golden_break",
    "match_chance",
    "outcomes",
    "shots_per_round",
    "solve",
]
