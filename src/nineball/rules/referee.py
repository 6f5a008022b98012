"""Every ruling of the game: the break, open play and the last ball."""

from collections.abc import Container, Iterable
from functools import cache, lru_cache

from nineball.rules.errors import Fault, Illegal
from nineball.rules.faces import FACES, NINE, RACK, Roll, Table, face_of, roll_of, table_of
from nineball.rules.house import STANDARD, HouseRule, Rules
from nineball.rules.ruling import Outcome, Reason, Ruling

_ALL_THREE = (0, 1, 2)
_PLACES = tuple(tuple(place for place in _ALL_THREE if bits >> place & 1) for bits in range(8))

# Rulings are few, so every long match can hold the same objects.
_shared = cache(Ruling)


def judge(table: Iterable[int], dice: Iterable[int], rules: Rules = STANDARD) -> Ruling:
    """Rule on any shot after the break.

    >>> ruling = judge({2, 5, 9}, (1, 5, 5))
    >>> ruling.outcome.value, ruling.pocketed, ruling.reason.value
    ('pocket', (5,), 'hit-and-pair')
    """
    return _judge(table_of(table), roll_of(dice), Rules.of(rules))


# A server judges a shot when it rolls, and again as it applies what it has stored.
@lru_cache(maxsize=1024)
def _judge(table: Table, roll: Roll, rules: Rules) -> Ruling:
    return _ruling(table, roll, rules)


def judge_each(table: Iterable[int], rolls: Iterable[Roll], rules: Rules) -> list[Ruling]:
    """Rule on many rolls at one table, as a solver needs. Their faces are not checked."""
    balls = table_of(table)
    return [_ruling(balls, roll, rules) for roll in rolls]


def _ruling(table: Table, roll: Roll, rules: Rules) -> Ruling:
    if len(table) == 1:
        return _judge_last_ball(roll, rules)
    return _judge_open_play(table, roll, rules)


def judge_break(dice: Iterable[int], bonus: int | None = None) -> Ruling:
    """Rule on a round's first shot. No house rule changes it.

    >>> judge_break((4, 4, 4), bonus=7).pocketed
    (4, 7)
    """
    roll = roll_of(dice)
    if earns_bonus(roll):
        if bonus is None:
            raise Illegal(Fault.BONUS_DUE)
        return _judge_triple(roll[0], face_of(bonus))
    if bonus is not None:
        raise Illegal(Fault.BONUS_NOT_DUE)

    ball = _repeated(roll)
    if ball is None:
        return _shared(Outcome.MISS, Reason.BREAK_MISS, _ALL_THREE)
    alike = _showing(roll, {ball})
    if ball == 0:
        return _shared(Outcome.FOUL, Reason.BREAK_SCRATCH, alike)
    reason = Reason.GOLDEN_BREAK if ball == NINE else Reason.BREAK_PAIR
    return _shared(Outcome.POCKET, reason, alike, (ball,))


def earns_bonus(dice: Iterable[int]) -> bool:
    """Whether these dice, on the break, call for the bonus die."""
    first, second, third = roll_of(dice)
    return first == second == third and first not in (0, NINE)


def hits(table: Iterable[int], rules: Rules = STANDARD) -> tuple[int, ...]:
    """The faces that are hits in open play.

    >>> hits({3, 5, 6, 7, 8, 9})
    (0, 1, 2, 3, 4)
    """
    return _hits(table_of(table), HouseRule.ZERO_NO_HIT in Rules.of(rules))


@cache
def _hits(table: Table, zero_no_hit: bool) -> tuple[int, ...]:
    lowest, faces = min(table), RACK if zero_no_hit else FACES
    return tuple(sorted(face for face in faces if face == lowest or face not in table))


def _judge_triple(ball: int, bonus: int) -> Ruling:
    if bonus not in RACK - {ball}:
        return _shared(Outcome.POCKET, Reason.BREAK_TRIPLE, _ALL_THREE, (ball,))
    reason = Reason.GOLDEN_BONUS if bonus == NINE else Reason.BREAK_BONUS
    return _shared(Outcome.POCKET, reason, _ALL_THREE, (ball, bonus))


def _judge_open_play(table: Table, roll: Roll, rules: Rules) -> Ruling:
    zeros = _showing(roll, {0}) if 0 in roll else ()
    if len(zeros) >= 2 and HouseRule.SCRATCH in rules:
        return _shared(Outcome.FOUL, Reason.SCRATCH, zeros)

    hit_faces = _hits(table, HouseRule.ZERO_NO_HIT in rules.house)
    hitting = _showing(roll, hit_faces)
    if not hitting:
        return _shared(Outcome.FOUL, Reason.NO_HIT, _ALL_THREE)

    lowest, pair = (min(table),), _repeated(roll)
    if len(hitting) >= 2:
        if HouseRule.SAME_NUMBER not in rules.house or zeros:
            return _shared(Outcome.POCKET, Reason.TWO_HITS, hitting, lowest)
        if pair is None:
            return _shared(Outcome.MISS, Reason.DIFFERENT_HITS, hitting)
        return _shared(Outcome.POCKET, Reason.TWO_HITS, _showing(roll, {pair}), lowest)

    # One hit. Under zero-no-hit, a 0 can stand beside it without being a second hit.
    if zeros and 0 not in hit_faces:
        return _shared(Outcome.POCKET, Reason.HIT_AND_ZERO, tuple(sorted(hitting + zeros)), lowest)
    if pair is not None:
        return _shared(Outcome.POCKET, Reason.HIT_AND_PAIR, _ALL_THREE, (pair,))
    return _shared(Outcome.MISS, Reason.ONE_HIT, hitting)


def _judge_last_ball(roll: Roll, rules: Rules) -> Ruling:
    zeros, nines = _showing(roll, {0}), _showing(roll, {NINE})
    if len(zeros) >= 2:
        return _shared(Outcome.FOUL, Reason.LAST_SCRATCH, zeros)
    if len(nines) >= 2:
        return _shared(Outcome.POCKET, Reason.TWO_NINES, nines, (NINE,))
    if not nines:
        return _shared(Outcome.MISS, Reason.NO_NINE, _ALL_THREE)
    if HouseRule.TWO_NINES in rules:
        return _shared(Outcome.MISS, Reason.ONE_NINE, nines)
    if _repeated(roll) is not None:
        return _shared(Outcome.MISS, Reason.NINE_AND_PAIR, _ALL_THREE)
    return _shared(Outcome.POCKET, Reason.CLEAN_NINE, _ALL_THREE, (NINE,))


def _showing(roll: Roll, faces: Container[int]) -> tuple[int, ...]:
    """The places of the dice that show one of these faces."""
    first, second, third = roll
    return _PLACES[(first in faces) + 2 * (second in faces) + 4 * (third in faces)]


def _repeated(roll: Roll) -> int | None:
    """The face on two or three of the dice, if there is one."""
    first, second, third = roll
    return first if first in (second, third) else second if second == third else None
