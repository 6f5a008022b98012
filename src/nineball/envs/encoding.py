"""A match in numbers: the observation, the actions and the reward that all environments share.

A change to any of them is a new version of the environments.
"""

import operator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nineball.envs.terms import targets
from nineball.rules import FACES, FOUL_LIMIT, RACK, Match, Player, Settings, Table, opponent

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

ROLL = len(FACES)
"""The action that rolls all three dice. The actions below it place that face and roll two."""
ACTIONS = ROLL + 1

FEATURES = (
    *(f"ball_{ball}" for ball in sorted(RACK)),
    "my_shot",
    "breaking",
    "placing",
    "my_fouls",
    "their_fouls",
    "my_rounds_to_go",
    "their_rounds_to_go",
    "my_break",
)
"""The name of each number in an observation."""


def observe(match: Match, player: Player) -> Observation:
    """All that the rest of the match depends on, as `player` sees it."""
    position, other, needs = match.position, opponent(player), targets(match.settings)
    features = (
        *_balls(position.table),
        match.shooter == player,
        position.breaking,
        match.placing,
        position.fouls[player],
        position.fouls[other],
        needs[player] - match.score[player],
        needs[other] - match.score[other],
        match.breaker == player,
    )
    return np.array(features, np.float32)


def highest(settings: Settings) -> Observation:
    """The upper bound of each feature. The lower bound is 0."""
    longest = max(targets(settings))
    bounds = {"fouls": FOUL_LIMIT, "rounds_to_go": longest}
    return np.array([bounds.get(name.partition("_")[2], 1) for name in FEATURES], np.float32)


def legal_actions(match: Match) -> range:
    """What the shooter may do."""
    return FACES if match.placing else range(ROLL, ACTIONS)


def mask_of(legal: range) -> Mask:
    """A new array, with 1 for each legal action."""
    return _mask(legal).copy()


def check_action(action: Any, actions: int = ACTIONS) -> int:
    """An action as a plain int. One outside the action space is the caller's bug, so it raises."""
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < actions:
        raise ValueError(f"An action is a whole number from 0 to {actions - 1}, not {action!r}.")
    return number


def reward(match: Match, player: Player) -> float:
    """1 for a won match, -1 for a lost one, and 0 until then."""
    if match.winner is None:
        return 0.0
    return 1.0 if match.winner == player else -1.0


@cache
def _balls(table: Table) -> tuple[float, ...]:
    return tuple(float(ball in table) for ball in sorted(RACK))


@cache
def _mask(legal: range) -> Mask:
    return np.array([action in legal for action in range(ACTIONS)], np.int8)
