"""What the coach says in the guided rounds is true."""

import pytest

from nineball import odds
from nineball.language import ENGLISH
from nineball.pages.lessons import CHALK, CLASSIC, played
from nineball.rules import Match, Race, Settings


def steps_of(lesson):
    return played(lesson, ENGLISH)["script"]["steps"]


@pytest.mark.parametrize("lesson", [CLASSIC, CHALK], ids=lambda lesson: lesson.name)
def test_the_learner_wins_with_the_last_tap(lesson):
    winners = [step["frames"][-1]["winner"] for step in steps_of(lesson)]
    assert winners == [None] * (len(winners) - 1) + [0]


def test_whichever_face_is_placed_the_round_goes_on_alike():
    (step,) = (step for step in steps_of(CLASSIC) if step["by_face"])
    assert [frame["last"]["placed"] for frame in step["by_face"]] == list(range(10))
    after = {
        (tuple(frame["table"]), frame["shooter"]) for frame in step["by_face"] + step["frames"]
    }
    assert len(after) == 1


def test_the_learner_holds_the_chalk_that_the_coach_names():
    assert [step["frames"][-1]["chalk"][0] for step in steps_of(CHALK)[:5]] == [2, 2, 3, 2, 2]


def test_every_choice_in_the_chalk_lesson_is_the_solvers():
    match, choices = Match.start(Settings(Race.to(1), CHALK.rules)), 0
    for move in (move for step in CHALK.steps for move in step.moves):
        if match.pending:
            chances, choices = odds.chances(match), choices + 1
            taught = chances.keep if move.die is None else chances.rerolls[move.die]
            assert taught == pytest.approx(max(chances.keep, *chances.rerolls))
        match = match.play(move)
    assert choices == 4
