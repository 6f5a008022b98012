"""A match in numbers: the observation, the actions and the reward that all environments share.

A change to any of them is a new version of the environments.
"""

import operator
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nineball.envs.terms import targets
from nineball.rules import (
    FACES,
    FOUL_LIMIT,
    MAX_CHALK,
    RACK,
    Match,
    Move,
    Player,
    Rules,
    Settings,
    Table,
    opponent,
)

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

ROLL = len(FACES)
"""The action that rolls all three dice. The actions below it place that face and roll two."""
KEEP = ROLL
"""With a roll pending, the same action keeps it, and those below re-roll a die with that face."""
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

CHALK_FEATURES = (
    *FEATURES,
    "my_chalk",
    "their_chalk",
    "choosing",
    "rerolled",
    *(f"free_{face}" for face in FACES),
    *(f"placed_{face}" for face in FACES),
)
"""The same under `chalk`. `free_N` counts the pending dice that show N and may be re-rolled."""

_MY_CHALK, _PLACING = CHALK_FEATURES.index("my_chalk"), FEATURES.index("placing")
_CHOOSING, _FREE = CHALK_FEATURES.index("choosing"), CHALK_FEATURES.index("free_0")
_ONE_HOT = np.eye(len(FACES), dtype=np.float32)


def features(rules: Rules) -> tuple[str, ...]:
    """The names of an observation's numbers under these rules."""
    return CHALK_FEATURES if rules.chalk else FEATURES


def observe(match: Match, player: Player) -> Observation:
    """All that the rest of the match depends on, as `player` sees it."""
    position, other, needs = match.position, opponent(player), targets(match.settings)
    numbers = (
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
    if (chalk := match.chalk) is None:
        return np.array(numbers, np.float32)
    seen = np.zeros(len(CHALK_FEATURES), np.float32)
    seen[:_CHOOSING] = (*numbers, chalk[player], chalk[other])
    if (roll := match.pending) is not None:
        _add_rolls(seen[None], np.array([roll.dice]), position.placing, bool(roll.rerolls))
    return seen


def observe_rolls(match: Match, left: int, dice: NDArray[np.intp]) -> Observation:
    """What the shooter would see with each row of `dice` pending, and `left` chalk in hand."""
    position = match.position
    seen = np.tile(observe(match, position.shooter), (len(dice), 1))
    seen[:, _MY_CHALK], seen[:, _PLACING] = left, 0
    _add_rolls(seen, dice, position.placing, left < position.chalk[position.shooter])
    return seen


def _add_rolls(seen: Observation, dice: NDArray[np.intp], placed: bool, rerolled: bool) -> None:
    seen[:, _CHOOSING:_FREE] = True, rerolled
    seen[:, _FREE : _FREE + len(FACES)] = _ONE_HOT[dice[:, int(placed) :]].sum(axis=1)
    if placed:
        seen[:, _FREE + len(FACES) :] = _ONE_HOT[dice[:, 0]]


def highest(settings: Settings) -> Observation:
    """The upper bound of each feature. The lower bound is 0."""
    longest = max(targets(settings))
    bounds = {"fouls": FOUL_LIMIT, "rounds_to_go": longest, "chalk": MAX_CHALK}
    highs = (
        3 if name.startswith("free_") else bounds.get(name.partition("_")[2], 1)
        for name in features(settings.rules)
    )
    return np.fromiter(highs, np.float32)


def legal_actions(match: Match) -> Sequence[int]:
    """What the shooter may do."""
    if (roll := match.pending) is not None:
        return (*sorted({roll.dice[die] for die in roll.rerollable}), KEEP)
    return FACES if match.placing else (ROLL,)


def move_of(match: Match, action: int) -> Move:
    """The move that a legal action stands for, with its faces left open."""
    if match.pending is None:
        return Move.shoot(place=None if action == ROLL else action)
    return Move.keep() if action == KEEP else Move.reroll(match.pending.die_showing(action))


def mask_of(legal: Sequence[int]) -> Mask:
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
def _mask(legal: Sequence[int]) -> Mask:
    return np.array([action in legal for action in range(ACTIONS)], np.int8)
