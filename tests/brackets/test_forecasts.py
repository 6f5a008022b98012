"""Title chances against brute force, and the length of an evening."""

from math import comb
from statistics import fmean

import pytest

from nineball.brackets import (
    FORMATS,
    TRIALS,
    Bracket,
    Form,
    Options,
    Party,
    Races,
    Result,
    champion,
    plan,
    suggest,
    title_chances,
)
from nineball.brackets.form import final_score
from tests.brackets.playing import (
    DOUBLE,
    KNOCKOUT,
    ROUND_ROBIN,
    SWISS,
    WINNER_STAYS,
    called,
    start,
    win,
)

RACES = Races(2, final=3, losers=1, handicaps={0: -1, 2: 1})
SECONDS_PER_ROUND = 19.057312 * 5


def planned(format, players, races, **options):
    return plan(format, Party(players, 60, SECONDS_PER_ROUND), races, Options(**options))


def fresh(targets, levels=None):
    return targets[1] / sum(targets)


def brute_force(bracket, form):
    """Every way that the remaining matches, and the lot, can go."""
    pairing = next((each for each in bracket if each.live), None)
    if pairing is None:
        level = {champion(bracket, {lucky: -1}) for lucky in bracket.entrants}
        return {player: (player in level) / len(level) for player in bracket.entrants}
    targets = form.races.targets(pairing.fixture.stage, *pairing.players)
    chance = form.live.get(pairing.key, form.fresh(targets, None))
    won, lost = (
        brute_force(bracket.record(pairing.key, Result(seat, (1 - seat, seat))), form)
        for seat in (0, 1)
    )
    return {player: chance * won[player] + (1 - chance) * lost[player] for player in won}


@pytest.mark.parametrize("size", range(3, 10))
@pytest.mark.parametrize("leavers", [(), (0,), (0, 1)])
def test_knockout_chances_are_exact(size, leavers):
    bracket = Bracket.start(KNOCKOUT, range(size)).withdraw(*leavers)
    form = Form(RACES, fresh, {each.key: 0.8 for each in bracket if each.live})
    assert title_chances(bracket, form, {}).chances == pytest.approx(
        brute_force(bracket, form), abs=1e-12
    )


@pytest.mark.parametrize(("format", "races"), [(DOUBLE, RACES), (ROUND_ROBIN, Races(1))])
@pytest.mark.parametrize(("size", "leavers"), [(2, ()), (3, ()), (4, ()), (5, ()), (5, (0,))])
def test_simulated_chances_are_within_their_error(format, races, size, leavers):
    bracket = Bracket.start(format, range(size)).withdraw(*leavers)
    form = Form(races, fresh, {next(each.key for each in bracket if each.live): 0.8})
    four_errors = 4 * 0.5 / TRIALS**0.5
    assert title_chances(bracket, form, {}).chances == pytest.approx(
        brute_force(bracket, form), abs=four_errors
    )


def test_a_reset_under_way_is_the_whole_title():
    bracket = Bracket.start(DOUBLE, [1, 2]).record("W1-1", Result(0)).record("F", Result(1))
    chances = title_chances(bracket, Form(Races(), fresh, {"F2": 0.9}), {}).chances
    assert chances[1] == pytest.approx(0.9, abs=0.02)


@pytest.mark.parametrize(
    ("format", "matches"), [(KNOCKOUT, 10), (DOUBLE, 20), (ROUND_ROBIN, 55), (SWISS, 20)]
)
def test_a_plan_counts_the_matches_of_eleven_players(format, matches):
    assert planned(format, 11, Races()).matches == matches


def test_longer_races_and_fewer_dice_make_a_longer_evening():
    usual = planned(DOUBLE, 16, Races(2)).minutes
    assert planned(DOUBLE, 16, Races(2, losers=1)).minutes < usual
    assert planned(DOUBLE, 16, Races(2, final=5)).minutes > usual
    assert planned(DOUBLE, 16, Races(2), tables=1).minutes > 2 * usual


@pytest.mark.parametrize(
    ("players", "minutes", "format", "race"),
    [
        (6, 40, ROUND_ROBIN, 2),
        (6, 120, ROUND_ROBIN, 3),
        (16, 26, KNOCKOUT, 2),
        (16, 40, SWISS, 2),
        (128, 150, SWISS, 3),
        (128, 5, KNOCKOUT, 1),
    ],
)
def test_the_suggestion_gives_the_most_play_that_fits(players, minutes, format, race):
    suggested = suggest(Party(players, minutes, SECONDS_PER_ROUND), Options())
    assert (suggested.format, suggested.races.usual) == (format, race)


def test_a_weaker_level_has_the_smaller_chance():
    def between(targets, levels):
        return {(None, "random"): 0.6, ("random", None): 0.4}.get(levels, 0.5)

    form = Form(Races(), between, {}, levels={2: "random"})
    assert title_chances(Bracket.start(KNOCKOUT, [1, 2]), form, {}).chances == {1: 0.6, 2: 0.4}


def test_winner_stays_on_fills_the_time_at_its_one_table():
    evening = planned(WINNER_STAYS, 4, Races(1), tables=5)
    assert (evening.minutes, evening.matches) == (60, int(3600 / (SECONDS_PER_ROUND + 60)))


def test_a_round_robin_at_one_table_is_its_matches_end_to_end():
    minutes = 15 * (SECONDS_PER_ROUND + 60) / 60
    assert planned(ROUND_ROBIN, 6, Races(1), tables=1).minutes == round(minutes)


@pytest.mark.parametrize("size", range(2, 6))
def test_a_double_elimination_among_equals_is_exact(size):
    bracket = Bracket.start(DOUBLE, range(size))
    form = Form(Races(), fresh, {next(each.key for each in bracket if each.live): 0.8})
    forecast = title_chances(bracket, form, {})
    assert forecast.trials is None
    assert forecast.chances == pytest.approx(brute_force(bracket, form), abs=1e-12)


def test_the_last_series_of_a_swiss_is_simulated_within_its_error():
    bracket = start(SWISS, 6)
    for _ in range(6):
        bracket = win(bracket, called(bracket)[0][0])
    bracket = bracket.record(next(e.key for e in bracket if e.live), Result(1, (0, 2)))
    form = Form(Races(2), lambda targets, levels: 0.5)
    chances = title_chances(bracket, form, {}).chances
    assert chances == pytest.approx(brute_force(bracket, form), abs=0.04)


def test_with_time_for_one_more_match_only_its_winner_can_lead():
    form = Form(Races(1), fresh, {"M1": 0.8}, time_for=1)
    chances = title_chances(start(WINNER_STAYS, 4), form, {}).chances
    assert chances == pytest.approx({1: 0.8, 2: 0.2, 3: 0, 4: 0}, abs=0.03)


@pytest.mark.parametrize(("format", "size"), [(ROUND_ROBIN, 3), (ROUND_ROBIN, 4), (SWISS, 4)])
def test_the_chances_do_not_give_the_lot_away(format, size):
    bracket, even = start(format, size), Form(Races(1), lambda targets, levels: 0.5)
    chances = title_chances(bracket, even, {player: player for player in bracket.entrants}).chances
    assert list(chances.values()) == pytest.approx([1 / size] * size, abs=0.025)


def test_equals_in_a_large_swiss_have_equal_chances():
    chances = title_chances(start(SWISS, 128), Form(Races(), fresh), {}).chances
    assert list(chances.values()) == pytest.approx([1 / 128] * 128)


@pytest.mark.parametrize("format", FORMATS.values())
def test_a_first_shot_does_not_move_the_chances(format):
    bracket, form = start(format, 6), Form(RACES, fresh)
    begun = bracket.begin(next(each.key for each in bracket if each.live))
    assert title_chances(begun, form, {}) == title_chances(bracket, form, {})


@pytest.mark.parametrize("race", [30, 31, 1000])
def test_a_simulated_loser_falls_short_by_as_much_as_a_real_one(race):
    scores = [final_score((race, race), (0, 0), True, (n + 0.5) / 500) for n in range(500)]
    assert all(ours == race > theirs >= 0 for ours, theirs in scores)
    margin = race * 2 * comb(2 * race, race) / 4**race  # Banach's matchbox problem
    assert race - fmean(theirs for _, theirs in scores) == pytest.approx(margin, rel=0.06)
