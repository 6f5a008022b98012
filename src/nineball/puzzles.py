"""Puzzles under `chalk`: positions in which the solver finds the obvious choice to be wrong.

The obvious choices are to place the 9, to keep a pocket, and otherwise to re-roll the die that is
likeliest to pocket. A puzzle follows from its date alone, so every device finds the same one.
"""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from nineball.language import ENGLISH, Language, Phrase, Refusal, printable
from nineball.odds import Choice, Decision, placing_decision, roll_decision
from nineball.odds.explanation import prospect
from nineball.odds.question import Question, question_view
from nineball.players import style
from nineball.rules import FACES, MAX_CHALK, NINE, RACK, HouseRule, Outcome, Position, Rules

CLEAR_MARGIN = 0.01
"""The least chance of the round that the obvious choice gives away."""

_RULES = Rules(HouseRule.CHALK)
_TRIES_A_SIZE = 200
_Below = Callable[[int], int]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A decision, and the `obvious` choices that are all wrong in it."""

    decision: Decision
    obvious: tuple[Choice, ...]

    @property
    def margin(self) -> float:
        """What the best of the obvious choices gives away."""
        return min(map(self.decision.cost, self.obvious))


class PuzzleView(Question):
    """A date's puzzle. `obvious` holds the tempting choices, as `best` holds the right ones."""

    date: str
    obvious: Sequence[int | None]


@lru_cache(maxsize=64)
def daily_puzzle(day: date) -> Puzzle:
    """The puzzle of a date.

    >>> daily_puzzle(date(2027, 1, 1)).margin >= CLEAR_MARGIN
    True
    """
    # Of a generator's methods, only `random` is promised to stay the same between Pythons.
    lots = random.Random(f"puzzle:{day.isoformat()}").random

    def below(limit: int) -> int:
        return int(lots() * limit)

    # Each run of days has every theme once, in an order that cannot be learnt.
    cycle, place = divmod(day.toordinal(), len(_THEMES))
    order = random.Random(f"themes:{cycle}").random
    theme = sorted(_THEMES, key=lambda _: order())[place]
    while True:
        # The size comes first, or the full tables, where traps are commonest, would crowd in.
        size = 1 + below(len(RACK))
        for _ in range(_TRIES_A_SIZE):
            puzzle = theme(_position(size, below), below)
            if puzzle is not None and puzzle.margin >= CLEAR_MARGIN:
                return puzzle


def puzzle_view(day: str | date, language: Language = ENGLISH) -> PuzzleView:
    """The puzzle of a date, which may be given as `YYYY-MM-DD`, with its answer and the reason."""
    when = _read_date(day) if isinstance(day, str) else day
    puzzle = daily_puzzle(when)
    tempting = min(puzzle.obvious, key=puzzle.decision.cost)
    view = question_view(puzzle.decision, tempting, language)
    return {"date": when.isoformat(), **view, "obvious": list(puzzle.obvious)}


def _read_date(text: str) -> date:
    try:
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    cause = Phrase("A date is written as 2027-01-31, not “{found}”.", found=printable(text))
    raise Refusal("bad-date", cause)


def _position(size: int, below: _Below) -> Position:
    balls = sorted(RACK - {NINE})
    while len(balls) >= size:
        balls.pop(below(len(balls)))
    chalk = 1 + below(MAX_CHALK), below(MAX_CHALK + 1)
    return Position(frozenset((*balls, NINE)), chalk=chalk)


def _placing(position: Position, below: _Below) -> Puzzle:
    return Puzzle(placing_decision(replace(position, placing=True), _RULES), (NINE,))


def _rolling(outcome: Outcome, keep: bool) -> Callable[[Position, _Below], Puzzle | None]:
    """The theme of rolls with this outcome, which are best kept or best not."""

    def draw(position: Position, below: _Below) -> Puzzle | None:
        dice = [below(len(FACES)) for _ in range(3)]
        roll = position.shoot(dice, _RULES)
        if roll.ruling.outcome is not outcome or not roll.rerollable:
            return None
        decision = roll_decision(roll, _RULES)
        if (None in decision.best) != keep:
            return None
        obvious = tuple(style("potter").choices(roll, _RULES))
        # A re-roll that cannot pocket tempts nobody.
        return Puzzle(decision, obvious) if prospect(decision, obvious[0]).ball else None

    return draw


_THEMES = (
    _placing,
    _rolling(Outcome.MISS, keep=True),
    _rolling(Outcome.FOUL, keep=True),
    _rolling(Outcome.FOUL, keep=False),
    _rolling(Outcome.POCKET, keep=False),
)
