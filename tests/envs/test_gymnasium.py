import copy
import pickle
from statistics import fmean

import numpy as np
import pytest

from nineball import Rules, envs
from nineball.envs import FEATURES, exact_chance
from nineball.odds import solve
from nineball.players import LEVELS
from tests.envs.libraries import library

gymnasium = library("gymnasium")
check_env = library("gymnasium.utils.env_checker").check_env
# An earlier test's socket may be collected during any of these.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")

ID = "nineball.envs:NineBallDice-v0"


def finish(env, face=9):
    """Play to the end. Gives the last reward, termination and truncation."""
    while True:
        seen, reward, terminated, truncated, _ = env.step(face)
        assert seen in env.observation_space
        if terminated or truncated:
            return reward, terminated, truncated
        assert reward == 0
        assert seen[FEATURES.index("my_shot")] == seen[FEATURES.index("placing")] == 1


def placed_by(player, match):
    return [shot for shot in match.shots if shot.shooter == player and shot.placed is not None]


@pytest.mark.parametrize("rules", Rules.combinations(), ids=str)
def test_gymnasiums_own_check_passes_under_any_rules(rules):
    check_env(gymnasium.make(ID, rules=rules, opponent="potter").unwrapped)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", [{}, {"race": "3:2", "breaker": 1, "render_mode": "ansi"}])
def test_gymnasiums_own_check_passes_against_every_level(level, options):
    check_env(gymnasium.make(ID, opponent=level, **options).unwrapped)


def test_the_check_passes_without_the_registry():
    check_env(envs.NineBallEnv(), skip_render_check=True)


def test_the_mean_return_is_the_exact_chance():
    # The handicap puts the mean far from 0, so a wrong seat or sign would show.
    env, rewards = envs.NineBallEnv(race="1:2", rules="three-fouls"), []
    env.reset(seed=0)
    for _ in range(1500):
        env.reset()
        rewards.append(finish(env, face=0)[0])
    exact = exact_chance(lambda seen: 0, race="1:2", rules="three-fouls")
    assert fmean(rewards) == pytest.approx(2 * exact - 1, abs=3 / len(rewards) ** 0.5)


def test_a_match_with_no_decision_still_pays_its_reward():
    env, rewards = envs.NineBallEnv(), set()
    for seed in range(60):
        seen, _ = env.reset(seed=seed)
        if not seen[FEATURES.index("placing")]:
            match = env.match
            _, reward, terminated, truncated, _ = env.step(3)
            assert (reward, terminated, truncated) == (1 - 2 * match.winner, True, False)
            assert env.match is match
            rewards.add(reward)
    assert rewards == {1, -1}


def test_each_side_places_its_own_faces():
    env = envs.NineBallEnv(rules="three-fouls", race=11)
    env.reset(seed=0)
    finish(env, face=4)
    assert {shot.placed for shot in placed_by(0, env.match)} == {4}
    best = solve(Rules.parse("three-fouls")).best
    assert {shot.placed in best(shot.before) for shot in placed_by(1, env.match)} == {True}


def test_the_opponent_may_be_your_own_computer():
    class Sevens:
        def place(self, match):
            return 7

    env = envs.NineBallEnv(opponent=Sevens(), race=11)
    env.reset(seed=0)
    finish(env)
    assert {shot.placed for shot in placed_by(1, env.match)} == {7}


def test_the_seed_fixes_a_random_opponent_too():
    def match(seed):
        env = envs.NineBallEnv(opponent="random", race=11)
        env.reset(seed=seed)
        finish(env)
        return env.match

    assert match(1) == match(1) != match(2)
    assert len({shot.placed for shot in placed_by(1, match(1))}) > 5


def test_the_mask_is_in_the_info_and_in_a_method():
    env = gymnasium.make(ID)
    _, info = env.reset(seed=0)
    assert env.action_space.sample(info["action_mask"]) in range(10)
    assert env.get_wrapper_attr("action_masks")().tolist() == [True] * 10


def test_running_out_of_shots_truncates_with_no_reward():
    env = envs.NineBallEnv(race=11, max_shots=20)
    env.reset(seed=0)
    assert finish(env) == (0, False, True)
    assert env.match.shot_count == 20


def test_a_step_outside_a_match_asks_for_a_reset():
    env = envs.NineBallEnv()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(9)
    env.reset(seed=0)
    finish(env)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(9)


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="The levels are: perfect"):
        envs.NineBallEnv(opponent="expert")
    env = envs.NineBallEnv()
    env.reset(seed=0)
    with pytest.raises(ValueError, match="from 0 to 9, not 10"):
        env.step(10)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_would(clone):
    env = envs.NineBallEnv(opponent="random", race=5)
    env.reset(seed=0)
    twin = clone(env)
    assert finish(twin) == finish(env)
    assert twin.match == env.match


def test_human_mode_tells_every_shot_once(capsys):
    env = envs.NineBallEnv(race=3, render_mode="human")
    env.reset(seed=0)
    finish(env)
    lines = capsys.readouterr().out.strip().splitlines()
    assert sum(line.startswith(tuple("[0123456789")) for line in lines) == env.match.shot_count
    assert "wins the match" in lines[-1]


def test_it_runs_in_a_vector_environment():
    many = gymnasium.make_vec(ID, num_envs=4)
    many.reset(seed=0)
    rewards = [many.step(np.full(4, 9))[1] for _ in range(30)]
    assert set(np.concatenate(rewards)) == {-1, 0, 1}


def test_an_opponent_that_cannot_place_is_refused_at_once():
    with pytest.raises(ValueError, match=r"place\(match\)"):
        envs.NineBallEnv(opponent=lambda seen: 9)
