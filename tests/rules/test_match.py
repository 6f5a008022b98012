import copy
import pickle

import pytest
from hypothesis import given

from nineball import Ending, Forfeits, Illegal, Malformed, Match, Move, Race, Rules, Settings, judge
from nineball.rules import Giver
from tests.strategies import matches, played

GOLDEN, MISS, SCRATCH = (9, 9, 1), (2, 5, 6), (0, 0, 1)
THREE_FOULS = Settings(rules=Rules(["three-fouls"]))


def win_round(match, winner):
    if match.shooter == winner:
        return match.shoot(GOLDEN)
    return match.shoot(MISS).shoot((1, 9, 9))


def foul(match):
    return match.shoot((7, 8), place=6) if match.placing else match.shoot((6, 7, 8))


def test_a_pocket_keeps_the_turn_and_a_miss_passes_it():
    match = Match.start().shoot((3, 3, 1))
    assert (match.shooter, 3 in match.table) == (0, False)
    assert match.shoot((1, 4, 5)).shooter == 1


def test_a_foul_earns_the_opponent_one_placed_die_for_one_shot():
    match = Match.start().shoot(SCRATCH)
    assert (match.shooter, match.placing) == (1, True)
    after = match.shoot((1, 5), place=1)
    assert (after.last.dice, after.last.placed, after.last.rolled) == ((1, 1, 5), 1, (1, 5))
    assert (after.shooter, after.placing) == (1, False)


@pytest.mark.parametrize(
    ("first", "dice", "extras", "fault"),
    [
        (SCRATCH, (1, 2, 3), {}, "place-due"),
        (SCRATCH, (1, 2, 3), {"place": 1}, "two-dice-due"),
        (MISS, (1, 2), {"place": 1}, "place-not-due"),
        (MISS, (4, 4, 4), {"bonus": 1}, "bonus-not-due"),
    ],
)
def test_a_shot_of_the_wrong_shape_is_refused(first, dice, extras, fault):
    with pytest.raises(ValueError, match=fault):
        Match.start().shoot(first).shoot(dice, **extras)


@pytest.mark.parametrize(
    ("order", "breakers"),
    [("alternate", [0, 1, 0, 1]), ("winner", [0, 0, 0, 1]), ("loser", [0, 1, 1, 0])],
)
def test_the_break_orders(order, breakers):
    match = Match.start(Settings(breaks=order))
    for winner in (0, 0, 1, 1):
        match = win_round(match, winner)
    assert [each.breaker for each in match.rounds] == breakers
    assert [each.winner for each in match.rounds] == [0, 0, 1, 1]


def test_a_handicap_ends_when_either_target_is_reached():
    match = Match.start(Settings(Race.parse("3:1")))
    match = win_round(win_round(match, 0), 0)
    assert not match.over
    match = win_round(match, 1)
    assert (match.winner, match.ending, match.score, match.shooter) == (1, "race", (2, 1), None)
    assert (match.round_number, sorted(match.table)) == (3, [1, 2, 3, 4, 5, 6, 7, 8])
    with pytest.raises(Illegal, match="match-over"):
        match.shoot(MISS)


def test_an_open_match_ends_only_by_choice():
    match = Match.start(Settings(Race(None)))
    for _ in range(20):
        match = match.shoot(GOLDEN)
    assert not match.over
    assert match.agree_to_stop().winner is None
    assert match.shoot(GOLDEN).agree_to_stop().winner == 0
    assert (match.resign(0).winner, match.resign(0).ending) == (1, "resigned")
    assert match.concede(1, Ending.WALKOVER).winner == 0


def test_a_third_foul_in_a_row_loses_the_round_and_the_break_counts():
    match = foul(foul(Match.start(THREE_FOULS).shoot(SCRATCH)))
    assert match.position.on_two_fouls(0)
    match = foul(foul(match))
    assert (match.score, match.last.third_foul) == ((0, 1), True)
    assert (match.position.fouls, match.placing) == ((0, 0), False)


def test_any_other_shot_resets_only_that_players_fouls():
    match = foul(Match.start(THREE_FOULS).shoot(SCRATCH)).shoot((4, 5), place=1)
    assert match.position.fouls == (0, 1)


def test_fouls_are_not_counted_under_the_standard_rules():
    match = Match.start().shoot(SCRATCH)
    for _ in range(8):
        match = foul(match)
    assert match.score == (0, 0)


def test_a_run_counts_balls_and_starts_afresh_with_each_rack():
    match = Match.start(Settings(breaks="winner")).shoot((4, 4, 4), bonus=7).shoot((0, 9, 9))
    assert match.run == 3
    assert match.shoot((2, 2, 1)).run == 1
    assert match.shoot(MISS).run == 0


@given(matches)
def test_undo_retraces_every_moment(match):
    moments = [Match.start(match.settings)]
    for shot in match.shots:
        moments.append(moments[-1].shoot(shot.rolled, place=shot.placed, bonus=shot.bonus))
    assert moments.pop() == match
    for moment in reversed(moments):
        match = match.undo()
        assert (match.position, match.score, match.over) == (moment.position, moment.score, False)
    with pytest.raises(Illegal, match="nothing-to-undo"):
        match.undo()


def test_undo_takes_back_a_resignation_before_any_shot():
    match = Match.start().shoot(MISS)
    assert match.resign(0).shots == match.shots
    assert match.resign(0).undo() == match


def test_a_very_long_match_compares_copies_and_pickles():
    match = played(Settings(Race(None)), 1, 3000).resign(0)
    assert pickle.loads(pickle.dumps(match)) == match == copy.deepcopy(match) != match.undo()
    assert repr(match).endswith("after 3000 shots>")


@pytest.mark.parametrize("text", ["0", "1001", "3:0", "-1", "2:3:4", "", "two", "9" * 5000, "٣"])
def test_what_is_not_a_race_is_malformed(text):
    with pytest.raises(Malformed, match="bad-race"):
        Race.parse(text)


def test_there_are_32_sets_of_rules_and_each_reads_back():
    assert len(set(Rules.combinations())) == 32
    assert all(Rules.parse(str(rules)) == rules for rules in Rules.combinations())
    assert Rules() == Rules.parse("") == Rules.parse("Standard")
    with pytest.raises(Malformed, match="unknown-rule: 'scrach'"):
        Rules.parse("two-nines, scrach")


def test_forfeits_fall_to_the_loser_or_the_winner_and_run_out():
    assert Forfeits(3).left((2, 0)) == (3, 1)
    assert Forfeits(3, giver=Giver.WINNER).left((5, 1)) == (0, 2)
    with pytest.raises(Malformed, match="bad-forfeits"):
        Forfeits(0)


def test_terms_given_as_plain_values_are_read_and_never_half_understood():
    assert Settings(race=3, rules="Scratch") == Settings(Race.to(3), Rules.parse("scratch"))
    for misspelt in (lambda: Settings(rules="scrach"), lambda: judge({5, 9}, (0, 0, 5), "scrach")):
        with pytest.raises(Malformed, match="unknown-rule"):
            misspelt()


def test_a_pickle_keeps_bonus_dice_placed_dice_rerolls_and_a_pending_roll():
    match = Match.start(Settings(rules="chalk"))
    for move in (
        *(Move.shoot((4, 4, 4), bonus=7), Move.shoot((2, 2, 5)), Move.reroll(0, 3), Move.keep()),
        *(Move.shoot((5, 6), place=9), Move.reroll(2, 0), Move.shoot((2, 3, 8))),
    ):
        match = match.play(move)
        assert pickle.loads(pickle.dumps(match)) == match
