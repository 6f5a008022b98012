import json
from statistics import fmean

import pytest
from click.testing import CliRunner
from hypothesis import given

from nineball.cli import main
from nineball.language import Language
from nineball.odds import chances
from nineball.review import fairness, review, review_json, review_view
from nineball.rules import FACES, Match, Move, Position, Rules, Settings
from nineball.scoresheet import read_sheet
from tests.strategies import chalk_matches

SHEET = "Rules: chalk\nRace: 1\nAnia: 2 5 6\nBartek: 1 4 8 (4>5)\nAnia: 1 4 4; 1 7 7"


@given(chalk_matches)
def test_luck_and_mistakes_sum_to_the_change(match):
    found = review(match)
    luck, given_away = found.luck, found.given_away
    assert found.now - found.start == pytest.approx(
        luck[0] - luck[1] - given_away[0] + given_away[1], abs=1e-12
    )
    if found.unit == "match":
        assert found.now == pytest.approx(chances(match.history()[-1]).match, abs=1e-12)
    for entry in found.entries:
        kinds = [choice.kind for choice in entry.choices]
        assert kinds.count("reroll") == len(entry.shot.rerolls)
        assert (entry.cost > 0) == entry.mistake


def test_luck_averages_zero_even_for_a_player_who_chooses_badly():
    start = Match(
        Settings(1, Rules("chalk")), Position(frozenset({9}), placing=True, chalk=(1, 0)), 0
    )
    luck = []
    for first in FACES:
        for second in FACES:
            rolled = start.play(Move.shoot((first, second), place=3))
            ends = [rolled.play(Move.reroll(1, f)) for f in FACES] if rolled.pending else [rolled]
            luck.append(fmean(review(end).entries[0].luck for end in ends))
    assert fmean(luck) == pytest.approx(0, abs=1e-12)


def test_the_worst_mistake_can_be_put_again():
    sheet = read_sheet(SHEET)
    view = json.loads(review_json(sheet.match, sheet.players, Language("pl")))
    assert view == review_view(sheet.match, sheet.players, Language("pl"))
    assert view["worst"][0] is None
    worst, position = view["worst"][1], view["worst"][1]["position"]
    assert (worst["shot"], worst["kind"], worst["chosen"], worst["best"]) == (
        2,
        "reroll",
        1,
        [None],
    )
    assert worst["text"] == "Bartek przerzuca 4 z rzutu 1 4 8. Najlepiej zostawić rzut."
    assert worst["made"] == "Bartek przerzuca 4 z rzutu 1 4 8."
    assert (position["dice"], position["chalk"], len(position["table"])) == ([1, 4, 8], [1, 1], 9)
    assert position["keep"] - position["rerolls"][1] == pytest.approx(worst["cost"])
    assert position["rerolls"] == view["shots"][1]["choices"][0]["rerolls"]


def test_the_terminal_says_what_was_wrong_and_why():
    said = CliRunner().invoke(main, ["review", "-"], input=SHEET, catch_exceptions=False).stdout
    assert "Bartek: the costliest mistake, at shot 2" in said
    assert "Save the chalk" in said


def test_re_rolled_dice_count_with_both_faces():
    assert fairness([read_sheet(SHEET).match]).counts == (0, 3, 1, 0, 3, 2, 1, 2, 1, 0)


def test_the_earlier_names_still_import():
    from nineball.review import Entry, ReviewedShot, accounts

    assert accounts.Entry is Entry is ReviewedShot
    assert accounts.review is review
