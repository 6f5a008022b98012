import pytest

from nineball import Match, Settings
from nineball.app.match.highlights import moments, story, suspense
from nineball.language import ENGLISH
from nineball.language.narration import result
from nineball.rules import Race


def played(race, *rolls):
    match = Match.start(Settings(race))
    for dice in rolls:
        match = match.shoot(map(int, dice))
    return match


WINS, GIVES = ("991",), ("256", "199")  # the breaker's round, and the other player's


@pytest.mark.parametrize(
    ("race", "rolls", "expected"),
    [
        (3, WINS, ["golden-break"]),
        (3, GIVES, ["combination"]),
        (2, WINS, ["golden-break", "match-point"]),
        (3, ["112", "123", "123", "123"], []),
        (3, ["112", "123", "123", "123", "123"], ["run-of-five"]),
        (3, ["112", *["123"] * 5], []),
        (2, [*WINS, *WINS, *GIVES], ["combination", "comeback"]),
        (2, [*WINS, *GIVES], ["combination"]),
        (5, [*WINS, *GIVES, *GIVES, *WINS], ["golden-break", "comeback"]),
        (5, [*WINS, *WINS], ["golden-break"]),
    ],
)
def test_a_shot_has_its_moments(race, rolls, expected):
    match = played(race, *rolls)
    assert moments(match, match.last) == expected


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [(["912"], True), (["992"], False), (["129"], False), (["256", "194"], True)],
)
def test_the_last_die_lingers_only_when_the_round_hangs_on_it(rolls, expected):
    match = played(2, *rolls)
    assert suspense(match.last, match.settings.rules) is expected


def test_a_win_without_a_lead_is_put_down_to_the_handicap():
    match, names = played(Race.to(2, 1), *WINS, *WINS), ("Ania", "Bartek")
    assert story(match, names, ENGLISH)[0] == "The handicap decides it: Bartek needs only 1 round."
    assert result(match, names, ENGLISH) == "Bartek wins the match 1–1, thanks to the handicap."


def test_a_story_tells_the_course_and_the_best_stroke():
    assert story(played(2, *WINS, *WINS, *GIVES), ("Ania", "Bartek"), ENGLISH) == [
        "Bartek comes back from 0–1 down.",
        "Bartek has a golden break in round 2.",
    ]
