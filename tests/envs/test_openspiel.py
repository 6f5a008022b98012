import pickle
from collections import Counter
from importlib import import_module

import numpy as np
import pytest

from nineball import Position, Rules
from nineball.envs import FEATURES, ROLL
from nineball.odds import solve
from tests.envs.libraries import library

pyspiel = library("pyspiel")
import_module("nineball.envs.openspiel")


def load(**parameters):
    return pyspiel.load_game("nineball_dice", parameters)


def after(*actions, **parameters):
    state = load(**parameters).new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


@pytest.mark.parametrize("rules", Rules.combinations(), ids=str)
def test_openspiels_own_check_passes_under_any_rules(rules):
    pyspiel.random_sim_test(load(rules=str(rules)), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "parameters",
    [{"race": 3, "against": 2, "breaks": "winner", "breaker": 1}, {"table": 259}, {"horizon": 1}],
)
def test_openspiels_own_check_passes_for_matches_endgames_and_horizons(parameters):
    pyspiel.random_sim_test(load(**parameters), num_sims=5, serialize=True, verbose=False)


def still_playing(shots):
    """An upper bound on the chance that the last ball stands after `shots`, however they place.

    A roll misses 728 times in 1,000 and fouls 28. A placed die fails at most 83 times in 100
    (with a 0), and the worse of the two positions is assumed to follow.
    """
    rolling, placing = 1.0, 1.0
    for _ in range(shots):
        rolling, placing = 0.728 * rolling + 0.028 * placing, 0.83 * max(rolling, placing)
    return max(rolling, placing)


def test_openspiels_value_iteration_agrees_with_the_exact_solver():
    library("cvxpy")
    value_iteration = library("open_spiel.python.algorithms.value_iteration").value_iteration
    horizon = 60
    values = value_iteration(load(table=9, horizon=horizon), -1, 1e-13, cyclic_game=True)

    nine, exact = frozenset({9}), solve(Rules())
    for actions, position in (((), Position(nine)), ((ROLL, 5), Position(nine, 1, placing=True))):
        state = after(*actions, table=9, horizon=horizon)
        # Only a match cut off at the horizon pays differently, and by at most 1.
        error = still_playing(horizon - 1)
        assert error < 2e-5
        assert values[str(state)] == pytest.approx(2 * exact.chance(position) - 1, abs=error)


def test_the_breaks_chance_outcomes_have_the_rules_counts():
    throw, counts = after(ROLL), Counter()
    for action, chance in throw.chance_outcomes():
        child = throw.child(action)
        kind = "bonus" if child.is_chance_node() else "won" if child.is_terminal() else None
        counts[kind or (child.current_player(), len(child.legal_actions()))] += round(1000 * chance)
    assert counts == {(1, 1): 720, (1, 10): 28, "won": 28, (0, 1): 216, "bonus": 8}


def test_a_round_is_played_action_by_action():
    state, told = after(), []
    for action in (ROLL, 444, 7, ROLL, 225, 9, 49):
        told.append((state.current_player(), state.action_to_string(action)))
        state.apply_action(action)
    chance = pyspiel.PlayerId.CHANCE
    assert told == [
        *((0, "roll"), (chance, "4 4 4"), (chance, "7")),
        *((0, "roll"), (chance, "2 2 5")),
        *((1, "place 9"), (chance, "4 9")),
    ]
    assert state.is_terminal()
    assert state.returns() == [-1, 1]


def test_the_horizon_ends_the_match_in_a_draw():
    state = after(ROLL, 123, ROLL, 456, horizon=2)
    assert state.is_terminal()
    assert state.returns() == [0, 0]


def test_the_tensor_is_the_shared_observation():
    state = after(ROLL, 5, table=9, rules="three-fouls", race=2, against=3)
    seen = dict(zip(FEATURES, state.observation_tensor(1), strict=True))
    assert {name: value for name, value in seen.items() if value} == {
        "ball_9": 1,
        "my_shot": 1,
        "placing": 1,
        "their_fouls": 1,
        "my_rounds_to_go": 3,
        "their_rounds_to_go": 2,
    }


@pytest.mark.parametrize(
    "clone",
    [
        lambda state: state.clone(),
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: pyspiel.deserialize_game_and_state(
            pyspiel.serialize_game_and_state(state.get_game(), state)
        )[1],
    ],
)
def test_a_copy_of_an_endgame_goes_on_alone(clone):
    state = after(ROLL, 155, ROLL, table=259, rules="scratch, three-fouls")
    twin, before = clone(state), str(state)
    assert str(twin) == before
    assert twin.observation_tensor(0) == state.observation_tensor(0)
    twin.apply_action(1)
    assert "table 29, fouls 1-0, player 1 to place" in str(twin)
    assert str(state) == before


def test_a_game_survives_as_a_string_and_as_a_pickle():
    game = load(rules="scratch, two-nines", race=3)
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert twin.get_parameters()["rules"] == "scratch;two-nines"
        assert str(twin.new_initial_state()) == str(game.new_initial_state())


def test_tree_search_finds_a_legal_move():
    mcts = library("open_spiel.python.algorithms.mcts")
    random = np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = mcts.MCTSBot(load(table=9), 2, 50, evaluator, random_state=random)
    assert bot.step(after(ROLL, 5, table=9)) in range(10)


@pytest.mark.parametrize("actions", [(9,), (ROLL, 321), (ROLL, 5, ROLL), (ROLL, 999, ROLL)])
def test_an_illegal_action_raises(actions):
    with pytest.raises(ValueError, match="not legal here"):
        after(*actions)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"table": 25}, "always the 9"),
        ({"table": -9}, "always the 9"),
        ({"horizon": -1}, "horizon"),
        ({"rules": "x"}, "no house rule"),
        ({"race": 0}, "A race is"),
    ],
)
def test_a_bad_parameter_is_named(parameters, cause):
    with pytest.raises(ValueError, match=cause):
        load(**parameters)
