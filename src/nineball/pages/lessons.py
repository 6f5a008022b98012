"""The guided rounds: scripted moves, refereed by the engine, with a word from the coach between.

A page carries its lesson's frames, so it needs neither a server nor a loaded engine to play them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from nineball.app.match.frames import Frame, frame
from nineball.language import N_, Language
from nineball.rules import Match, Move, Race, Rules, Settings


@dataclass(frozen=True, slots=True)
class Step:
    """What the coach says, and the moves that the learner's next tap plays."""

    say: str
    moves: Sequence[Move]
    label: str = N_("Roll")


@dataclass(frozen=True, slots=True, eq=False)
class Lesson:
    """One round. Where the learner places a die, every face must leave the same table."""

    name: str
    title: str
    rules: Rules
    steps: Sequence[Step]
    last_word: str


def _rolls(*rolls: tuple[int, int, int]) -> list[Move]:
    return [Move.shoot(roll) for roll in rolls]


CLASSIC = Lesson(
    "classic",
    N_("A guided round"),
    Rules(),
    (
        Step(
            N_(
                "Whoever pockets the 9 wins the round. You break: roll a pair, and that ball "
                "drops, even the 9."
            ),
            _rolls((3, 3, 7)),
            N_("Break"),
        ),
        Step(
            N_(
                "A pocket keeps your turn. Now you need hits: the lowest ball, any pocketed ball, "
                "or 0. They are lit below."
            ),
            _rolls((1, 6, 0)),
        ),
        Step(
            N_(
                "Two hits pocket the lowest ball. One hit alone is only a miss, as you are about "
                "to see."
            ),
            _rolls((2, 5, 8)),
        ),
        Step(
            N_(
                "A miss passes the turn. A roll with no hit at all is worse: that is a foul. "
                "Watch me."
            ),
            _rolls((5, 6, 8)),
            N_("Let the coach shoot"),
        ),
        Step(
            N_(
                "After my foul you place one die and roll two. A green hit is safe, but a 9 wins "
                "most often."
            ),
            [Move.shoot((0, 1), place=9)],
        ),
        Step(
            N_(
                "One hit beside a pair pockets the pair’s ball. So a hit and two 9s win on the "
                "spot!"
            ),
            _rolls((3, 7, 7)),
        ),
        Step(
            N_(
                "Every pocketed ball is one more hit, so the table gets easier as it empties. "
                "Run it!"
            ),
            _rolls((1, 2, 8), (0, 3, 9), (7, 4, 8), (2, 5, 6)),
        ),
        Step(
            N_(
                "The last ball takes two 9s, or one 9 beside two different faces. Two 0s are a "
                "foul, as on the break."
            ),
            _rolls((2, 6, 9)),
        ),
    ),
    N_("That is the whole game. At a party, the first to win two rounds takes the match."),
)

CHALK = Lesson(
    "chalk",
    N_("Chalk in a minute"),
    Rules.parse("chalk"),
    (
        Step(
            N_("Chalk buys re-rolls. Each round you start with 1: the cube by your name. Break!"),
            _rolls((3, 3, 7)),
            N_("Break"),
        ),
        Step(
            N_("A pocket with no re-roll earns 1 chalk, so you have 2. You can hold up to 3."),
            _rolls((1, 0, 5)),
        ),
        Step(
            N_("Now you choose: keep or re-roll. This pockets as it lies, so keep it."),
            [Move.keep(), *_rolls((2, 6, 8))],
            N_("Keep and roll"),
        ),
        Step(
            N_("One hit is only a miss. Spend 1 chalk to re-roll a die: tap the 8."),
            [Move.reroll(2, 0)],
        ),
        Step(
            N_("Two hits! You could pay again, but keep this. A re-rolled shot earns no chalk."),
            [Move.keep(), *_rolls((1, 9, 6))],
            N_("Keep and roll"),
        ),
        Step(
            N_("Choose the die with care. Re-roll the 6: a hit pockets a ball, and a 9 wins."),
            [Move.reroll(2, 9)],
        ),
    ),
    N_("That is chalk. You cannot re-roll the break, a placed die, or a roll that pockets the 9."),
)


@cache
def played(lesson: Lesson, _: Language) -> dict[str, object]:
    """The values of a lesson's page. The script holds, for each step, the frames after the tap."""
    names = (_("Rookie"), _("Coach"))
    match = Match.start(Settings(Race.to(1), lesson.rules))
    start = frame(match, names, _)
    steps = []
    for step in lesson.steps:
        first = step.moves[0]
        by_face: list[Frame] = []
        if first.place is not None:
            tried = (match.play(replace(first, place=face)) for face in range(10))
            by_face = [frame(each, names, _) for each in tried]
        frames = []
        for move in step.moves:
            match = match.play(move)
            frames.append(frame(match, names, _))
        words = {"say": _(step.say), "label": _(step.label)}
        steps.append({**words, "die": first.die, "frames": frames, "by_face": by_face})
    script = {"start": start, "steps": steps, "end": _(lesson.last_word)}
    return {"name": lesson.name, "title": _(lesson.title), "script": script}
