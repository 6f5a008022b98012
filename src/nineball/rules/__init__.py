"""The one rules engine: pure, immutable, and free of randomness, clocks, I/O and prose."""

from nineball.rules.errors import Fault, Illegal, Malformed, RulesError
from nineball.rules.faces import FACES, NINE, RACK, Roll, Table, face_of, table_of
from nineball.rules.forfeits import MAX_FORFEITS, Forfeits, Giver
from nineball.rules.house import STANDARD, HouseRule, Rules
from nineball.rules.match import Ending, Match, Round
from nineball.rules.move import Action, Move
from nineball.rules.player import Player, opponent
from nineball.rules.position import (
    FOUL_LIMIT,
    MAX_CHALK,
    STARTING_CHALK,
    Phase,
    Position,
    Reroll,
    Shot,
)
from nineball.rules.race import FULL_RACE, MAX_RACE, PARTY_RACE, BreakOrder, Race, Score
from nineball.rules.referee import earns_bonus, hits, judge, judge_break, judge_each
from nineball.rules.ruling import Outcome, Reason, Ruling
from nineball.rules.settings import Settings

__all__ = [
    "FACES",
    "FOUL_LIMIT",
    "FULL_RACE",
    "MAX_CHALK",
    "MAX_FORFEITS",
    "MAX_RACE",
    "NINE",
    "PARTY_RACE",
    "RACK",
    "STANDARD",
    "STARTING_CHALK",
    "Action",
    "BreakOrder",
    "Ending",
    "Fault",
    "Forfeits",
    "Giver",
    "HouseRule",
    "Illegal",
    "Malformed",
    "Match",
    "Move",
    "Outcome",
    "Phase",
    "Player",
    "Position",
    "Race",
    "Reason",
    "Reroll",
    "Roll",
    "Round",
    "Rules",
    "RulesError",
    "Ruling",
    "Score",
    "Settings",
    "Shot",
    "Table",
    "earns_bonus",
    "face_of",
    "hits",
    "judge",
    "judge_break",
    "judge_each",
    "opponent",
    "table_of",
]
