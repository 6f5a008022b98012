import numpy as np
import pytest

from nineball import Match, Move, Position, Settings, envs
from nineball.envs.picture import HEIGHT, WIDTH, picture
from tests.envs.libraries import library

# An earlier test's socket may be collected during any of these.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")


def test_the_call_that_stable_baselines_makes_gives_frames():
    env = library("gymnasium").make(
        "nineball.envs:NineBallDice-v0", race=5, render_mode="rgb_array"
    )
    env.reset(seed=1)
    frame = env.render()
    assert (frame.shape, frame.dtype) == ((HEIGHT, WIDTH, 3), np.uint8)
    env.step(9)
    assert (env.render() != frame).any()


def test_pettingzoo_draws_too():
    library("pettingzoo.test").render_test(envs.env)


def test_every_ball_die_score_and_chalk_shows():
    def at(table=range(1, 10), score=(0, 0), chalk=(1, 1)):
        return Match(Settings(1000, "chalk"), Position(frozenset(table), chalk=chalk), 0, score)

    matches = [
        at(),
        *(at(set(range(1, 10)) - {ball}) for ball in range(1, 9)),
        *(at().play(Move.shoot((face, 5, 6))) for face in range(10)),
        *(at(score=score) for score in ((1, 0), (0, 1), (999, 999))),
        *(at(chalk=chalk) for chalk in ((3, 1), (1, 0))),
    ]
    assert len({picture(match).tobytes() for match in matches}) == len(matches)
