"""The environments under `chalk`."""

import random
from importlib import import_module
from statistics import fmean

import numpy as np
import pytest

from nineball import Match, Move, Position, Rules, Settings, envs
from nineball.envs import CHALK_FEATURES, FEATURES, KEEP, ROLL, exact_chance
from nineball.envs.answers import weights
from nineball.envs.chalk_shot import afters
from nineball.envs.encoding import legal_actions, observe, observe_rolls
from nineball.odds import ChalkDuel, Style, solve
from nineball.players import LEVELS, computer
from tests.envs.libraries import library

gymnasium = library("gymnasium")
# An earlier test's socket may be collected during any of these.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")

RULE_SETS = ["chalk", "chalk, three-fouls, zero-no-hit"]
FREE = slice(CHALK_FEATURES.index("free_0"), CHALK_FEATURES.index("placed_0"))
CHOOSING = CHALK_FEATURES.index("choosing")


def until_choosing(env):
    seen, _ = env.reset(seed=2)
    while not seen[CHOOSING]:
        seen, *_ = env.step(9)
    return seen


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_librarys_own_checks_pass(rules):
    check_env = library("gymnasium.utils.env_checker").check_env
    for level in LEVELS:
        made = gymnasium.make("nineball.envs:NineBallDice-v0", rules=rules, opponent=level)
        check_env(made.unwrapped)
    pettingzoo = library("pettingzoo.test")
    pettingzoo.api_test(envs.env(rules=rules, race=3))
    pettingzoo.seed_test(lambda: envs.env(rules=rules))
    pyspiel = library("pyspiel")
    import_module("nineball.envs.openspiel")
    for parameters in ({}, {"table": 789, "horizon": 1}):
        game = pyspiel.load_game("nineball_dice", {"rules": rules, **parameters})
        pyspiel.random_sim_test(game, num_sims=8, serialize=True, verbose=False)


def test_openspiel_offers_the_choice_and_a_throw_of_one_die():
    pyspiel = library("pyspiel")
    import_module("nineball.envs.openspiel")
    state = pyspiel.load_game("nineball_dice(rules=chalk,table=789)").new_initial_state()
    for action in (ROLL, 189):
        state.apply_action(action)
    names = [state.action_to_string(action) for action in state.legal_actions()]
    assert names == ["re-roll 1", "re-roll 8", "re-roll 9", "keep"]
    state.apply_action(8)
    assert state.chance_outcomes() == [(face, 0.1) for face in range(10)]
    state.apply_action(9)
    assert state.returns() == [1, -1]


def test_the_spaces_without_the_rule_are_as_they_were():
    library("pettingzoo")
    plain = envs.NineBallEnv()
    assert (plain.action_space.n, plain.observation_space.shape) == (10, (17,))
    assert envs.env().action_space("player_0").n == 11
    assert CHALK_FEATURES[:17] == FEATURES


def test_an_action_re_rolls_the_die_with_that_face():
    env = envs.NineBallEnv(rules="chalk", race=5)
    seen = until_choosing(env)
    index, showing = env.match.shot_count, list(seen[FREE].nonzero()[0])
    assert list(env.action_masks().nonzero()[0]) == [*showing, KEEP]
    assert not env.step(showing[-1])[-1]["illegal_action"]
    assert [*env.match.shots, env.match.pending][index].rerolls[0].old == showing[-1]


def test_a_face_that_is_not_showing_keeps_the_roll_and_is_reported():
    env = envs.NineBallEnv(rules="chalk", race=5)
    seen = until_choosing(env)
    index, pending = env.match.shot_count, env.match.pending
    assert env.step(int(seen[FREE].argmin()))[-1]["illegal_action"]
    assert env.match.shots[index] == pending


@pytest.mark.parametrize("place", [None, 4])
def test_the_scorer_shows_a_policy_what_the_environment_would(place):
    position = Position(frozenset({4, 5, 8, 9}), placing=place is not None, chalk=(3, 1))
    before = Match(Settings(1, Rules("chalk")), position, 0)
    rolled = before.play(Move.shoot((8, 5) if place else (4, 8, 5), place))
    for match, left in ((rolled, 3), (rolled.play(Move.reroll(2, 5)), 2)):
        assert (observe_rolls(before, left, np.array([[4, 5, 8]])) == observe(match, 0)).all()
        assert legal_actions(match) == ((5, 8, KEEP) if place else (4, 5, 8, KEEP))


def test_a_player_that_only_places_is_scored_as_one_who_keeps():
    class Nines:
        def place(self, match):
            return 9

    keeper = Style(lambda position, rules: [9], lambda roll: [None])
    solved = ChalkDuel(Rules("chalk"), (keeper, Style())).chance(Position.rack())
    assert exact_chance(Nines(), rules="chalk", breaker=0) == pytest.approx(solved, abs=1e-12)


def test_a_policy_that_re_rolls_is_scored_as_the_solver_scores_it():
    def any_die(seen):
        shares = np.zeros((len(seen), 11))
        shares[:, :10] = seen[:, FREE]
        shares[seen[:, CHOOSING] == 0, 9] = 1
        return shares / shares.sum(axis=1, keepdims=True)

    restless = Style(lambda position, rules: [9], lambda roll: range(len(roll.pocketing)))
    solved = ChalkDuel(Rules("chalk"), (restless, Style())).chance(Position.rack(1))
    scored = exact_chance(any_die, rules="chalk", breaker=1, batched=True)
    assert scored == pytest.approx(solved, abs=1e-12)


def test_the_mean_return_is_the_exact_chance_even_without_a_mask():
    env, lots, rewards = envs.NineBallEnv(rules="chalk"), random.Random(1), []
    env.reset(seed=0)
    for _ in range(1200):
        env.reset()
        while not (step := env.step(lots.randrange(11)))[2]:
            pass
        rewards.append(step[1])
    exact = exact_chance(lambda seen: np.full((len(seen), 11), 1 / 11), rules="chalk", batched=True)
    assert exact < 0.4
    assert fmean(rewards) == pytest.approx(2 * exact - 1, abs=3 / len(rewards) ** 0.5)


MOMENTS = [
    Match(Settings(1, "chalk"), Position(frozenset({2, 5, 9}), placing=placing, chalk=(3, 1)), 0)
    for placing in (False, True)
]


def test_a_computer_is_asked_about_every_roll():
    ends = weights(computer("perfect"), MOMENTS, batched=False)
    for moment, chances in zip(MOMENTS, ends, strict=True):
        position, rules = moment.position, moment.settings.rules
        worth = sum(chances[end] * solve(rules).chance(to) for end, to in afters(position, rules))
        assert worth == pytest.approx(solve(rules).chance(position), abs=1e-12)


def test_a_batch_is_scored_as_its_rows_are():
    def lowest_face(seen):
        return seen[..., FREE].argmax(axis=-1)

    one_by_one, batched = (weights(lowest_face, MOMENTS, batch) for batch in (False, True))
    assert (one_by_one == batched).all()
    with pytest.raises(ValueError, match="one answer a row"):
        weights(lambda seen: 9, MOMENTS, batched=True)
