"""One shot under `chalk`, from the first roll to the dice that stand."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from nineball.odds.rerolls import Kind, roll_graph
from nineball.odds.symmetry import representative
from nineball.rules import FACES, MAX_CHALK, Outcome, Position, Rules

Worth = Callable[[Position], float]
"""What a position is worth to the shooter."""


class End(NamedTuple):
    """One way for the shot to end. `after` is a representative position."""

    outcome: Outcome
    rerolls: int
    after: Position


class Plan(NamedTuple):
    """How a shooter plays one shot. Where several choices are listed, each is as likely."""

    faces: Sequence[int | None]
    choose: Callable[[int, Kind], Sequence[int | None]]
    """From the chalk in hand and a roll to some of its re-rolls, or None to keep it."""


class Turn:
    """The shot from a representative position after the break."""

    def __init__(self, position: Position, rules: Rules) -> None:
        if not all(0 <= held <= MAX_CHALK for held in position.chalk):
            raise ValueError(f"A player holds 0 to {MAX_CHALK} chalk, not {position.chalk}.")
        self.position = position
        self.graph = roll_graph(position.table, position.placing, rules)
        self.chalk = position.chalk[position.shooter]
        self.ends: list[list[End]] = [[] for _ in range(self.chalk + 1)]
        """`ends[n][result]` follows from keeping a roll with `n` chalk still in hand."""
        for dice in self.graph.examples:
            shot = self.graph.shoot(position, dice)
            for left in range(self.chalk, -1, -1):
                after = representative(shot.after, rules)
                self.ends[left].append(End(shot.ruling.outcome, self.chalk - left, after))
                if shot.rerollable:  # the same face again costs a chalk and keeps the result
                    shot = shot.reroll(2, shot.dice[2], rules)

    def reroll_values(self, worth: Worth) -> list[list[float]]:
        """For each amount of chalk in hand, what each re-roll is worth with best play after it."""
        values: list[list[float]] = [[]]
        for left in range(self.chalk):
            kept, rerolled = [worth(end.after) for end in self.ends[left]], values[left]
            kinds = [
                max([kept[result], *[rerolled[each] for each in rerolls]])
                for result, rerolls in self.graph.layers[left].kinds
            ]
            above = self.graph.layers[left + 1].rerolls
            values.append([sum([kinds[kind] for kind in each]) / len(FACES) for each in above])
        return values

    def if_kept(self, left: int, reroll: int) -> list[End]:
        """The end that each of a re-roll's ten faces gives, if it is then kept."""
        below, ends = self.graph.layers[left - 1].kinds, self.ends[left - 1]
        return [ends[below[kind].result] for kind in self.graph.layers[left].rerolls[reroll]]

    def follow(self, plan: Plan) -> Iterator[tuple[End, float]]:
        """Each end that a plan can reach, with its chance."""
        reached: dict[int, float] = defaultdict(float)
        for face in plan.faces:
            for number, chance in self.graph.layers[self.chalk].first[face]:
                reached[number] += chance / len(plan.faces)
        for left in range(self.chalk, -1, -1):
            layer = self.graph.layers[left]
            kept: dict[int, float] = defaultdict(float)
            rerolled: dict[int, float] = defaultdict(float)
            for number, chance in reached.items():
                kind = layer.kinds[number]
                choices = plan.choose(left, kind) if kind.rerolls else (None,)
                for choice in choices:
                    if choice is None:
                        kept[kind.result] += chance / len(choices)
                    else:
                        rerolled[choice] += chance / len(choices)
            yield from ((self.ends[left][result], chance) for result, chance in kept.items())
            reached = defaultdict(float)
            for reroll, chance in rerolled.items():
                for number in layer.rerolls[reroll]:
                    reached[number] += chance / len(FACES)


@lru_cache(maxsize=8192)
def turn(position: Position, rules: Rules) -> Turn:
    """The shot from a representative position, built on first use."""
    return Turn(position, rules)


def same_circle(position: Position, after: Position) -> bool:
    """Whether play can come back from `after`: no ball has dropped and no chalk is spent."""
    return after.winner is None and (after.table, after.chalk) == (position.table, position.chalk)
