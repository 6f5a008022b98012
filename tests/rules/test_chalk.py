import pickle

import pytest
from hypothesis import given

from nineball.language import as_refusal
from nineball.rules import Ending, Fault, Match, Move, Position, Rules, RulesError, Settings
from tests.strategies import chalk_matches

CHALK = Settings(rules=Rules("chalk"))
KEEP = Move.keep()


def at(balls, chalk, rules="chalk", **position):
    start = Position(frozenset(balls), chalk=chalk, **position)
    return Match(Settings(rules=rules), start, 0)


def play(match, *moves):
    for move in moves:
        match = match.play(move if isinstance(move, Move) else Move.shoot(move))
    return match


def test_the_combinations_leave_chalk_out():
    assert len(set(Rules.combinations())) == 32
    assert not any(rules.chalk for rules in Rules.combinations())


@pytest.mark.parametrize(
    ("move", "chalk"),
    [
        (Move.shoot((2, 5, 6)), (1, 1)),
        (Move.shoot((0, 0, 6)), (1, 1)),
        (Move.shoot((3, 3, 6)), (2, 1)),
        (Move.shoot((4, 4, 4), bonus=7), (2, 1)),
    ],
)
def test_the_break_stands_and_earns_at_most_one(move, chalk):
    assert Match.start(CHALK).chalk == (1, 1)
    match = Match.start(CHALK).play(move)
    assert (match.pending, match.shot_count, match.chalk) == (None, 1, chalk)
    assert match.last.earns_chalk == (chalk == (2, 1))


def test_a_roll_waits_and_changes_nothing_until_it_is_kept():
    rolled = play(at({7, 8, 9}, (1, 2)), (1, 2, 9))
    assert (rolled.table, rolled.shot_count, rolled.shooter) == ({7, 8, 9}, 0, 0)
    assert rolled.pending.ruling.pocketed == (7,)
    kept = rolled.play(KEEP)
    assert (kept.table, kept.chalk, kept.pending, kept.last) == (
        {8, 9},
        (2, 2),
        None,
        rolled.pending,
    )


def test_chalk_stops_at_three():
    kept = play(at({7, 8, 9}, (3, 0)), (1, 2, 9), KEEP)
    assert (kept.chalk, kept.last.earns_chalk) == ((3, 0), False)


def test_re_rolls_cost_chalk_earn_none_and_make_one_shot():
    once = play(at({7, 8, 9}, (2, 1)), (8, 8, 9), Move.reroll(2, 8))
    assert (once.chalk, once.pending.dice) == ((1, 1), (8, 8, 8))
    twice = once.play(Move.reroll(0, 10))
    assert (twice.pending, twice.chalk, twice.shot_count, twice.table) == (None, (0, 1), 1, {7, 9})
    assert twice.last.rerolls == ((2, 9, 8), (0, 8, 0))
    assert (twice.last.rolled, twice.last.dice) == ((8, 8, 9), (0, 8, 8))


def test_a_roll_stands_without_chalk_and_when_it_drops_the_nine():
    assert play(at({7, 8, 9}, (0, 3)), (1, 8, 9)).shooter == 1
    won = play(at({7, 8, 9}, (3, 0)), (1, 8, 9), Move.reroll(1, 9))
    assert (won.score, won.pending, won.chalk) == ((1, 0), None, (1, 1))


def test_a_third_foul_can_be_re_rolled_away():
    rolled = play(at({7, 8, 9}, (1, 1), "chalk three-fouls", fouls=(2, 0)), (8, 8, 9))
    assert (rolled.pending.third_foul, rolled.score) == (True, (0, 0))
    assert rolled.play(KEEP).score == (0, 1)
    assert rolled.play(Move.reroll(0, 1)).position.fouls == (0, 0)


def test_a_face_names_a_free_die_before_the_placed_one():
    rolled = at({7, 8, 9}, (1, 1), placing=True).play(Move.shoot((1, 8), place=8))
    assert (rolled.placing, rolled.pending.placed, rolled.pending.rerollable) == (False, 8, (1, 2))
    assert rolled.pending.die_showing(8) == 2


PENDING = play(at({7, 8, 9}, (1, 1)), (1, 8, 9))
PLACED = at({7, 8, 9}, (1, 1), placing=True).play(Move.shoot((1, 8), place=9))


def again(match):
    return match.last.reroll(0, 1, match.settings.rules)


@pytest.mark.parametrize(
    ("attempt", "fault"),
    [
        (lambda: play(PENDING, (1, 2, 3)), Fault.ROLL_PENDING),
        (lambda: PENDING.shoot((1, 2, 3)), Fault.ROLL_PENDING),
        (lambda: PENDING.play(Move.reroll(3, 1)), Fault.BAD_DIE),
        (lambda: PENDING.play(Move.reroll(-1, 1)), Fault.BAD_DIE),
        (lambda: PENDING.play(Move.reroll(True, 1)), Fault.BAD_DIE),
        (lambda: PENDING.play(Move.reroll(0, 11)), Fault.BAD_FACE),
        (lambda: PENDING.play(Move.reroll(0)), Fault.FACES_DUE),
        (lambda: PENDING.pending.die_showing(5), Fault.FACE_NOT_SHOWING),
        (lambda: PENDING.resign(0).play(KEEP), Fault.MATCH_OVER),
        (lambda: PLACED.play(Move.reroll(0, 1)), Fault.PLACED_DIE_STANDS),
        (lambda: Match.start(CHALK).play(Move.shoot()), Fault.FACES_DUE),
        (lambda: Match.start(CHALK).play(KEEP), Fault.NO_ROLL_PENDING),
        (lambda: Match.start().play(KEEP), Fault.CHALK_NOT_IN_PLAY),
        (lambda: again(Match.start(CHALK).shoot((1, 2, 3))), Fault.BREAK_STANDS),
        (lambda: again(PENDING.play(Move.reroll(1, 8))), Fault.NO_CHALK),
        (lambda: again(play(at({7, 9}, (2, 1)), (1, 9, 9))), Fault.NINE_STANDS),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(attempt, fault):
    with pytest.raises(RulesError) as refused:
        attempt()
    assert refused.value.fault is fault
    assert str(as_refusal(refused.value)).endswith(".")


def test_undo_takes_back_a_whole_roll_and_an_ending_gives_it_back():
    start = play(Match.start(CHALK), (3, 3, 6))
    rerolled = play(start, (5, 6, 7), Move.reroll(0, 8))
    assert rerolled.undo() is rerolled.play(KEEP).undo() is start
    resigned = rerolled.resign(0)
    assert (resigned.ending, resigned.pending) == (Ending.RESIGNED, None)
    assert resigned.undo() is rerolled
    assert resigned.history() == rerolled.history() == start.history()
    assert rerolled != start


@given(chalk_matches)
def test_a_match_is_its_moves(match):
    replayed = Match.start(match.settings)
    for shot in match.shots:
        replayed = play(replayed, *shot.moves())
        assert all(0 <= held <= 3 for held in replayed.chalk)
    if match.pending:
        replayed = play(replayed, *match.pending.moves(kept=False))
    assert replayed == match == pickle.loads(pickle.dumps(match))
