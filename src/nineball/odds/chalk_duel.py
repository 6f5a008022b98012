"""A round under `chalk` between two ways of playing: its winner, length, fouls and re-rolls."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from nineball.odds.chalk import chalk_solver
from nineball.odds.duel import Policy
from nineball.odds.equations import Equation, solve_equations
from nineball.odds.outcomes import outcomes
from nineball.odds.rerolls import Kind
from nineball.odds.symmetry import representative
from nineball.odds.turn import End, Plan, same_circle, turn
from nineball.rules import (
    FACES,
    Fault,
    Illegal,
    Outcome,
    Player,
    Position,
    Rules,
    Ruling,
    Shot,
    judge,
)


class RollFacts(NamedTuple):
    """What a rule of thumb may go by, with a roll pending."""

    kept: Outcome
    balls: int
    chalk: int
    pocketing: Sequence[int]
    """For each die that may be rolled again, how many faces would pocket a ball."""
    winning: Sequence[int]
    """How many of those would pocket the 9."""


RerollPolicy = Callable[[RollFacts], Sequence[int | None]]
"""Equally likely choices: None to keep the roll, or a die by its place in `pocketing`."""

_Measure = Callable[[End], int]


class Style(NamedTuple):
    """A way to place and a way to re-roll. None is as best play would."""

    place: Policy | None = None
    reroll: RerollPolicy | None = None

    def plan(self, position: Position, rules: Rules) -> Plan:
        """How it plays the shot from a representative position."""
        shot, rule = turn(position, rules), self.reroll

        def choose(left: int, kind: Kind) -> Sequence[int | None]:
            assert rule is not None
            dice = [shot.if_kept(left, each) for each in kind.rerolls]
            pocketing = [sum(end.outcome is Outcome.POCKET for end in ends) for ends in dice]
            winning = [sum(end.after.winner == position.shooter for end in ends) for ends in dice]
            kept = shot.ends[left][kind.result].outcome
            choices = rule(RollFacts(kept, len(position.table), left, pocketing, winning))
            return [None if choice is None else kind.rerolls[choice] for choice in choices]

        faces = self.faces(position, rules) if position.placing else (None,)
        return Plan(faces, choose if rule else chalk_solver(rules).plan(position).choose)

    def faces(self, position: Position, rules: Rules) -> Sequence[int]:
        """The faces that it may place, each as likely as the next."""
        if self.place is None:
            return chalk_solver(rules).best(position)[-1:]
        if not (faces := tuple(self.place(position, rules))):
            raise Illegal(Fault.PLACE_DUE)
        return faces

    def choices(self, shot: Shot, rules: Rules) -> Sequence[int | None]:
        """What it may do with a pending roll: None keeps, and a number is the place of a die."""
        if self.reroll is None:
            best = chalk_solver(rules).roll(shot).best
            return (None,) if None in best else best
        free = shot.rerollable
        dice = [_rulings(shot, die, rules) for die in free]
        pocketing = [sum(bool(ruling.pocketed) for ruling in rulings) for rulings in dice]
        winning = [sum(ruling.wins_round for ruling in rulings) for rulings in dice]
        kept, balls = shot.ruling.outcome, len(shot.before.table)
        choices = self.reroll(RollFacts(kept, balls, shot.chalk_left, pocketing, winning))
        return [None if choice is None else free[choice] for choice in choices]


BEST_PLAY = Style()


class ChalkDuel:
    """The course of a round when players 0 and 1 play in these `styles`. It answers as `Duel` does.

    A style may tell faces apart only as the rules do. `faces` and `best` are always best play's.

    >>> round(ChalkDuel(Rules("chalk")).chance(Position.rack()), 9)
    0.526749258
    """

    def __init__(self, rules: Rules, styles: tuple[Style, Style] = (BEST_PLAY, BEST_PLAY)) -> None:
        self.rules = rules
        self._styles = styles
        self._solver = chalk_solver(rules)
        self._known: dict[tuple[_Measure, Position], float] = {}

    def chance(self, position: Position, player: Player = 0) -> float:
        """A player's chance of the round."""
        if position.winner is not None or self._styles == (BEST_PLAY, BEST_PLAY):
            return self._solver.chance(position, player)
        first = self._expected(_wins, position)
        return 1 - first if player else first

    def faces(self, position: Position) -> tuple[float, ...]:
        """The shooter's chance of the round after placing each face, 0 to 9."""
        return self._solver.faces(position)

    def best(self, position: Position) -> tuple[int, ...]:
        """The faces that give the shooter the highest chance."""
        return self._solver.best(position)

    def shots(self, position: Position) -> float:
        """The expected number of shots left in the round."""
        return self._expected(_shots, position)

    def fouls(self, position: Position) -> float:
        """The expected number of fouls left in the round, by both players."""
        return self._expected(_fouls, position)

    def rerolls(self, position: Position) -> float:
        """The expected number of re-rolls left in the round, by both players."""
        return self._expected(_rerolls, position)

    def _ends(self, position: Position) -> Iterable[tuple[End, float]]:
        """Each way in which the next shot can end, with its chance."""
        if position.breaking:
            breaks = outcomes(position, self.rules)
            return [(End(s.ruling.outcome, 0, s.after), n / breaks.rolls) for s, n in breaks.shots]
        plan = self._styles[position.shooter].plan(position, self.rules)
        return turn(position, self.rules).follow(plan)

    def _expected(self, measure: _Measure, position: Position) -> float:
        """The expected sum of `measure` over the round's remaining shots."""
        if position.winner is not None:
            return 0.0
        position = representative(position, self.rules)
        if (measure, position) not in self._known:
            self._solve_circle(measure, position)
        return self._known[measure, position]

    def _solve_circle(self, measure: _Measure, start: Position) -> None:
        positions, equations = [start], []
        for position in positions:  # grows as the equations name new positions
            constant = 0.0
            links: dict[int, float] = defaultdict(float)
            for end, chance in self._ends(position):
                constant += chance * measure(end)
                if same_circle(position, end.after) and (measure, end.after) not in self._known:
                    if end.after not in positions:
                        positions.append(end.after)
                    links[positions.index(end.after)] += chance
                else:
                    constant += chance * self._expected(measure, end.after)
            equations.append(Equation(constant, links))
        values = solve_equations(equations)
        self._known.update({(measure, each): values[n] for n, each in enumerate(positions)})


def _rulings(shot: Shot, die: int, rules: Rules) -> list[Ruling]:
    """What each face would bring, if this die were rolled again."""
    rest = shot.dice[:die] + shot.dice[die + 1 :]
    return [judge(shot.before.table, (*rest, face), rules) for face in FACES]


def _wins(end: End) -> int:
    return end.after.winner == 0


def _shots(end: End) -> int:
    return 1


def _fouls(end: End) -> int:
    return end.outcome is Outcome.FOUL


def _rerolls(end: End) -> int:
    return end.rerolls
