"""Title chances against brute force, and the length of an evening."""

import pytest

from nineball.brackets import (
    TRIALS,
    Bracket,
    Form,
    Format,
    Pace,
    Races,
    Result,
    champion,
    plan,
    suggest,
    title_chances,
)

RACES = Races(2, final=3, losers=1, handicaps={0: -1, 2: 1})
PACE = Pace(shots_per_round=19.057312, seconds_per_shot=5)


def fresh(targets, levels=None):
    return targets[1] / sum(targets)


def brute_force(bracket, form):
    """Every way that the remaining matches can go."""
    pairing = next((each for each in bracket if each.live), None)
    if pairing is None:
        return {player: float(player == champion(bracket, {})) for player in bracket.entrants}
    targets = form.races.targets(pairing.fixture.stage, *pairing.players)
    chance = form.live[pairing.key][0] if pairing.key in form.live else fresh(targets)
    won, lost = (
        brute_force(bracket.record(pairing.key, Result(seat, (1 - seat, seat))), form)
        for seat in (0, 1)
    )
    return {player: chance * won[player] + (1 - chance) * lost[player] for player in won}


@pytest.mark.parametrize("size", range(3, 10))
@pytest.mark.parametrize("leavers", [(), (0,), (0, 1)])
def test_knockout_chances_are_exact(size, leavers):
    bracket = Bracket.start(Format.KNOCKOUT, range(size)).withdraw(*leavers)
    form = Form(RACES, fresh, {each.key: (0.8, (1, 0)) for each in bracket if each.live})
    assert title_chances(bracket, form, {}) == pytest.approx(brute_force(bracket, form), abs=1e-12)


@pytest.mark.parametrize(
    ("format", "races"), [(Format.DOUBLE, RACES), (Format.ROUND_ROBIN, Races(1))]
)
@pytest.mark.parametrize(("size", "leavers"), [(2, ()), (3, ()), (4, ()), (5, ()), (5, (0,))])
def test_simulated_chances_are_within_their_error(format, races, size, leavers):
    bracket = Bracket.start(format, range(size)).withdraw(*leavers)
    form = Form(races, fresh, {next(each.key for each in bracket if each.live): (0.8, (0, 0))})
    four_errors = 4 * 0.5 / TRIALS**0.5
    assert title_chances(bracket, form, {}) == pytest.approx(
        brute_force(bracket, form), abs=four_errors
    )


def test_a_reset_under_way_is_the_whole_title():
    bracket = Bracket.start(Format.DOUBLE, [1, 2]).record("W1-1", Result(0)).record("F", Result(1))
    chances = title_chances(bracket, Form(Races(), fresh, {"F2": (0.9, (1, 0))}), {})
    assert chances[1] == pytest.approx(0.9, abs=0.02)


@pytest.mark.parametrize(
    ("format", "matches"), [(Format.KNOCKOUT, 10), (Format.DOUBLE, 20), (Format.ROUND_ROBIN, 55)]
)
def test_a_plan_counts_the_matches_of_eleven_players(format, matches):
    assert plan(format, 11, Races(), PACE).matches == matches


def test_longer_races_and_fewer_dice_make_a_longer_evening():
    usual = plan(Format.DOUBLE, 16, Races(2), PACE).minutes
    assert plan(Format.DOUBLE, 16, Races(2, losers=1), PACE).minutes < usual
    assert plan(Format.DOUBLE, 16, Races(2, final=5), PACE).minutes > usual
    assert plan(Format.DOUBLE, 16, Races(2), Pace(19.057312, 5, tables=1)).minutes > 2 * usual


@pytest.mark.parametrize(
    ("players", "minutes", "format", "race"),
    [
        (6, 40, Format.ROUND_ROBIN, 2),
        (6, 120, Format.ROUND_ROBIN, 3),
        (16, 30, Format.KNOCKOUT, 2),
        (16, 60, Format.DOUBLE, 2),
        (128, 5, Format.KNOCKOUT, 1),
    ],
)
def test_the_suggestion_gives_the_most_play_that_fits(players, minutes, format, race):
    suggested = suggest(players, minutes, PACE)
    assert (suggested.format, suggested.races.usual) == (format, race)


def test_a_weaker_level_has_the_smaller_chance():
    def between(targets, levels):
        return {(None, "random"): 0.6, ("random", None): 0.4}.get(levels, 0.5)

    form = Form(Races(), between, {}, levels={2: "random"})
    assert title_chances(Bracket.start(Format.KNOCKOUT, [1, 2]), form, {}) == {1: 0.6, 2: 0.4}
