from datetime import date, timedelta

import pytest

from nineball.language import Language, Refusal
from nineball.odds import solve
from nineball.puzzles import CLEAR_MARGIN, puzzle_view
from nineball.rules import Position, Rules

DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(60)]


def test_the_obvious_choice_is_clearly_wrong_and_the_reason_says_what_is_right():
    for view in map(puzzle_view, [*DAYS, date.min, date.max]):
        if view["dice"] is None:
            values = dict(enumerate(view["faces"]))
            position = Position(frozenset(view["table"]), placing=True, chalk=tuple(view["chalk"]))
            assert view["faces"] == list(solve(Rules("chalk")).faces(position))
        else:
            values = {None: view["keep"], **dict(enumerate(view["rerolls"]))}
        top = max(values.values())
        assert all(values[choice] == pytest.approx(top) for choice in view["best"])
        assert all(values[choice] <= top - CLEAR_MARGIN for choice in view["obvious"])
        assert ("best to keep" in view["reason"][0]) == (None in view["best"])
        assert len(view["reason"]) == 4


def test_the_days_differ_in_position_and_in_lesson():
    views = list(map(puzzle_view, DAYS))
    assert len({str((v["table"], v["chalk"], v["dice"])) for v in views}) > 55
    assert len({view["reason"][-1][:12] for view in views}) >= 4
    assert len({len(view["table"]) for view in views}) >= 6


def test_a_date_gives_the_same_puzzle_on_every_device_and_in_every_language():
    for language in map(Language, ("en", "pl")):
        view = puzzle_view("2027-01-01", language)
        assert (view["table"], view["chalk"], view["dice"]) == (
            [1, 2, 3, 4, 5, 6, 7, 8, 9],
            [2, 2],
            [7, 7, 5],
        )


@pytest.mark.parametrize(
    "text", ["", "today", "2027-02-30", "20270101", "2027-W01-1", "0000-01-01"]
)
def test_anything_but_a_date_is_refused(text):
    with pytest.raises(Refusal, match="A date is written as"):
        puzzle_view(text)
