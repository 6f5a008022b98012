"""Tournament logic, pure: no clock, storage or chance. Lots are drawn by the caller."""

from nineball.brackets.bracket import Bracket, Impossible, check_field
from nineball.brackets.chances import TRIALS, Form, title_chances
from nineball.brackets.draw import Feed, Fixture, Format, Stage
from nineball.brackets.length import Pace, Plan, plan, suggest
from nineball.brackets.pairing import Basis, Entrant, Pairing, Result, Status
from nineball.brackets.races import Races
from nineball.brackets.standings import Record, Standing, champion, standings
from nineball.brackets.tiebreaks import TieBreak

__all__ = [
    "TRIALS",
    "Basis",
    "Bracket",
    "Entrant",
    "Feed",
    "Fixture",
    "Form",
    "Format",
    "Impossible",
    "Pace",
    "Pairing",
    "Plan",
    "Races",
    "Record",
    "Result",
    "Stage",
    "Standing",
    "Status",
    "TieBreak",
    "champion",
    "check_field",
    "plan",
    "standings",
    "suggest",
    "title_chances",
]
