"""Chalk and the whole forfeit game, on a sheet."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from nineball.dice import CommittedDice, fill, first_false_shot
from nineball.rules import Ending, Forfeits, Giver, Match, Move, Race, Settings
from nineball.scoresheet import Sheet, SheetError, load_sheet, read_sheet, write_sheet
from nineball.scoresheet.writer import with_last_shot

FORMAT_2 = Path(__file__).parents[1] / "fixtures" / "format-2"
NAMES = ("Ania", "Bartek")
CHALK = "Players: Ania, Bartek\nRules: chalk\n"


def moments(seed, settings):
    """A match after each move, with re-rolls at random."""
    match, choice = Match.start(settings), random.Random(seed)
    while not match.over:
        if match.pending is None:
            move = Move.shoot(place=choice.randrange(10) if match.placing else None)
        else:
            move = choice.choice([Move.keep(), *map(Move.reroll, match.pending.rerollable)])
        match = match.play(fill(match, move, CommittedDice.seeded(str(seed))))
        yield match


@pytest.mark.parametrize("seed", range(6))
def test_a_chalk_match_is_saved_and_resumed_after_every_move(seed):
    settings = Settings(Race.to(2), "chalk, three-fouls")
    written = write_sheet(Sheet(NAMES, Match.start(settings))).encode()
    for match in moments(seed, settings):
        written = with_last_shot(written, Sheet(NAMES, match))
        assert written.decode() == write_sheet(Sheet(NAMES, match))
        back = read_sheet(written)
        assert write_sheet(back).encode() == written
        assert (back.match.position, back.match.chalk) == (match.position, match.chalk)
        assert (back.match.pending is None) == (match.pending is None)
        assert first_false_shot(back.match, CommittedDice.seeded(str(seed))) is None


@pytest.mark.parametrize(
    "typed",
    ["2 2 5 (5>1) (2>0)", "225(5>1)(2>10)", "2,2,5 (5 → 1, 2->0) - phew", "2 2 5 (5>1) (2>0)."],
)
def test_re_rolls_are_read_in_order(typed):
    shot = read_sheet(f"Zasady: kreda\n133\n{typed}").match.last
    assert (sorted(shot.dice), shot.ruling.pocketed) == ([0, 1, 2], (1,))
    assert [(old, new) for _, old, new in shot.rerolls] == [(5, 1), (2, 0)]


def test_a_shot_is_kept_unless_it_ends_in_a_question_mark():
    assert read_sheet(CHALK + "256; 138").match.shot_count == 2
    match = read_sheet(CHALK + "256; 138 ?").match
    assert (match.shot_count, match.pending.dice) == (1, (1, 3, 8))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (CHALK + "\n256 (5>1)", "break-stands"),
        (CHALK + "256\n138 (5>1)", "face-not-showing"),
        (CHALK + "256\n138 (3>4) (4>5)", "no-chalk"),
        (CHALK + "256\n199 (1>2)", "nine-stands"),
        (CHALK + "005\n[9] 3 4 (9>1)", "placed-die-stands"),
        (CHALK + "256\n1 3 (3>4) 8", "not-a-shot"),
        (CHALK + "256; 138 ?\n138", "roll-pending"),
        (CHALK + "\n256 ?", "no-roll-pending"),
        ("Format: 2\n\n256\n138 (3>1)", "chalk-not-in-play"),
        ("\n\n\nRace: until one is out", "no-forfeits"),
        ("Forfeits: 3\n\n399\nForfeits passed: 2", "nothing-to-pass"),
        ("Players: Ania, Bartek\n\n\nForfeits: Ania: 3", "bad-header"),
    ],
)
def test_what_the_rules_forbid_is_refused_at_its_line(text, code):
    with pytest.raises(SheetError) as caught:
        read_sheet(text)
    assert (caught.value.line, caught.value.code) == (4, code)


@pytest.mark.parametrize(
    ("typed", "forfeits"),
    [
        ("3:5", Forfeits.each(3, 5)),
        ("Bartek: 5, Ania: 3; winner gives", Forfeits.each(3, 5, Giver.WINNER)),
        ('Ania: "hat, red", scarf; Bartek: 1', Forfeits.each(["hat, red", "scarf"], 1)),
        ("dare: sing, truth: tell", Forfeits.named(["dare: sing", "truth: tell"])),
    ],
)
def test_each_player_may_have_their_own_forfeits(typed, forfeits):
    sheet = read_sheet(f"Players: Ania, Bartek\nRace: forfeits\nForfeits: {typed}")
    assert sheet.match.settings == Settings(forfeits.race, forfeits=forfeits)
    assert read_sheet(write_sheet(sheet)) == sheet


def test_format_2_is_written_only_for_a_sheet_that_needs_it():
    won = Match.start(Settings("forfeits", forfeits=Forfeits(3))).shoot((3, 9, 9))
    old = Sheet(NAMES, won)
    assert write_sheet(old).startswith("Format: 1\n")
    for new in (
        replace(old, passed=frozenset({1})),
        Sheet(NAMES, won.call_off()),
        Sheet(NAMES, Match.start(Settings(rules="chalk"))),
        Sheet(NAMES, Match.start(Settings(forfeits=Forfeits.each(1, 2)))),
    ):
        assert write_sheet(new).startswith("Format: 2\n")
        assert read_sheet(write_sheet(new)) == new


def test_a_finished_sheet_says_who_won():
    match = Match.start(Settings(Race.to(1), breaker=1)).shoot((3, 9, 9))
    assert write_sheet(Sheet(NAMES, match)).endswith("\n# Bartek wins 1–0\n")


def test_a_chalk_match_saved_in_format_2_opens_whole():
    match = load_sheet(FORMAT_2 / "chalk-pending.9ball").match
    assert (match.shot_count, sorted(match.table), match.chalk) == (
        2,
        [1, 2, 4, 5, 6, 7, 8, 9],
        (1, 1),
    )
    assert (match.shooter, match.pending.dice) == (1, (2, 2, 1))


def test_a_forfeit_game_saved_in_format_2_opens_whole():
    sheet = load_sheet(FORMAT_2 / "forfeits.9ball")
    match = sheet.match
    assert match.settings.forfeits == Forfeits.each(["hat", "scarf, red"], 3)
    assert (match.settings.until_out, sheet.passed) == (True, {2})
    assert (match.score, match.ending, match.winner) == ((2, 1), Ending.AGREED, None)


@pytest.mark.parametrize("head", ["", "Format: 1"])
@pytest.mark.parametrize("remark", ["(5>1)", "(3 → 1, 2>0) lucky"])
def test_without_chalk_a_re_roll_is_the_remark_that_it_was_in_format_1(head, remark):
    notes = []
    sheet = read_sheet(f"{head}\n256\n138 {remark}; 144", notes.append)
    assert sheet.match == read_sheet("256; 138; 144").match
    assert list(map(str, notes)) == [
        f"Line 3: Took “{remark}” as a remark. "
        "If it is a re-roll, add “Rules: chalk” above the shots."
    ]
