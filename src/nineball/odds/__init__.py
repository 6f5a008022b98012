"""Exact odds of rounds and matches, derived from the rules engine; see docs/analysis.md."""

from nineball.odds.duel import Duel, Policy, solve, stand_in
from nineball.odds.match import (
    Chances,
    chances,
    fairest_race,
    golden_break,
    match_chance,
    shots_per_round,
)
from nineball.odds.outcomes import Outcomes, outcomes
from nineball.odds.view import break_view, table_view

__all__ = [
    "Chances",
    "Duel",
    "Outcomes",
    "Policy",
    "break_view",
    "chances",
    "fairest_race",
    "golden_break",
    "match_chance",
    "outcomes",
    "shots_per_round",
    "solve",
    "stand_in",
    "table_view",
]
