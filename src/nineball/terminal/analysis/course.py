"""The course of a match as a chart needs it, whatever draws it."""

from dataclasses import dataclass
from math import ceil

from nineball.language import Language
from nineball.review import Review, Unit


@dataclass(frozen=True, slots=True)
class Course:
    """Player 0's standing at the start and after each shot, scaled from -1 to 1; 0 is level."""

    heights: list[float]
    labels: tuple[str, str, str]
    """What 1, 0 and -1 stand for, each from the side of the player who is ahead."""
    rounds: dict[int, int]
    """The place in `heights` at which each round begins."""


def course(review: Review, _: Language) -> Course:
    """The standings of a review, on a scale that they fill."""
    standings = [review.start, *(entry.after for entry in review.entries)]
    if review.unit is Unit.MATCH:
        leads = [standing - 0.5 for standing in standings]
        reach = max(ceil(10 * max(map(abs, leads))), 1) / 10
        edge, level = _.percent(0.5 + reach, 0), _.percent(0.5, 0)
    else:
        leads = standings
        reach = max(ceil(max(map(abs, leads)) - 1e-9), 1)
        edge, level = f"+{reach}", "0"
    breaks = {each.round: each.number - 1 for each in review.entries if each.shot.before.breaking}
    return Course([lead / reach for lead in leads], (edge, level, edge), breaks)
