"""Solution of the equations that link positions which lead to one another."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

Number = TypeVar("Number", Fraction, float)


@dataclass(frozen=True, slots=True)
class Equation(Generic[Number]):
    """An unknown's value: `constant`, plus each linked unknown times the chance of reaching it."""

    constant: Number
    links: Mapping[int, Number]

    def value(self, unknowns: Mapping[int, Number]) -> Number:
        """The right-hand side, at these values of the unknowns."""
        return sum((chance * unknowns[to] for to, chance in self.links.items()), self.constant)


def solve_equations(equations: list[Equation[Number]]) -> dict[int, Number]:
    """The unknowns, by Gaussian elimination on sparse rows.

    Play always leaves a table in the end, so no pivot is 0.

    >>> half = Fraction(1, 2)  # two players toss in turn, and the first head wins
    >>> solve_equations([Equation(half, {1: half}), Equation(Fraction(0), {0: half})])
    {0: Fraction(2, 3), 1: Fraction(1, 3)}
    """
    constants = [equation.constant for equation in equations]
    rows = [dict(equation.links) for equation in equations]
    # The last unknowns were found last, and have the fewest links into them.
    for pivot in reversed(range(len(rows))):
        row = rows[pivot]
        if pivot in row:
            leaving = 1 - row.pop(pivot)
            constants[pivot] /= leaving
            for to in row:
                row[to] /= leaving
        for number, other in enumerate(rows[:pivot]):
            if through := other.pop(pivot, None):
                constants[number] += through * constants[pivot]
                for to, chance in row.items():
                    other[to] = other.get(to, 0) + through * chance

    unknowns: dict[int, Number] = {}
    for number, row in enumerate(rows):
        unknowns[number] = Equation(constants[number], row).value(unknowns)
    return unknowns
