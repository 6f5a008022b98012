import random
from collections import Counter

import pytest

from nineball.review import Fairness, fairness
from nineball.scoresheet import read_sheet


def test_bonus_dice_count_and_placed_dice_do_not():
    match = read_sheet("4 4 4 +7; 2 2 5; [9] 3 0").match
    assert fairness([match]).counts == (1, 0, 2, 1, 3, 1, 0, 1, 0, 0)
    assert fairness([match, match]).rolled == 18


def test_a_few_rolls_tell_nothing_however_odd():
    dice = Fairness((99, *[0] * 9))
    assert (dice.verdict, dice.p_value, dice.telling_share) == ("too-few", None, None)
    assert fairness([]).verdict == "too-few"


@pytest.mark.parametrize(
    ("chi_squared", "p"), [(0, 1), (8.343, 0.5), (16.919, 0.05), (27.877, 1e-3)]
)
def test_the_p_value_matches_the_printed_tables(chi_squared, p):
    each = 10**8
    off = round((chi_squared * each / 2) ** 0.5)
    assert Fairness((each + off, each - off, *[each] * 8)).p_value == pytest.approx(p, rel=1e-3)


def test_the_telling_share_is_where_the_verdict_turns():
    def with_share(share):
        return Fairness((round(9e6 * share), *[round(1e6 * (1 - share))] * 9))

    share = with_share(0.1).telling_share
    assert [with_share(share + by).verdict for by in (-1e-5, 1e-5)] == ["fair", "suspect"]


def test_fair_dice_are_suspected_about_once_in_a_hundred():
    chance = random.Random(1)
    samples = (Counter(chance.choices(range(10), k=100)) for _ in range(4000))
    verdicts = Counter(Fairness(tuple(each[n] for n in range(10))).verdict for each in samples)
    assert 20 < verdicts["suspect"] < 65
