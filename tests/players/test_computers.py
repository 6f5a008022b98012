from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given

from nineball.dice import CommittedDice
from nineball.language import Refusal
from nineball.odds import chances, solve
from nineball.players import LEVELS, computer, duel
from nineball.rules import STANDARD, Match, Position, Rules, RulesError
from tests.strategies import matches

FOULED = Match.start().shoot((0, 0, 5))
MOMENTS = [replace(FOULED, shot_count=count) for count in range(2000)]


@given(matches)
def test_perfect_places_a_best_face_and_potter_the_lowest_ball(match):
    for moment in match.history():
        if moment.placing:
            assert computer("perfect").place(moment) in chances(moment).best
            assert computer("potter").place(moment) == min(moment.table)


def test_random_places_every_face_about_as_often():
    counts = Counter(map(computer("random", "seed").place, MOMENTS))
    assert sorted(counts) == list(range(10))
    assert all(150 < count < 250 for count in counts.values())
    assert len(set(map(computer("random").place, MOMENTS))) == 10


def test_a_seeded_player_chooses_alike_after_a_resume():
    choices = list(map(computer("random", "seed").place, MOMENTS[:50]))
    assert [computer("random", "seed").place(moment) for moment in MOMENTS[:50]] == choices
    assert list(map(computer("random", "other").place, MOMENTS[:50])) != choices


def test_a_seeded_player_does_not_echo_dice_with_the_same_seed():
    player, dice = computer("random", "seed"), CommittedDice.seeded("seed")
    echoes = sum(player.place(each) == dice.faces(each.shot_count)[0] for each in MOMENTS)
    assert 150 < echoes < 250


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_places_without_a_foul(level):
    with pytest.raises(RulesError, match="place-not-due"):
        computer(level).place(Match.start())


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(Refusal, match="perfect, potter, random"):
        computer("hustler")


@pytest.mark.parametrize("rules", [STANDARD, Rules("three-fouls")], ids=str)
def test_perfect_does_at_least_as_well_as_best_play_promises(rules):
    rack = Position.rack()
    promised = solve(rules).chance(rack)
    against = [duel("perfect", level, rules).chance(rack) for level in LEVELS]
    assert promised == against[0] < against[1] < against[2]
