"""Rounds under `chalk`, side by side: three dice are rolled, chosen among and rolled again."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from nineball.odds import Style, outcomes, representative
from nineball.odds.rerolls import RollGraph
from nineball.odds.turn import Plan, Turn, turn
from nineball.rules import FACES, MAX_CHALK, Player, Position, Rules
from nineball.simulation.tally import Tally

_SIDES = len(FACES)
_ROLLS = list(product(FACES, repeat=3))  # a roll's number has its dice as digits
_DIGIT = np.array([100, 10, 1])
_KEEP = 3  # after the places of the three dice
_LOTS = 12  # divides evenly among one to four choices
_IN_PLAY = 2  # the states 0 and 1 are rounds won by those players

# A set of choices is a number with a bit for each; `_PICKS[choices, lot]` is one of them.
_PICKS = np.array(
    [
        np.resize([choice for choice in range(_KEEP + 1) if bits >> choice & 1] or [_KEEP], _LOTS)
        for bits in range(2 << _KEEP)
    ]
)


@dataclass(frozen=True, slots=True)
class ChalkMachine:
    """What two styles do in every state that they can reach, and what follows."""

    states: dict[Position, int]
    breaks: tuple[NDArray[np.int32], NDArray[np.int32]]
    chalk: NDArray[np.int8]
    """By state: the shooter's chalk."""
    faces: NDArray[np.int8]
    """By state and lot: the face placed, or -1."""
    choices: NDArray[np.uint8]
    """By state, chalk in hand and roll: the choices that the shooter picks among."""
    results: NDArray[np.uint8]
    """By state and roll: the result if it is kept."""
    afters: NDArray[np.int32]
    """By state, chalk in hand and result: the next state."""


def build_chalk_machine(rules: Rules, styles: tuple[Style, Style]) -> ChalkMachine:
    """Tables for every position that can follow a break."""
    positions: list[Position] = []
    states: dict[Position, int] = {}

    def state_of(position: Position) -> int:
        if position.winner is not None:
            return position.winner
        position = representative(position, rules)
        if position not in states:
            states[position] = _IN_PLAY + len(positions)
            positions.append(position)
        return states[position]

    def after_break(breaker: Player) -> NDArray[np.int32]:
        shots = outcomes(Position.rack(breaker), rules).shots
        nexts = np.array([state_of(shot.after) for shot, _ in shots], np.int32)
        return np.repeat(nexts, [count for _, count in shots])

    breaks = after_break(0), after_break(1)
    turns, nexts = [], []
    for position in positions:  # grows as the shots name new positions
        turns.append(turn(position, rules))
        nexts.append([[state_of(end.after) for end in ends] for ends in turns[-1].ends])

    size, most = _IN_PLAY + len(positions), max(len(each[0]) for each in nexts)
    machine = ChalkMachine(
        states,
        breaks,
        np.zeros(size, np.int8),
        np.full((size, _SIDES), -1, np.int8),
        np.zeros((size, MAX_CHALK + 1, len(_ROLLS)), np.uint8),
        np.zeros((size, len(_ROLLS)), np.uint8),
        np.zeros((size, MAX_CHALK + 1, most), np.int32),
    )
    spelt = {graph: _Rolls(graph) for graph in {shot.graph for shot in turns}}
    for state, (shot, afters) in enumerate(zip(turns, nexts, strict=True), _IN_PLAY):
        plan = styles[shot.position.shooter].plan(shot.position, rules)
        machine.chalk[state] = shot.chalk
        if shot.position.placing:
            machine.faces[state] = np.repeat(np.array(plan.faces), _SIDES // len(plan.faces))
        machine.results[state] = spelt[shot.graph].results
        machine.afters[state, : len(afters), : len(afters[0])] = afters
        for left in range(1, shot.chalk + 1):
            machine.choices[state, left] = spelt[shot.graph].choices(shot, plan, left)
    return machine


class _Rolls:
    """A graph's kinds and re-rolls, spelt out for each of the thousand rolls."""

    def __init__(self, graph: RollGraph) -> None:
        arranged = [graph.arrange(dice) for dice in _ROLLS]
        self.results = np.array([graph.result_of[dice] for dice in arranged])
        self._kinds = [np.array([each.kind_of[dice] for dice in arranged]) for each in graph.layers]
        self._rerolls = [
            np.array([[-1 if n is None else n for n in graph.rerolls(left, d)] for d in _ROLLS])
            for left in range(len(graph.layers))
        ]

    def choices(self, shot: Turn, plan: Plan, left: int) -> NDArray[np.intp]:
        layer = shot.graph.layers[left]
        # A column for each re-roll, then one for keeping, and an empty one that -1 finds.
        chosen = np.zeros((len(layer.kinds), len(layer.rerolls) + 2), np.intp)
        for number, kind in enumerate(layer.kinds):
            for choice in plan.choose(left, kind) if kind.rerolls else (None,):
                chosen[number, -2 if choice is None else choice] = 1
        kinds = self._kinds[left]
        dice = chosen[kinds[:, None], self._rerolls[left]] << np.arange(_KEEP)
        bits: NDArray[np.intp] = dice.sum(axis=1) | chosen[kinds, -2] << _KEEP
        return bits


class ChalkBatches:
    """Plays rounds as `Batches` does."""

    def __init__(self, machine: ChalkMachine, dice: np.random.Generator) -> None:
        self._machine = machine
        self._dice = dice

    def play(self, breaker: Player, rounds: int) -> Tally:
        """Play every round to its end."""
        states = self._dice.choice(self._machine.breaks[breaker], rounds)
        lengths, first_wins = [0], 0
        while True:
            first_wins += int(np.count_nonzero(states == 0))
            in_play = states[states >= _IN_PLAY]
            lengths.append(states.size - in_play.size)
            if not in_play.size:
                wins = first_wins, rounds - first_wins
                return Tally(wins, wins[breaker], tuple(lengths))
            states = self._shoot(in_play)

    def _shoot(self, states: NDArray[np.int32]) -> NDArray[np.int32]:
        machine, draw = self._machine, self._dice.integers
        rolls, chalk = draw(len(_ROLLS), size=states.size), machine.chalk[states]
        # Where a die is placed, the first one rolled is free to serve as the lot for its face.
        placed = machine.faces[states, rolls // _DIGIT[0]]
        rolls = np.where(placed < 0, rolls, placed * _DIGIT[:1] + rolls % _DIGIT[0])
        choosing = chalk.nonzero()[0]
        while choosing.size:
            choices = machine.choices[states[choosing], chalk[choosing], rolls[choosing]]
            dice = _PICKS[choices, draw(_LOTS, size=choosing.size)]
            choosing, digit = choosing[dice != _KEEP], _DIGIT[dice[dice != _KEEP]]
            old = rolls[choosing] // digit % _SIDES
            rolls[choosing] += (draw(_SIDES, size=choosing.size) - old) * digit
            chalk[choosing] -= 1
        return machine.afters[states, chalk, machine.results[states, rolls]]
