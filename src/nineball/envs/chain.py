"""A round against `perfect` as a Markov chain, in which player 0's choices are left open.

`nineball.odds.Duel` works in fractions, for policies that weigh faces in whole numbers. A learner
gives any ten floats and is scored again and again, so here the transitions are counted once for
each set of rules, and a policy then costs one small linear system for each table.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from nineball.envs import chalk_shot
from nineball.envs.chalk_shot import Floats
from nineball.odds import outcomes
from nineball.players import policy
from nineball.rules import FACES, Position, Rules

_WON, _LOST = -2, -1  # where the two ends stand among the values, after every position
_Step = tuple[Position, int | None, Position, float]


@dataclass(frozen=True, slots=True)
class _Table:
    """The transitions out of one table's positions, which are numbered `first` onwards."""

    first: int
    size: int
    sources: NDArray[np.intp]
    targets: NDArray[np.intp]
    chances: Floats
    picks: NDArray[np.intp]
    """The weight that each needs, as an index into the flat policy; -1 for none."""


class Chain:
    """Every position that a round can reach from either player's break."""

    def __init__(self, rules: Rules) -> None:
        steps = _explore(rules)
        # Balls never return, so in this order a table leads only to itself and to earlier ones.
        positions = sorted(steps, key=lambda each: (len(each.table), sorted(each.table)))
        self.decisions = tuple(each for each in positions if steps[each][0][1] is not None)
        self._width = chalk_shot.ENDS if rules.chalk else len(FACES)
        self._numbers = {position: number for number, position in enumerate(positions)}
        self._rows = {position: row for row, position in enumerate(self.decisions)}
        self._tables = [
            self._table([step for position in group for step in steps[position]])
            for _, group in groupby(positions, key=lambda each: each.table)
        ]

    def round_chances(self, policy: Floats) -> tuple[float, float]:
        """Player 0's chance of a round broken by player 0, and of one broken by player 1.

        `policy` has a row for each of `decisions`: the chance of each face or, under `chalk`, of
        each end of the shot.
        """
        weights = np.append(policy, 1.0)
        values = np.zeros(len(self._numbers) + 2)
        values[_WON] = 1.0
        for table in self._tables:
            chances = table.chances * weights[table.picks]
            known = np.bincount(table.sources, chances * values[table.targets], table.size)
            stays = table.targets >= table.first
            system = np.eye(table.size)
            links = table.sources[stays], table.targets[stays] - table.first
            np.subtract.at(system, links, chances[stays])
            values[table.first : table.first + table.size] = np.linalg.solve(system, known)
        first, second = (values[self._numbers[Position.rack(breaker)]] for breaker in (0, 1))
        return float(first), float(second)

    def _table(self, steps: list[_Step]) -> _Table:
        sources, targets, chances, picks = [], [], [], []
        for before, pick, after, chance in steps:
            sources.append(self._numbers[before])
            targets.append(
                self._numbers[after] if after.winner is None else (_WON, _LOST)[after.winner]
            )
            chances.append(chance)
            picks.append(-1 if pick is None else self._rows[before] * self._width + pick)
        first, size = sources[0], sources[-1] - sources[0] + 1
        return _Table(
            first, size, np.array(sources) - first, *map(np.array, (targets, chances, picks))
        )


@lru_cache(maxsize=8)
def chain(rules: Rules) -> Chain:
    """The chain for these rules, built on first use."""
    return Chain(rules)


def _explore(rules: Rules) -> dict[Position, list[_Step]]:
    steps: dict[Position, list[_Step]] = {}
    waiting = [Position.rack(0), Position.rack(1)]
    while waiting:
        position = waiting.pop()
        if position.winner is None and position not in steps:
            steps[position] = _steps(position, rules)
            waiting += [after for _, _, after, _ in steps[position]]
    return steps


def _steps(position: Position, rules: Rules) -> list[_Step]:
    """Each result of the next shot, with the face that player 0 must choose for it, if any."""
    if rules.chalk and not position.breaking:
        return _chalk_steps(position, rules)
    deciding = position.placing and position.shooter == 0
    faces: list[int | None] = [None]
    if position.placing:
        faces = list(FACES if deciding else policy("perfect")(position, rules))
    share = 1 if deciding else len(faces)
    steps: list[_Step] = []
    for face in faces:
        results = outcomes(position, rules, face)
        for shot, count in results.shots:
            chance = count / results.rolls / share
            steps.append((position, face if deciding else None, shot.after, chance))
    return steps


def _chalk_steps(position: Position, rules: Rules) -> list[_Step]:
    afters = chalk_shot.afters(position, rules)
    if position.shooter == 0:
        return [(position, end, after, 1.0) for end, after in afters]
    chances = chalk_shot.best_end_chances(position, rules).tolist()
    return [(position, None, after, chances[end]) for end, after in afters if chances[end]]
