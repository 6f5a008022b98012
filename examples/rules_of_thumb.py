"""Rules of thumb for chalk, each added to those before it and scored exactly against best play.

`python examples/rules_of_thumb.py` prints the table of docs/strategy.md.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean

from nineball import Outcome, Position, Race, Rules, Settings
from nineball.odds import ChalkDuel, RollFacts, Style, match_chance

CHALK = Rules("chalk")
Choices = Sequence[int | None]


def the_nine(position: Position, rules: Rules) -> Sequence[int]:
    return [9]


def lowest_while_crowded(position: Position, rules: Rules) -> Sequence[int]:
    return [min(position.table) if len(position.table) >= 5 else 9]


def keep(roll: RollFacts) -> Choices:
    return [None]


def mend(roll: RollFacts) -> Choices:
    return [None] if roll.kept is Outcome.POCKET else _highest(roll.pocketing)


def mend_towards_the_nine(roll: RollFacts) -> Choices:
    if roll.kept is Outcome.POCKET:
        return [None]
    return _highest(list(zip(roll.winning, roll.pocketing, strict=True)))


def save_early(roll: RollFacts) -> Choices:
    return [None] if roll.balls >= 8 and not any(roll.winning) else mend_towards_the_nine(roll)


def spend_when_full(roll: RollFacts) -> Choices:
    if roll.chalk == 3 and any(roll.winning):
        return _highest(list(zip(roll.winning, roll.pocketing, strict=True)))
    return save_early(roll)


HABITS = {
    "Never re-roll, and place the 9": Style(the_nine, keep),
    "After a miss or foul, re-roll the die likeliest to pocket": Style(the_nine, mend),
    "Prefer a re-roll that can drop the 9": Style(the_nine, mend_towards_the_nine),
    "With 8 or 9 balls left, save your chalk unless the 9 can drop": Style(the_nine, save_early),
    "With 5 or more balls left, place the lowest": Style(lowest_while_crowded, save_early),
    "With 3 chalk, re-roll even a pocket if the 9 can drop": Style(
        lowest_while_crowded, spend_when_full
    ),
}


def rows() -> Iterator[str]:
    """Each habit's chance of a round and of a race to 11, with the first break drawn by lot."""
    for habit, style in HABITS.items():
        duel = ChalkDuel(CHALK, (style, Style()))
        one, eleven = (
            fmean(match_chance(Settings(Race.to(n), CHALK, b), duel=duel) or 0 for b in (0, 1))
            for n in (1, 11)
        )
        yield f"| {habit} | {one:.1%} | {eleven:.1%} |"


def _highest(scores: Sequence[int] | Sequence[tuple[int, int]]) -> Choices:
    return [die for die, score in enumerate(scores) if score == max(scores)]


if __name__ == "__main__":
    print(*rows(), sep="\n")
