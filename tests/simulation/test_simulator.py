import tracemalloc
from itertools import product
from math import sqrt
from multiprocessing import active_children

import pytest

from nineball.dice import CommittedDice, roll
from nineball.language import Refusal
from nineball.players import LEVELS, computer, duel
from nineball.rules import STANDARD, Match, Outcome, Position, Race, Rules, Settings
from nineball.simulation import Tally, figures, simulate


def assert_close_to_exact(tally, levels, rules):
    """Within twice the 95% margin: about four standard errors."""
    for name, figure in figures(tally, levels, rules).items():
        low, high = figure.estimate.interval
        assert abs(figure.estimate.value - figure.exact) < high - low, name


@pytest.mark.parametrize("rules", Rules.combinations(), ids=str)
def test_every_set_of_rules_agrees_with_the_solver(rules):
    levels = "perfect", "perfect"
    assert_close_to_exact(simulate(400_000, levels, rules, seed=str(rules)), levels, rules)


@pytest.mark.parametrize("levels", list(product(LEVELS, repeat=2)))
def test_every_pair_of_levels_agrees_with_the_solver(levels):
    assert_close_to_exact(simulate(400_000, levels, seed="levels"), levels, STANDARD)


def test_a_match_on_the_engine_itself_agrees_with_the_solver():
    levels, rules = ("random", "potter"), Rules("three-fouls")
    players = [computer(level, "1") for level in levels]
    match, dice = Match.start(Settings(Race(None), rules)), CommittedDice.seeded("1")
    while sum(match.score) < 2000:
        match = roll(match, dice, players[match.shooter].place(match) if match.placing else None)
    tally = Tally()
    for each in match.rounds:
        wins, length = (1 - each.winner, each.winner), (*[0] * len(each.shots), 1)
        tally += Tally(wins, each.winner == each.breaker, length)
    assert_close_to_exact(tally, levels, rules)
    fouls = sum(shot.ruling.outcome is Outcome.FOUL for shot in match.shots)
    exact = sum(duel(*levels, rules).fouls(Position.rack(breaker)) for breaker in (0, 1)) / 2
    assert fouls / 2000 == pytest.approx(exact, rel=0.06)


def test_about_95_intervals_in_100_hold_the_exact_figure():
    levels, held = ("perfect", "perfect"), []
    for seed in range(100):
        for figure in figures(simulate(501, seed=str(seed)), levels, STANDARD).values():
            low, high = figure.estimate.interval
            held.append(low <= figure.exact <= high)
    assert 0.91 < sum(held) / len(held) < 0.99


def test_a_seed_gives_one_result_at_any_number_of_jobs():
    alone = simulate(2_200_001, seed="7", jobs=1)
    assert simulate(2_200_001, seed="7", jobs=3) == alone
    assert alone.rounds == sum(alone.lengths) == 2_200_001


def test_seeds_differ_and_so_do_the_parts_of_one_run():
    assert simulate(1000, seed="") == simulate(1000, seed="") != simulate(1000, seed="0")
    assert simulate(1000) != simulate(1000)
    heard = []
    simulate(2**21, seed="7", progress=heard.append)
    assert heard[0] + heard[0] != heard[1]


def test_player_zero_breaks_a_single_round():
    tallies = [simulate(1, seed=str(seed)) for seed in range(10)]
    assert all(tally.breaker_wins == tally.wins[0] for tally in tallies)
    assert {tally.wins for tally in tallies} == {(1, 0), (0, 1)}


def test_memory_does_not_grow_with_the_rounds():
    def peak(rounds):
        tracemalloc.start()
        simulate(rounds, jobs=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(4_000_000) < 1.2 * peak(1_000_000)


def test_an_interrupt_ends_an_endless_run_and_its_workers():
    def interrupt(tally):
        raise KeyboardInterrupt

    before = set(active_children())
    with pytest.raises(KeyboardInterrupt):
        simulate(10**15, jobs=2, progress=interrupt)
    assert set(active_children()) <= before


@pytest.mark.parametrize(("rounds", "jobs"), [(0, 1), (1, 0)])
def test_there_must_be_a_round_and_a_job(rounds, jobs):
    with pytest.raises(Refusal, match="at least one"):
        simulate(rounds, jobs=jobs)


def test_a_tally_knows_its_spread():
    tally = Tally((3, 1), 2, (0, 1, 0, 2, 0, 1))
    assert (tally.shots, tally.golden_breaks) == (12, 1)
    assert [tally.percentile(percent) for percent in (25, 50, 99)] == [1, 3, 5]
    margin = 1.959964 * sqrt(8 / 3 / 4)
    assert tally.shots_per_round.interval == pytest.approx((3 - margin, 3 + margin))
    assert Tally((10, 0)).share(0).interval == pytest.approx((0, 0.2775), abs=1e-4)
