"""A policy's answers in every position, as the weights that a `Chain` takes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nineball.envs.chalk_shot import Floats, Numbers, end_chances, rolls_of
from nineball.envs.encoding import (
    ACTIONS,
    ROLL,
    Observation,
    check_action,
    observe,
    observe_rolls,
)
from nineball.players import Computer
from nineball.rules import FACES, Match

Agent = Callable[[Observation], ArrayLike]
"""From an observation to an action, or to a probability for each action."""

_ASKED_TWICE = 64
_TOLERANCE = 1e-4  # a softmax in float32 does not quite sum to 1


def weights(policy: Agent | Computer, moments: Sequence[Match], batched: bool) -> Floats:
    """A row for each moment: the chance of each face or, under `chalk`, of each end of the shot."""
    weigh = _ends if moments[0].settings.rules.chalk else _faces
    rows = weigh(policy, moments, batched)
    # One draw from a policy that samples would be scored as if it were the policy.
    stride = max(len(moments) // _ASKED_TWICE, 1)
    if not np.allclose(rows[::stride], weigh(policy, moments[::stride], batched), atol=_TOLERANCE):
        raise ValueError(
            "The policy gave two different answers in one position. "
            "Return its probabilities instead of sampling from them."
        )
    return rows


def _faces(policy: Agent | Computer, moments: Sequence[Match], batched: bool) -> Floats:
    if hasattr(policy, "place"):
        answers: Any = [policy.place(moment) for moment in moments]
    else:
        answers = _ask(policy, np.array([observe(moment, 0) for moment in moments]), batched)
    chalk = moments[0].settings.rules.chalk
    shares = _probabilities(answers, len(moments), ACTIONS if chalk else len(FACES))
    shares[:, 0] += shares[:, ROLL]  # as in `NineBallEnv`, where a 10 is placed as a 0
    return shares[:, :ROLL]


def _ends(policy: Agent | Computer, moments: Sequence[Match], batched: bool) -> Floats:
    placing = [moment for moment in moments if moment.placing]
    faces = iter(_faces(policy, placing, batched) if placing else ())

    def row(moment: Match) -> Floats:
        def choose(left: int, asked: Numbers) -> Floats:
            if hasattr(policy, "place"):
                return _computers_choices(policy, moment, left, asked)
            return _agents_choices(policy, moment, left, asked, batched)

        placed = next(faces) if moment.placing else None
        return end_chances(moment.position, moment.settings.rules, placed, choose)

    return np.array([row(moment) for moment in moments])


def _agents_choices(
    agent: Agent, moment: Match, left: int, asked: Numbers, batched: bool
) -> Floats:
    rolls = rolls_of(moment.placing)
    dice = rolls.dice[asked]
    answers = _ask(agent, observe_rolls(moment, left, dice), batched)
    by_die = np.take_along_axis(_probabilities(answers, len(dice), ACTIONS), dice, axis=1)
    # A face goes to one free die that shows it. Whatever names no such die keeps the roll.
    by_die[:, : rolls.fixed] = 0
    for die in range(rolls.fixed + 1, 3):
        by_die[dice[:, die] == dice[:, die - 1], die] = 0
    return np.column_stack([by_die, np.maximum(1 - by_die.sum(axis=1), 0)])


def _computers_choices(player: Any, moment: Match, left: int, asked: Numbers) -> Floats:
    chosen, rolls, position = np.full(asked.size, 3), rolls_of(moment.placing), moment.position
    if hasattr(player, "reroll"):
        for number, row in enumerate(asked):
            shot = rolls.shot(position, moment.settings.rules, row, position.chalk[0] - left)
            die = player.reroll(replace(moment, pending=shot, previous=moment))
            if die is not None:
                if die not in shot.rerollable:
                    raise ValueError(f"The player re-rolls die {die!r} of {shot.dice}: not legal.")
                chosen[number] = die
    shares: Floats = np.eye(4)[chosen]
    return shares


def _ask(agent: Agent, seen: Observation, batched: bool) -> Any:
    return agent(seen) if batched else [agent(each) for each in seen]


def _probabilities(answers: Any, count: int, actions: int) -> Floats:
    """A row of `ACTIONS` probabilities for each answer. Only the first `actions` may have any."""
    try:
        given = np.asarray(answers)
    except ValueError:  # actions here and probabilities there
        if count == 1:
            raise
        return np.concatenate([_probabilities([each], 1, actions) for each in answers])
    if given.shape[:1] != (count,):
        raise ValueError(f"A batched policy gives one answer a row: {count}, not {given.shape}.")
    shares = np.zeros((count, ACTIONS))
    if given.ndim == 1:
        for action in set(given.tolist()):
            check_action(action, actions)
        shares[np.arange(count), given.astype(np.intp)] = 1.0
        return shares
    if given.shape[1:] in ((len(FACES),), (ACTIONS,)):
        shares[:, : given.shape[1]] = given
    totals, stray = shares[:, :actions].sum(axis=1), shares[:, actions:].sum(axis=1)
    sound = (shares.min(axis=1) >= 0) & (abs(totals - 1) + stray < _TOLERANCE)
    if not sound.all():
        raise ValueError(
            "A policy returns an action, or probabilities for the actions that sum to 1 "
            f"(and 0 for ROLL, without chalk); not {given[sound.argmin()]!r}."
        )
    shares[:, actions:] = 0
    shares /= totals[:, None]
    return shares
