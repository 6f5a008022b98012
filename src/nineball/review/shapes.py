"""The shapes of a review's JSON."""

from collections.abc import Sequence
from typing import TypedDict

from nineball.odds.question import Question
from nineball.review.analysis import ChoiceKind, Unit
from nineball.review.fairness import Verdict
from nineball.rules import Player
from nineball.views.match import ShotView


class ChoiceView(TypedDict):
    """A roll kept (`chosen` is null) or a die re-rolled, with each choice's chance of the round."""

    dice: Sequence[int]
    chalk: Sequence[int]
    keep: float
    rerolls: Sequence[float | None]
    chosen: int | None
    best: Sequence[int | None]
    cost: float


class ReviewedShotView(ShotView):
    """A shot. `score` and player 0's `chance` follow it; `luck` and `cost` are the shooter's."""

    number: int
    round: int
    score: Sequence[int]
    chance: float
    luck: float
    cost: float
    choices: Sequence[ChoiceView]


class Mistake(TypedDict):
    """A choice that was not the best. `chosen` and `best` are as in a `Question`."""

    shot: int
    round: int
    player: Player
    kind: ChoiceKind
    placed: int | None
    chosen: int | None
    best: Sequence[int | None]
    cost: float
    text: str


class WorstMistake(Mistake):
    """A player's costliest mistake, with the position in which to try again."""

    position: Question
    made: str
    """Its `text` without the better choice."""


class FairnessView(TypedDict):
    """How often each face was rolled, and what that says of the dice."""

    counts: Sequence[int]
    rolled: int
    p_value: float | None
    verdict: Verdict


class ReviewView(TypedDict):
    """Luck and mistakes. `start` and `now` are player 0's, and shots are numbered from 1."""

    players: Sequence[str | None]
    unit: Unit
    start: float
    now: float
    luck: Sequence[float]
    given_away: Sequence[float]
    shots: Sequence[ReviewedShotView]
    mistakes: Sequence[Mistake]
    worst: Sequence[WorstMistake | None]
    turning_points: Sequence[int]
    luckiest: int | None
    dice: FairnessView
