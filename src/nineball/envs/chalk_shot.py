"""One shot under `chalk` on a real table, for a player who may treat every roll differently."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from nineball.odds import Style, representative
from nineball.odds.outcomes import ROLLS, Dice, effects
from nineball.odds.rerolls import distinct_rolls
from nineball.odds.symmetry import labels
from nineball.rules import FACES, MAX_CHALK, RACK, Position, Rules, Shot, Table
from nineball.simulation.chalk import ChalkMachine, build_chalk_machine

Floats = NDArray[np.float64]
Numbers = NDArray[np.intp]

Chooser = Callable[[int, Numbers], Floats]
"""From the chalk in hand and some rolls, as rows of `Rolls.dice`, to four probabilities for each:
of re-rolling the first, second and third die, and of keeping."""

_EFFECTS = len(RACK) + 2  # each ball, a miss and a foul
ENDS = (MAX_CHALK + 1) * _EFFECTS
"""A shot's end is numbered by the chalk spent, and then by the effect of the dice that stand."""


class Rolls:
    """Every roll, in rising order after any placed die, and how re-rolls lead between them."""

    def __init__(self, placing: bool) -> None:
        orders, self.fixed = distinct_rolls(placing), int(placing)
        self.dice = np.array(list(orders))
        self.first = np.array(list(orders.values())) / len(FACES) ** (3 - self.fixed)
        """The chance of each roll, given its placed face."""
        rows = {dice: row for row, dice in enumerate(orders)}

        def rerolled(dice: Dice, die: int, face: int) -> int:
            faces = [face if place == die else shown for place, shown in enumerate(dice)]
            return rows[(*faces[: self.fixed], *sorted(faces[self.fixed :]))]

        self.next = np.array(
            [[[rerolled(dice, die, face) for face in FACES] for die in range(3)] for dice in orders]
        )
        numbers = {dice: number for number, dice in enumerate(ROLLS)}
        self.unordered = np.array([numbers[tuple(sorted(dice))] for dice in orders])

    def shot(self, position: Position, rules: Rules, row: int, spent: int = 0) -> Shot:
        """The engine's shot for a roll that has taken `spent` re-rolls."""
        dice = self.dice[row].tolist()
        shot = position.shoot(dice[self.fixed :], rules, place=dice[0] if self.fixed else None)
        for _ in range(spent):
            shot = shot.reroll(2, dice[2], rules) if shot.rerollable else shot
        return shot


rolls_of = cache(Rolls)


def afters(position: Position, rules: Rules) -> Iterator[tuple[int, Position]]:
    """Each end of the shot by its number, with the position that follows."""
    rolls = rolls_of(position.placing)
    for effect, row in enumerate(_effects(position.table, position.placing, rules)[1]):
        for spent in range(position.chalk[position.shooter] + 1):
            yield spent * _EFFECTS + effect, rolls.shot(position, rules, row, spent).after


def end_chances(position: Position, rules: Rules, faces: Floats | None, choose: Chooser) -> Floats:
    """The chance of each of the `ENDS`. `faces` holds the chance of placing each, if one is due."""
    rolls, chalk = rolls_of(position.placing), position.chalk[position.shooter]
    effect, _, open_to_choice = _effects(position.table, position.placing, rules)
    reached = rolls.first.copy() if faces is None else rolls.first * faces[rolls.dice[:, 0]]
    ends = np.zeros((MAX_CHALK + 1, _EFFECTS))
    for spent in range(chalk + 1):
        asked, rerolled = (open_to_choice * reached).nonzero()[0], np.zeros_like(reached)
        if spent < chalk and asked.size:
            shares = choose(chalk - spent, asked) * reached[asked, None]
            by_face = shares[:, :3].repeat(len(FACES)) / len(FACES)
            rerolled += np.bincount(rolls.next[asked].ravel(), by_face, reached.size)
            reached[asked] = shares[:, 3]
        ends[spent] = np.bincount(effect, reached, _EFFECTS)
        reached = rerolled
    return ends.ravel()


def best_end_chances(position: Position, rules: Rules) -> Floats:
    """The same for the `perfect` level."""
    machine, rolls = _best_play(rules), rolls_of(position.placing)
    state = machine.states[representative(position, rules)]
    numbers = np.array(labels(position.table, rules))[rolls.dice] @ (100, 10, 1)

    def choose(left: int, asked: Numbers) -> Floats:
        chosen = machine.choices[state, left, numbers[asked], None] >> np.arange(4) & 1
        shares: Floats = chosen / chosen.sum(axis=1, keepdims=True)
        return shares

    faces = np.eye(len(FACES))[Style().faces(position, rules)[0]] if position.placing else None
    return end_chances(position, rules, faces, choose)


@lru_cache(maxsize=2)
def _best_play(rules: Rules) -> ChalkMachine:
    return build_chalk_machine(rules, (Style(), Style()))


@lru_cache(maxsize=1024)
def _effects(
    table: Table, placing: bool, rules: Rules
) -> tuple[Numbers, list[int], NDArray[np.bool_]]:
    """Each roll's effect by number, a roll for each effect, and which rolls leave a choice."""
    rolls, found = rolls_of(placing), effects(table, rules)
    numbers = {effect: number for number, effect in enumerate(dict.fromkeys(found))}
    by_roll = np.array([numbers[effect] for effect in found])[rolls.unordered]
    examples: list[int] = np.unique(by_roll, return_index=True)[1].tolist()
    position = Position(table, placing=placing, chalk=(1, 1))
    free = np.array([bool(rolls.shot(position, rules, row).rerollable) for row in examples])
    return by_roll, examples, free[by_roll]
