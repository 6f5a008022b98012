"""The engine's rulings as look-up tables: from a position and a roll to the next position."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nineball.odds import Policy, outcomes, representative
from nineball.rules import FACES, Position, Rules

ROLLS = len(FACES) ** 3
BREAKS = ROLLS * len(FACES)  # with the bonus die

States = NDArray[np.int32]

# A state is its position's number times ROLLS, so that adding a roll gives a place in the table.
WON_BY = (0, ROLLS)
IN_PLAY = 2 * ROLLS


@dataclass(frozen=True, slots=True)
class Machine:
    """`breaks[breaker][roll]` is the state after the break, `shots[state + roll]` the next one.

    A state below `IN_PLAY` is a finished round, and leads only to itself.
    """

    breaks: tuple[States, States]
    shots: States


def build_machine(rules: Rules, policies: tuple[Policy, Policy]) -> Machine:
    """Tables for every position that two levels can reach."""
    positions: list[Position] = []
    states: dict[Position, int] = {}

    def state_of(position: Position) -> int:
        if position.winner is not None:
            return WON_BY[position.winner]
        position = representative(position, rules)
        if position not in states:
            states[position] = IN_PLAY + ROLLS * len(positions)
            positions.append(position)
        return states[position]

    def row(position: Position, width: int) -> States:
        faces = policies[position.shooter](position, rules) if position.placing else [None]
        shots = [each for face in faces for each in outcomes(position, rules, face).shots]
        nexts = np.array([state_of(shot.after) for shot, _ in shots], np.int32)
        rolls = np.repeat(nexts, [count for _, count in shots])
        # One placed face leaves 100 rolls, so each fills ten places.
        return np.repeat(rolls, width // rolls.size).reshape(width)

    breaks = row(Position.rack(0), BREAKS), row(Position.rack(1), BREAKS)
    rows = [np.full(ROLLS, won, np.int32) for won in WON_BY]
    rows += (row(position, ROLLS) for position in positions)  # grows as rows name new positions
    return Machine(breaks, np.concatenate(rows))
