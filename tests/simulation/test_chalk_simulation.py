import pytest

from nineball.rules import Rules, Settings
from nineball.simulation import figures, lab_view, profile, simulate


@pytest.mark.parametrize(
    ("levels", "rules"),
    [
        (("perfect", "perfect"), "chalk"),
        (("perfect", "potter"), "chalk"),
        (("random", "potter"), "chalk"),
        (("random", "perfect"), "chalk, three-fouls, scratch"),
    ],
)
def test_play_with_chalk_agrees_with_the_solver(levels, rules):
    rules = Rules.parse(rules)
    tally = simulate(200_000, levels, rules, seed="1", jobs=1)
    for figure in figures(tally, levels, rules).values():
        low, high = figure.estimate.interval
        assert figure.estimate.value == pytest.approx(float(figure.exact), abs=high - low)


def test_the_lab_calls_no_float_a_fraction():
    settings = Settings(rules="chalk")
    (found,) = lab_view([profile(settings)], settings)["rule_sets"]
    assert found["exact"] == {}
    assert found["breaker_wins_round"] == pytest.approx(0.526749258)
