"""Exact odds of rounds and matches, derived from the rules engine; see docs/analysis.md."""

from nineball.odds.chalk import RollValues, chalk_solver, use_tables
from nineball.odds.chalk_duel import ChalkDuel, RerollPolicy, RollFacts, Style
from nineball.odds.decision import Choice, Decision, placing_decision, roll_decision
from nineball.odds.duel import Duel, Policy
from nineball.odds.match import (
    Chances,
    chances,
    fairest_race,
    golden_break,
    match_chance,
    shots_per_round,
)
from nineball.odds.outcomes import Outcomes, outcomes
from nineball.odds.solution import AnyDuel, Solved, export_tables, load_tables, solve
from nineball.odds.symmetry import interchangeable, representative, stand_in
from nineball.odds.view import break_view, exact_view, table_view

__all__ = [
    "AnyDuel",
    "ChalkDuel",
    "Chances",
    "Choice",
    "Decision",
    "Duel",
    "Outcomes",
    "Policy",
    "RerollPolicy",
    "RollFacts",
    "RollValues",
    "Solved",
    "Style",
    "break_view",
    "chalk_solver",
    "chances",
    "exact_view",
    "export_tables",
    "fairest_race",
    "golden_break",
    "interchangeable",
    "load_tables",
    "match_chance",
    "outcomes",
    "placing_decision",
    "representative",
    "roll_decision",
    "shots_per_round",
    "solve",
    "stand_in",
    "table_view",
    "use_tables",
]
