from collections import Counter

import pytest

from nineball.dice import CommittedDice, fill
from nineball.odds import chalk_solver, match_chance
from nineball.players import LEVELS, computer, duel, next_move
from nineball.review import review
from nineball.rules import Match, Move, Position, Rules, Settings

CHALK = Rules("chalk")


def played(players, seed, race=3):
    match, dice = Match.start(Settings(race, CHALK)), CommittedDice.seeded(seed)
    while not match.over:
        match = match.play(fill(match, next_move(players[match.shooter], match), dice))
    return match


def rolled(dice, balls=(7, 8, 9)):
    position = Position(frozenset(balls), chalk=(1, 1))
    return Match(Settings(rules=CHALK), position, 0).play(Move.shoot(dice))


def test_each_level_clearly_beats_the_next():
    for better, worse, least in (("perfect", "potter", 0.6), ("potter", "random", 0.8)):
        behind = Settings(11, CHALK, breaker=1)
        assert match_chance(behind, duel=duel(better, worse, CHALK)) > least


def test_only_perfect_gives_nothing_away():
    for level in LEVELS[1:]:
        match = played((computer("perfect"), computer(level, "1")), "1", race=5)
        given_away = review(match).given_away
        assert given_away[0] == 0 < given_away[1]


def test_a_player_that_only_places_keeps_every_roll():
    class Nines:
        def place(self, match):
            return 9

    shots = played((Nines(), computer("potter", "1")), "2").shots
    assert {shot.shooter for shot in shots if shot.rerolls} == {1}


def test_potter_spends_on_the_likeliest_pocket_where_perfect_saves():
    match = rolled((1, 4, 8), range(1, 10))
    assert None in chalk_solver(CHALK).roll(match.pending).best
    assert computer("perfect").reroll(match) is None
    assert computer("potter").reroll(match) in (1, 2)
    assert computer("potter").reroll(rolled((1, 2, 9))) is None


def test_random_picks_evenly_and_a_seed_repeats_it():
    match = rolled((1, 8, 9))
    picks = [computer("random", str(seed)).reroll(match) for seed in range(400)]
    assert picks == [computer("random", str(seed)).reroll(match) for seed in range(400)]
    assert Counter(picks) == pytest.approx(dict.fromkeys((None, 0, 1, 2), 100), abs=30)
