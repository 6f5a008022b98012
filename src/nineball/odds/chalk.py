"""Best play under `chalk`, solved in floats.

A ball that drops never returns, and on one table chalk is only ever spent. So play goes round in
circles only through misses and fouls that are kept, among a few positions at a time. Each such
circle is solved by strategy iteration, after all that it leads to.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from nineball.odds.equations import Equation, solve_equations
from nineball.odds.outcomes import outcomes
from nineball.odds.rerolls import Kind
from nineball.odds.symmetry import labels, mirrored, representative
from nineball.odds.tables import read_tables
from nineball.odds.turn import Plan, Turn, same_circle, turn
from nineball.rules import FACES, Fault, Illegal, Player, Position, Rules, Shot

TIE = 1e-11
"""Chances closer than this are the same chance."""
_NO_GAIN = 1e-14

_find_tables: Callable[[Rules], str | None] | None = None


@dataclass(frozen=True, slots=True)
class RollValues:
    """The shooter's chance of the round after each choice about a pending roll."""

    keep: float
    rerolls: tuple[float | None, ...]
    """One for each die; None where it may not be rolled again."""

    @property
    def choices(self) -> dict[int | None, float]:
        """Each legal choice's chance: None keeps, and a number is the place of a die."""
        every = [(None, self.keep), *enumerate(self.rerolls)]
        return {choice: chance for choice, chance in every if chance is not None}

    @property
    def chance(self) -> float:
        """The chance with the best choice."""
        return max(self.choices.values())

    @property
    def best(self) -> tuple[int | None, ...]:
        """The choices that give it, with keeping first."""
        good_enough = self.chance - TIE
        return tuple(choice for choice, chance in self.choices.items() if chance >= good_enough)


class _ChoiceValues(NamedTuple):
    """To the shooter: each result kept and each re-roll, by chalk in hand, and each face."""

    kept: list[list[float]]
    rerolled: list[list[float]]
    faces: dict[int | None, float]


class ChalkSolver:
    """The value of every position and choice, worked out as it is needed.

    >>> position = Position(frozenset({7, 8, 9}), chalk=(1, 1))
    >>> rules = Rules("chalk")
    >>> chalk_solver(rules).roll(position.shoot((1, 8, 9), rules)).best
    (1,)
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.known: dict[Position, float] = {}
        """Player 0's chance in each representative position that has been solved."""
        self._values = lru_cache(maxsize=1024)(self._choice_values)

    def chance(self, position: Position, player: Player = 0) -> float:
        """A player's chance of the round."""
        if position.winner is not None:
            return float(position.winner == player)
        first = self.known.get(position)
        if first is None:
            position = representative(position, self.rules)
            if position not in self.known:
                (self._solve_break if position.breaking else self._solve_circle)(position)
            first = self.known[position]
        return 1 - first if player else first

    def faces(self, position: Position) -> tuple[float, ...]:
        """The shooter's chance of the round after placing each face, 0 to 9."""
        if not position.placing:
            raise Illegal(Fault.PLACE_NOT_DUE)
        by_face = self._values(representative(position, self.rules)).faces
        return tuple(by_face[face] for face in labels(position.table, self.rules))

    def best(self, position: Position) -> tuple[int, ...]:
        """The faces that give the shooter the highest chance."""
        chances = self.faces(position)
        good_enough = max(chances) - TIE
        return tuple(face for face in FACES if chances[face] >= good_enough)

    def roll(self, shot: Shot) -> RollValues:
        """What keeping a roll is worth, and what re-rolling each of its dice is."""
        keep = self.chance(shot.after, shot.shooter)
        if not shot.rerollable:
            return RollValues(keep, (None,) * len(shot.dice))
        position, left = representative(shot.before, self.rules), shot.chalk_left
        label, worth = labels(shot.before.table, self.rules), self._values(position).rerolled[left]
        dice = tuple(label[face] for face in shot.dice)
        rerolls = turn(position, self.rules).graph.rerolls(left, dice)
        return RollValues(keep, tuple(None if each is None else worth[each] for each in rerolls))

    def plan(self, position: Position) -> Plan:
        """Best play from a representative position. Of equal choices, keeping comes first."""
        kept, rerolled, _ = self._values(position)

        def choose(left: int, kind: Kind) -> Sequence[int | None]:
            good_enough = max(rerolled[left][each] for each in kind.rerolls) - TIE
            if kept[left][kind.result] >= good_enough:
                return (None,)
            return [each for each in kind.rerolls if rerolled[left][each] >= good_enough]

        return Plan(self.best(position)[-1:] if position.placing else (None,), choose)

    def _choice_values(self, position: Position) -> _ChoiceValues:
        shot = turn(position, self.rules)
        kept = [[self.chance(end.after, position.shooter) for end in ends] for ends in shot.ends]
        rerolled = shot.reroll_values(lambda after: self.chance(after, position.shooter))
        layer = shot.graph.layers[shot.chalk]
        kinds = [
            max([kept[-1][result], *[rerolled[-1][each] for each in rerolls]])
            for result, rerolls in layer.kinds
        ]
        faces = {
            face: sum(chance * kinds[kind] for kind, chance in first)
            for face, first in layer.first.items()
        }
        return _ChoiceValues(kept, rerolled, faces)

    def _solve_break(self, position: Position) -> None:
        breaks = outcomes(position, self.rules)
        total = sum(count * self.chance(shot.after) for shot, count in breaks.shots)
        self.known[position] = total / breaks.rolls

    def _solve_circle(self, start: Position) -> None:
        positions, shots = [start], []
        for position in positions:  # grows as the shots name new positions
            shots.append(_OpenShot(self, turn(position, self.rules), positions))
        values = _best_play(shots)
        for number, position in enumerate(positions):
            self.known[position] = values[number]
            self.known.setdefault(mirrored(position), 1 - values[number])


class _OpenShot:
    """A shot in the circle being solved, in which only keeping a miss or foul has no value yet."""

    def __init__(self, solver: ChalkSolver, shot: Turn, unknowns: list[Position]) -> None:
        position, layer = shot.position, shot.graph.layers[shot.chalk]
        self.shooter = position.shooter
        self._links: dict[int, int] = {}
        kept = {}
        for result, end in enumerate(shot.ends[-1]):
            if same_circle(position, end.after) and end.after not in solver.known:
                if end.after not in unknowns:
                    unknowns.append(end.after)
                self._links[result] = unknowns.index(end.after)
            else:
                kept[result] = solver.chance(end.after, self.shooter)
        rerolled = shot.reroll_values(lambda after: solver.chance(after, self.shooter))[-1]
        # With no choice of known value, -1 stands in: any chance beats it.
        settled = [
            max([kept.get(result, -1.0), *[rerolled[each] for each in rerolls]])
            for result, rerolls in layer.kinds
        ]
        self._faces = [
            [(chance, settled[n], self._links.get(layer.kinds[n].result)) for n, chance in first]
            for first in dict.fromkeys(layer.first.values())
        ]

    def best_equation(self, values: Mapping[int, float]) -> Equation[float]:
        """Player 0's chance, when the shooter does what is best at these values."""
        own = {n: 1 - values[n] if self.shooter else values[n] for n in self._links.values()}
        equations = []
        for rolls in self._faces:
            constant, links = 0.0, dict.fromkeys(own, 0.0)
            for chance, settled, link in rolls:
                if link is not None and own[link] >= settled:
                    links[link] += chance
                else:
                    constant += chance * (1 - settled if self.shooter else settled)
            equations.append(Equation(constant, links))
        return (min if self.shooter else max)(equations, key=lambda each: each.value(values))


def _best_play(shots: list[_OpenShot]) -> dict[int, float]:
    """Player 0 switches only when player 1 has found the best reply, so no strategy comes twice."""
    values = dict.fromkeys(range(len(shots)), 0.5)
    chosen = [shot.best_equation(values) for shot in shots]
    while True:
        values = solve_equations(chosen)
        for player, sign in ((1, -1), (0, 1)):
            switched = False
            for number, shot in enumerate(shots):
                if shot.shooter == player:
                    best = shot.best_equation(values)
                    if sign * (best.value(values) - chosen[number].value(values)) > _NO_GAIN:
                        chosen[number], switched = best, True
            if switched:
                break
        else:
            return values


@cache
def chalk_solver(rules: Rules) -> ChalkSolver:
    """The one solver for these rules, which must include `chalk`."""
    if not rules.chalk:
        raise Illegal(Fault.CHALK_NOT_IN_PLAY)
    solver = ChalkSolver(rules)
    if _find_tables and (text := _find_tables(rules)) is not None:
        solved_for, chances = read_tables(text)
        if solved_for != rules:
            raise ValueError(f"The tables found for “{rules}” are those of “{solved_for}”.")
        solver.known.update(chances)
    return solver


def use_tables(find: Callable[[Rules], str | None]) -> None:
    """Say where to find the text of `export_tables`, for rules that have not been solved yet."""
    global _find_tables
    _find_tables = find
