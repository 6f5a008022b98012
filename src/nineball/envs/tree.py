"""The match as a finite game tree: a decision, a throw, and now and then a bonus die or re-roll.

Every shot begins with a decision, even if `ROLL` is the only one, because OpenSpiel's algorithms
recurse through chance nodes until they meet a player. A horizon ends the misses and fouls that
could otherwise go round for ever.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import product
from typing import Any

from nineball.envs.encoding import KEEP, ROLL, legal_actions, move_of
from nineball.language import as_refusal
from nineball.rules import (
    FACES,
    STARTING_CHALK,
    Match,
    Move,
    Position,
    RulesError,
    Settings,
    table_of,
)

CHANCE_OUTCOMES = 1000
"""A throw is numbered by its faces as rising digits: 2 5 6 is 256, and 0 0 5 is 5."""


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """A match without its past, and as much of the next shot as has happened."""

    match: Match
    horizon: int
    action: int | None = None
    triple: tuple[int, ...] = ()
    """The dice of a break that waits for its bonus die."""

    @classmethod
    def root(cls, settings: Settings, horizon: int, table: int) -> "Node":
        """The break; or, if `table` has any digits, a shot at those balls."""
        if horizon < 1:
            raise ValueError(f"The horizon is a number of shots, not {horizon}.")
        if not table:
            return cls(Match.start(settings), horizon)
        try:
            balls = table_of(map(int, str(table)) if table > 0 else [table])
        except RulesError as error:
            raise as_refusal(error) from None
        held = STARTING_CHALK if settings.rules.chalk else 0
        position = Position(balls, settings.breaker, chalk=(held, held))
        return cls(Match(settings, position, settings.breaker), horizon)

    @property
    def terminal(self) -> bool:
        """Whether the match is won or the shots have run out."""
        return self.match.over or self.match.shot_count >= self.horizon

    @property
    def dice_due(self) -> int:
        """How many dice chance throws here; 0 where a player decides."""
        if self.action is None:
            return 0
        return 1 if self.triple or self.match.pending else 3 if self.action == ROLL else 2

    def throws(self) -> Mapping[int, float]:
        """The probability of each throw that is due."""
        return _throws(self.dice_due)

    def throw_name(self, throw: int) -> str:
        """A throw's faces."""
        return " ".join(f"{throw:0{self.dice_due or 3}}")

    def child(self, action: int) -> "Node":
        """The node after a player's action or a throw."""
        match, due = self.match, self.dice_due
        if self.terminal or action not in (_throws(due) if due else legal_actions(match)):
            raise ValueError(f"The action {action} is not legal here: {self}.")
        if match.pending and not due and action == KEEP:
            return self._after(Move.keep())
        if not due:
            return Node(match, self.horizon, action)
        assert self.action is not None
        dice = tuple(map(int, f"{action:0{due}}"))
        if self.triple:
            return self._after(Move.shoot(self.triple, bonus=dice[0]))
        if match.pending:
            return self._after(replace(move_of(match, self.action), face=dice[0]))
        if match.position.bonus_due(dice):
            return Node(match, self.horizon, self.action, dice)
        return self._after(Move.shoot(dice, None if self.action == ROLL else self.action))

    def action_name(self, action: int) -> str:
        """A player's action in words."""
        if self.match.pending:
            return "keep" if action == KEEP else f"re-roll {action}"
        return "roll" if action == ROLL else f"place {action}"

    def _after(self, move: Move) -> "Node":
        return Node(replace(self.match.play(move), previous=None), self.horizon)

    def __str__(self) -> str:
        """All that the future depends on: value iteration tells nodes apart by this alone."""
        match, position = self.match, self.match.position
        said = [f"shot {match.shot_count}/{self.horizon}", "score {}-{}".format(*match.score)]
        if match.over:
            return ", ".join([*said, f"player {match.winner} wins"])
        verb = "break" if position.breaking else "place" if position.placing else "shoot"
        said += [
            f"breaker {match.breaker}",
            f"table {''.join(map(str, sorted(match.table)))}",
            "fouls {}-{}".format(*position.fouls),
            f"player {position.shooter} to {verb}",
        ]
        if match.chalk is not None:
            said.append("chalk {}-{}".format(*match.chalk))
        if (roll := match.pending) is not None:
            free = " ".join(map(str, sorted(roll.dice[die] for die in roll.rerollable)))
            placed = "" if roll.placed is None else f"[{roll.placed}] "
            said.append(f"{'re-rolled to' if roll.rerolls else 'rolled'} {placed}{free}")
        if self.action is not None:
            said.append(self.action_name(self.action))
        if self.triple:
            said.append(f"bonus die after {' '.join(map(str, self.triple))}")
        return ", ".join(said)

    # OpenSpiel copies a state for every child. A `Match` would be copied by replaying its shots
    # from the break, and this one has none.

    def __deepcopy__(self, memo: object) -> "Node":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        match = {field.name: getattr(self.match, field.name) for field in fields(Match)}
        return _unpickle, (match, self.horizon, self.action, self.triple)


def _unpickle(match: dict[str, Any], *rest: Any) -> Node:
    return Node(Match(**match), *rest)


@cache
def _throws(dice: int) -> dict[int, float]:
    """Order never changes a ruling, so three dice fall in 220 ways, and two in 55."""
    rolls = product(FACES, repeat=dice) if dice else ()
    orders = Counter(int("".join(map(str, sorted(roll)))) for roll in rolls)
    return {throw: count / orders.total() for throw, count in sorted(orders.items())}
