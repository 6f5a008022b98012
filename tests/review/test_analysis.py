from dataclasses import replace
from itertools import product

import pytest
from hypothesis import example, given, settings

from nineball.odds import chances
from nineball.review import review
from nineball.rules import FACES, BreakOrder, Match, Race, Settings
from nineball.scoresheet import read_sheet
from tests.strategies import matches, played

EXAMPLE = "Race: 2\n133; 144; 225; [0]34; 469; 399"


@given(matches)
@example(played(Settings(Race.to(60, 50), breaks=BreakOrder.LOSER), 1, 5000))
def test_the_accounts_balance(match):
    found = review(match)
    luck, given_away = found.luck, found.given_away
    assert found.now - found.start == pytest.approx(
        luck[0] - luck[1] - given_away[0] + given_away[1], abs=1e-12
    )
    assert all((entry.cost > 0) == entry.mistake for entry in found.entries)


@settings(max_examples=25)
@given(matches.map(lambda match: match.history()[match.shot_count // 8]))
@example(Match.start(Settings(Race(None))))
@example(Match.start(Settings(Race(None), breaks=BreakOrder.WINNER)).shoot((1, 2, 3)))
@example(Match.start(Settings(Race.to(2), breaks=BreakOrder.LOSER)).shoot((0, 0, 5)))
def test_luck_averages_zero_over_every_roll(match):
    luck = {}

    def of(after):
        if after.last.after not in luck:
            luck[after.last.after] = review(after).entries[-1].luck
        return luck[after.last.after]

    def mean(roll, place):
        bonuses = FACES if match.position.bonus_due((*roll, 0)[:3]) else [None]
        return sum(of(match.shoot(roll, place=place, bonus=b)) for b in bonuses) / len(bonuses)

    for place in FACES if match.placing else [None]:
        luck.clear()
        rolls = list(product(FACES, repeat=3 - match.placing))
        assert sum(mean(roll, place) for roll in rolls) / len(rolls) == pytest.approx(0, abs=1e-12)
        assert max(luck.values()) > 0 > min(luck.values())


def test_a_placed_zero_is_the_mistake_of_the_worked_example():
    match = read_sheet(EXAMPLE).match
    found, before = review(match), chances(match.history()[3])
    (mistake,) = found.mistakes
    assert (mistake.number, mistake.round, mistake.shot.shooter, mistake.best) == (4, 1, 1, (9,))
    # Whoever wins round 1 of a race to 2 gains the chance that the next two rounds are split.
    p = 0.515835285987
    stake = p * p + (1 - p) * (1 - p)
    assert found.given_away == (0, pytest.approx((before.faces[9] - before.faces[0]) * stake))
    assert found.luckiest.number == 6
    assert found.now == pytest.approx(1 - p * (1 - p))


def test_turning_points_are_the_largest_swings_in_the_order_of_play():
    found = review(played(Settings(Race.to(3)), 4, 500))
    swings = {entry.number: abs(entry.after - entry.before) for entry in found.entries}
    assert [entry.number for entry in found.turning_points] == sorted(
        sorted(swings, key=swings.get)[-3:]
    )


def test_of_shots_that_differ_only_by_rounding_the_first_are_named():
    found = review(read_sheet(EXAMPLE).match)
    alike = tuple(
        replace(
            entry, before=0.25, after=0.5 + entry.number * 1e-15, luck=0.25 + entry.number * 1e-15
        )
        for entry in found.entries
    )
    found = replace(found, entries=alike)
    assert [entry.number for entry in found.turning_points] == [1, 2, 3]
    assert found.luckiest.number == 1


def test_a_resignation_changes_nothing():
    match = read_sheet(EXAMPLE).match
    assert review(match.resign(0)) == review(match)


def test_a_match_with_no_shots_has_empty_accounts():
    found = review(Match.start())
    assert found.start == found.now == pytest.approx(0.502791604815)
    assert (found.luck, found.turning_points, found.luckiest) == ((0, 0), (), None)


@pytest.mark.parametrize("order", BreakOrder)
def test_an_open_race_ends_on_the_true_lead_after_every_round(order):
    for moment in played(Settings(Race(None), breaks=order), 2, 200).history():
        if moment.position.breaking:
            found = review(moment)
            assert found.unit == "rounds"
            assert found.now == pytest.approx(moment.score[0] - moment.score[1], abs=1e-12)
