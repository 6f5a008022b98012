"""9-ball dice: a referee, a game and an exact analyst.

The top level is the rules engine. Beside it stand `nineball.dice`, `nineball.scoresheet`,
`nineball.odds`, `nineball.players`, `nineball.review` and `nineball.envs`; see docs/python.md.

>>> judge({2, 5, 9}, (1, 5, 5), Rules.parse("scratch")).pocketed
(5,)
"""

from nineball.rules import (
    Action,
    BreakOrder,
    Ending,
    Fault,
    Forfeits,
    HouseRule,
    Illegal,
    Malformed,
    Match,
    Move,
    Outcome,
    Phase,
    Player,
    Position,
    Race,
    Reason,
    Reroll,
    Round,
    Rules,
    RulesError,
    Ruling,
    Settings,
    Shot,
    judge,
    judge_break,
)

__all__ = [
    "Action",
    "BreakOrder",
    "Ending",
    "Fault",
    "Forfeits",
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
    "Round",
    "Rules",
    "RulesError",
    "Ruling",
    "Settings",
    "Shot",
    "judge",
    "judge_break",
]
