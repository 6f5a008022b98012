"""The picture fits the screen, and colour never carries anything alone."""

import io

import pytest
from rich.console import Console
from rich.text import Text

from nineball.dice import CommittedDice, roll
from nineball.language import CODES, ENGLISH, Language, narration
from nineball.rules import Forfeits, HouseRule, Match, Race, Rules, Settings
from nineball.scoresheet import Sheet
from nineball.terminal.coach import hint, outlook
from nineball.terminal.frame import frame

CONSOLE = Console(file=io.StringIO(), width=80, height=24)
ROWS = 21


def drawn(match):
    return [line.plain for line in frame(Sheet(("A", "B"), match), [], CONSOLE, ROWS, ENGLISH)]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("names", [("Ania", "Bartek"), ("球" * 40, "[/x] " * 7 + "y")])
def test_the_fullest_screens_fit_and_keep_the_ruling(code, names):
    _ = Language(code)
    match = Match.start(Settings(Race.to(3), Rules(HouseRule), forfeits=Forfeits(2)))
    while not match.over:
        match = roll(match, CommittedDice.seeded("3"), 5 if match.placing else None)
        coaching = [outlook(match, names, _), *(hint(match, _) if match.placing else [])]
        lines = frame(Sheet(names, match), list(map(Text, coaching)), CONSOLE, ROWS, _)
        assert len(lines) <= ROWS
        assert max(line.cell_len for line in lines) < 80
        assert narration.reason(match, _) in " ".join(line.plain.strip() for line in lines)
        if names[0] == "Ania":
            assert any("▲" in line for line in lines)


def test_the_table_shows_the_numbers_of_the_balls_that_are_left():
    table = "".join(line[:55] for line in drawn(Match.start().shoot((4, 4, 4), bonus=7))[3:12])
    assert sorted(filter(str.isdigit, table)) == list("1235689")


def test_marks_tell_the_deciding_dice_the_placed_die_and_the_shooter():
    lines = drawn(Match.start().shoot((0, 0, 5)).shoot((7, 1), place=0))
    faces, marks = lines[5][56:], lines[7][56:]
    assert faces.split() == ["[0]", "7", "1"]
    assert [face for face, mark in zip(faces, marks, strict=True) if mark == "▲"] == ["0", "1"]
    assert ["►" in line for line in lines[1:3]] == [False, True]
