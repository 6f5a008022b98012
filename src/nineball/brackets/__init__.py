"""Tournament logic, pure: no clock, storage or chance. Lots are drawn by the caller."""

from nineball.brackets.bracket import Bracket, Halt, Impossible
from nineball.brackets.chances import title_chances
from nineball.brackets.fixture import Feed, Fixture, Stage
from nineball.brackets.form import TRIALS, Forecast, Form, Levels
from nineball.brackets.format import Format, Layout, Sheet, ranked_by, round_titles
from nineball.brackets.formats import FORMATS, MOST_PLAYERS, format_named
from nineball.brackets.items import items_left
from nineball.brackets.length import Party, Plan, match_seconds, plan, suggest
from nineball.brackets.notes import result_note
from nineball.brackets.options import Leavers, Options, most_matches_each
from nineball.brackets.pairing import Basis, Entrant, Pairing, Result, Status
from nineball.brackets.races import Races
from nineball.brackets.records import Column, Record
from nineball.brackets.standings import Standing, champion, standings
from nineball.brackets.tiebreaks import TieBreak

__all__ = [
    "FORMATS",
    "MOST_PLAYERS",
    "TRIALS",
    "Basis",
    "Bracket",
    "Column",
    "Entrant",
    "Feed",
    "Fixture",
    "Forecast",
    "Form",
    "Format",
    "Halt",
    "Impossible",
    "Layout",
    "Leavers",
    "Levels",
    "Options",
    "Pairing",
    "Party",
    "Plan",
    "Races",
    "Record",
    "Result",
    "Sheet",
    "Stage",
    "Standing",
    "Status",
    "TieBreak",
    "champion",
    "format_named",
    "items_left",
    "match_seconds",
    "most_matches_each",
    "plan",
    "ranked_by",
    "result_note",
    "round_titles",
    "standings",
    "suggest",
    "title_chances",
]
