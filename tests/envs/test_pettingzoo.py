import copy
import pickle
import random
from collections import Counter

import numpy as np
import pytest

from nineball import Rules, envs
from nineball.envs import FEATURES, ROLL
from nineball.review import fairness
from nineball.scoresheet import Sheet, read_sheet, write_sheet
from tests.envs.libraries import library

checks = library("pettingzoo.test")
# An earlier test's socket may be collected during any of these.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")


def play(env, face=9):
    """Play to the end. Gives each agent's last reward, termination and truncation."""
    ends = {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        if terminated or truncated:
            assert not seen["action_mask"].any()
            ends[agent] = reward, terminated, truncated
            env.step(None)
        else:
            assert reward == 0
            env.step(ROLL if seen["action_mask"][ROLL] else face)
    return ends


def after_a_foul(**options):
    env = envs.env(race=5, **options)
    env.reset(seed=1)
    while not env.match.placing:
        env.step(ROLL)
    return env


@pytest.mark.parametrize("rules", Rules.combinations(), ids=str)
def test_pettingzoos_own_checks_pass_under_any_rules(rules):
    checks.api_test(envs.env(rules=rules))
    checks.seed_test(lambda: envs.env(rules=rules))


@pytest.mark.parametrize(
    "options", [{"race": 3}, {"race": "4:2", "breaks": "loser", "breaker": 1}, {"max_shots": 3}]
)
@pytest.mark.parametrize("make", ["env", "raw_env"])
def test_pettingzoos_own_checks_pass_for_matches(make, options):
    checks.api_test(getattr(envs, make)(**options))
    checks.seed_test(lambda: getattr(envs, make)(**options))


def test_pettingzoos_render_check_passes():
    checks.render_test(envs.env)


def test_the_winner_gets_one_and_the_loser_minus_one():
    env, winners = envs.env(race="3:2"), set()
    for seed in range(10):
        env.reset(seed=seed)
        ends, winner = play(env), env.match.winner
        assert env.match.score[winner] == (3, 2)[winner]
        assert ends == {
            f"player_{winner}": (1, True, False),
            f"player_{1 - winner}": (-1, True, False),
        }
        winners.add(winner)
    assert winners == {0, 1}


def test_a_seed_fixes_every_later_episode_whatever_the_global_state():
    def three_matches(seed, noise):
        env, matches = envs.env(), []
        env.reset(seed=seed)
        for _ in range(3):
            random.seed(noise)
            np.random.seed(noise)
            play(env)
            matches.append(env.match)
            env.reset()
        return matches

    assert three_matches(0, noise=1) == three_matches(0, noise=2) != three_matches(1, noise=1)
    assert len(set(three_matches(0, noise=1))) == 3


def test_the_dice_and_the_lot_are_fair():
    env, matches = envs.raw_env(), []
    for seed in range(400):
        env.reset(seed=seed)
        play(env)
        matches.append(env.match)
    assert fairness(matches).verdict == "fair"
    assert 170 < Counter(match.settings.breaker for match in matches)[0] < 230


def test_each_agent_sees_the_match_from_its_own_side():
    env = envs.env(rules="three-fouls", race="5:3", breaker=1)
    env.reset(seed=0)
    rack = {f"ball_{ball}": 1 for ball in range(1, 10)}
    common = {**rack, "breaking": 1, "placing": 0, "my_fouls": 0, "their_fouls": 0}
    seen = [dict(zip(FEATURES, env.observe(a)["observation"], strict=True)) for a in env.agents]
    assert seen == [
        {**common, "my_shot": 0, "my_break": 0, "my_rounds_to_go": 5, "their_rounds_to_go": 3},
        {**common, "my_shot": 1, "my_break": 1, "my_rounds_to_go": 3, "their_rounds_to_go": 5},
    ]
    assert env.state().tolist() == list(seen[0].values())


def test_the_observation_follows_the_match():
    env = envs.env(rules="three-fouls", race=11)
    env.reset(seed=2)
    while not env.match.over:
        match, me = env.match, env.match.shooter
        assert env.agent_selection == f"player_{me}"
        seen = dict(zip(FEATURES, env.last()[0]["observation"], strict=True))
        assert {ball for ball in range(1, 10) if seen[f"ball_{ball}"]} == match.table
        assert seen["placing"] == match.placing
        assert seen["my_fouls"] == match.position.fouls[me]
        assert seen["their_fouls"] == match.position.fouls[1 - me]
        assert seen["my_rounds_to_go"] == 11 - match.score[me]
        env.step(9 if match.placing else ROLL)


def test_after_a_foul_only_the_shooter_may_act_and_only_by_placing():
    env = after_a_foul()
    masks = {agent: env.observe(agent)["action_mask"].tolist() for agent in env.agents}
    assert masks.pop(env.agent_selection) == [1] * 10 + [0]
    assert list(masks.values()) == [[0] * 11]
    env.step(np.int64(4))
    assert env.match.last.placed == 4


def test_changing_an_observation_does_not_change_the_next():
    env = after_a_foul()
    for array in env.last()[0].values():
        array[:] = 0
    assert all(array.any() for array in env.last()[0].values())


def test_a_masked_action_loses_the_match():
    env = after_a_foul()
    offender = env.agent_selection
    env.step(ROLL)
    assert [agent for agent in env.agents if env.infos[agent]["illegal_action"]] == [offender]
    ends = play(env)
    assert ends.pop(offender) == (-1, True, False)
    assert list(ends.values()) == [(1, True, False)]


@pytest.mark.parametrize("action", [-1, 11, None, 2.5, "9"])
def test_an_action_outside_the_space_raises_and_changes_nothing(action):
    env = after_a_foul()
    before = env.match
    with pytest.raises(ValueError, match="from 0 to 10"):
        env.step(action)
    assert env.match is before


def test_running_out_of_shots_truncates_with_no_reward():
    env = envs.env(race=11, max_shots=5, render_mode="ansi")
    env.reset(seed=0)
    assert list(play(env).values()) == [(0, False, True)] * 2
    assert env.render().endswith("Truncated after shot 5.")


def test_a_win_on_the_last_allowed_shot_is_no_truncation():
    free = envs.env()
    free.reset(seed=3)
    ends = play(free)
    limited = envs.env(max_shots=free.match.shot_count)
    limited.reset(seed=3)
    assert play(limited) == ends


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_would(clone):
    env = after_a_foul()
    twin = clone(env)
    assert play(twin) == play(env)
    assert twin.match == env.match


def test_human_mode_prints_what_ansi_mode_returns(capsys):
    after_a_foul(render_mode="human")
    printed = capsys.readouterr().out
    text = after_a_foul(render_mode="ansi").render()
    assert "fouls." in text
    assert printed.endswith(f"\n\n{text}\n\n")
    assert capsys.readouterr().out == ""


def test_rendering_without_a_mode_warns():
    with pytest.warns(UserWarning, match="render_mode"):
        assert after_a_foul().render() is None


def test_an_episode_can_be_written_on_a_scoresheet():
    env = after_a_foul(rules="scratch")
    play(env)
    assert read_sheet(write_sheet(Sheet(("A", "B"), env.match))).match == env.match


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "four-fouls"}, "no house rule “four-fouls”"),
        ({"race": 0}, "A race is a number"),
        ({"race": "open"}, "open race"),
        ({"breaker": 2}, "players are 0 and 1"),
        ({"breaks": "random"}, "no break order"),
        ({"max_shots": 0}, "max_shots"),
        ({"render_mode": "depth"}, "render_mode"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        envs.env(**options)
