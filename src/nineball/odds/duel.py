"""A round between two ways of placing the die, solved in fractions.

Balls never return to the table, so the tables are solved one at a time, smallest first. On one
table, misses and fouls lead round in circles, which gives one linear equation for each position.
Where a player is free to choose, strategy iteration (Hoffman and Karp) finds the best faces.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache

from nineball.odds.equations import Equation, solve_equations
from nineball.odds.outcomes import outcomes
from nineball.odds.symmetry import interchangeable, stand_in
from nineball.rules import (
    FACES,
    STANDARD,
    Fault,
    Illegal,
    Outcome,
    Player,
    Position,
    Rules,
    Shot,
)

Policy = Callable[[Position, Rules], Sequence[int]]
"""The faces that a player may place, each as likely as the next. Repeat one to favour it."""

_Measure = Callable[[Shot], int]
_Choice = Sequence[int | None]


class Duel:
    """The exact course of a round when players 0 and 1 place by `policies`.

    A policy of None is the best play against the other. With `by_count`, one table stands for
    all that have as many balls. That is some 30 times less work, and right for any policy that
    tells faces apart only as the lowest ball, the 9, another ball, a pocketed ball and 0. If the
    rules themselves tell more apart, every table is solved after all.

    >>> always_zero = lambda position, rules: [0]
    >>> duel = Duel(Rules(), (None, always_zero), by_count=True)
    >>> round(float(duel.chance(Position.rack(breaker=1))), 4)
    0.5197
    """

    def __init__(
        self,
        rules: Rules = STANDARD,
        policies: tuple[Policy | None, Policy | None] = (None, None),
        *,
        by_count: bool = False,
    ) -> None:
        rules = Rules.of(rules)
        if rules.chalk and None in policies:
            raise ValueError("A Duel never re-rolls. For best play with chalk, use solve(rules).")
        self.rules = rules
        self._policies = policies
        self._key = stand_in if by_count and interchangeable(rules) else lambda position: position
        self._known: dict[tuple[_Measure, Position], Fraction] = {}
        self._faces = lru_cache(maxsize=4096)(self._weigh_faces)

    def chance(self, position: Position, player: Player = 0) -> Fraction:
        """A player's chance of the round."""
        if position.winner is not None:
            return Fraction(position.winner == player)
        first = self._expected(_wins, position)
        return 1 - first if player else first

    def faces(self, position: Position) -> tuple[Fraction, ...]:
        """The shooter's chance of the round after placing each face, 0 to 9."""
        if not position.placing:
            raise Illegal(Fault.PLACE_NOT_DUE)
        return self._faces(position)

    def best(self, position: Position) -> tuple[int, ...]:
        """The faces that give the shooter the highest chance."""
        chances = self.faces(position)
        highest = max(chances)
        return tuple(face for face in FACES if chances[face] == highest)

    def shots(self, position: Position) -> Fraction:
        """The expected number of shots left in the round."""
        return self._expected(_shots, position)

    def fouls(self, position: Position) -> Fraction:
        """The expected number of fouls left in the round, by both players."""
        return self._expected(_fouls, position)

    def _weigh_faces(self, position: Position) -> tuple[Fraction, ...]:
        def worth(face: int) -> Fraction:
            results = outcomes(position, self.rules, face)
            chances = (n * self.chance(shot.after, position.shooter) for shot, n in results.shots)
            return Fraction(sum(chances), results.rolls)

        return tuple(map(worth, FACES))

    def _expected(self, measure: _Measure, position: Position) -> Fraction:
        """The expected sum of `measure` over the round's remaining shots."""
        if position.winner is not None:
            return Fraction(0)
        position = self._key(position)
        if (measure, position) not in self._known:
            self._solve_table(measure, position)
        return self._known[measure, position]

    def _solve_table(self, measure: _Measure, start: Position) -> None:
        """Solve `start`, and every position that it leads to with no ball pocketed."""
        positions = [start]
        options = []
        for position in positions:  # grows as the equations name new positions
            choices = self._choices(measure, position)
            options.append([self._equation(measure, position, each, positions) for each in choices])
        values = _best_play(options, [position.shooter for position in positions])
        self._known.update({(measure, each): values[n] for n, each in enumerate(positions)})

    def _choices(self, measure: _Measure, position: Position) -> list[_Choice]:
        if not position.placing:
            return [[None]]
        if (policy := self._policies[position.shooter]) is not None:
            faces = tuple(policy(position, self.rules))
            if not faces:
                raise Illegal(Fault.PLACE_DUE)
            return [faces]
        if measure is _wins:
            return [[face] for face in reversed(FACES)]
        return [self.best(position)[-1:]]

    def _equation(
        self, measure: _Measure, position: Position, choice: _Choice, unknowns: list[Position]
    ) -> Equation[Fraction]:
        gained, rolls = 0, 0
        reached: Counter[Position] = Counter()
        for face in choice:
            results = outcomes(position, self.rules, face)
            rolls += results.rolls
            for shot, count in results.shots:
                gained += count * measure(shot)
                if shot.after.winner is None:
                    reached[self._key(shot.after)] += count

        constant, links = Fraction(gained), {}
        for after, count in reached.items():
            if after.table != position.table or (measure, after) in self._known:
                constant += count * self._expected(measure, after)
                continue
            if after not in unknowns:
                unknowns.append(after)
            links[unknowns.index(after)] = Fraction(count, rolls)
        return Equation(constant / rolls, links)


def _best_play(
    options: list[list[Equation[Fraction]]], shooters: list[Player]
) -> dict[int, Fraction]:
    """Player 0's chances, once neither player gains by another of their `options`.

    Player 0 switches only when player 1 has found the best reply, so no strategy comes twice.
    """
    chosen = [each[0] for each in options]
    while True:
        values = solve_equations(chosen)
        for player, pick in ((1, min), (0, max)):
            picks = {
                number: pick(each, key=lambda equation: equation.value(values))
                for number, each in enumerate(options)
                if len(each) > 1 and shooters[number] == player
            }
            better = {n: each for n, each in picks.items() if each.value(values) != values[n]}
            if better:
                chosen = [better.get(number, each) for number, each in enumerate(chosen)]
                break
        else:
            return values


def _wins(shot: Shot) -> int:
    return shot.after.winner == 0


def _shots(shot: Shot) -> int:
    return 1


def _fouls(shot: Shot) -> int:
    return shot.ruling.outcome is Outcome.FOUL
