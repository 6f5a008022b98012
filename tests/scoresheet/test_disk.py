import os
from pathlib import Path

import pytest

from nineball.rules import BreakOrder, Ending, Forfeits, Giver, Race, Rules, Settings
from nineball.scoresheet import DiceKind, Proof, load_sheet, read_sheet, save_sheet

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
OLD, NEW = read_sheet("Łucja: 256"), read_sheet("Łucja: 256\nBartek: 138")


@pytest.fixture
def saved(tmp_path):
    save_sheet(OLD, tmp_path / "match.9ball")
    return tmp_path / "match.9ball"


def test_a_save_replaces_the_file_and_leaves_nothing_beside_it(saved):
    save_sheet(NEW, saved)
    assert load_sheet(saved) == NEW
    assert list(saved.parent.iterdir()) == [saved]


def test_a_save_that_fails_keeps_the_old_match(saved, monkeypatch):
    def full_disk(handle):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_sheet(NEW, saved)
    assert load_sheet(saved) == OLD
    assert list(saved.parent.iterdir()) == [saved]


def test_a_save_waits_for_a_program_that_holds_the_file(saved, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def busy(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", busy)
    save_sheet(NEW, saved)
    assert (load_sheet(saved), refusals) == (NEW, [])


@pytest.mark.skipif(os.name != "posix", reason="links and modes as POSIX has them")
def test_a_save_goes_through_a_link_and_keeps_the_files_mode(saved):
    link = saved.with_name("link.9ball")
    link.symlink_to(saved)
    saved.chmod(0o600)
    save_sheet(NEW, link)
    assert (load_sheet(saved), saved.stat().st_mode & 0o777) == (NEW, 0o600)


# Players keep files like these. Never change the fixtures: change the reader.


def test_a_web_match_saved_in_format_1_opens_whole():
    notes = []
    sheet = load_sheet(FORMAT_1 / "web-match.9ball", notes.append)
    match = sheet.match
    assert (sheet.title, sheet.players) == ("Finał #1", ('Łucja "Ace", Jr.', "Round 1"))
    assert (sheet.dice, sheet.computers, notes) == (DiceKind.VIRTUAL, (None, "perfect"), [])
    assert match.settings == Settings(
        Race.to(5, 3),
        Rules.parse("scratch, three-fouls"),
        1,
        BreakOrder.LOSER,
        Forfeits.named(["hat", "socks, both", "szalik"], Giver.WINNER),
    )
    assert sheet.proof == Proof(
        "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
        ('żółw #1\n"x"', "0086"),
        bytes(range(32)),
    )
    assert (match.shot_count, match.score, sorted(match.table)) == (
        40,
        (3, 2),
        [1, 2, 4, 5, 6, 7, 8, 9],
    )
    assert (match.ending, match.winner) == (Ending.RESIGNED, 1)


def test_a_terminal_match_saved_in_format_1_opens_whole():
    sheet = load_sheet(FORMAT_1 / "terminal-match.9ball")
    assert (sheet.players, sheet.seed, sheet.proof) == (("O'Brien", "Anna-Maria"), "7", None)
    assert sheet.match.settings == Settings(Race(None), forfeits=Forfeits(5))
    assert (sheet.match.shot_count, sheet.match.ending) == (25, Ending.AGREED)


def test_a_draft_that_a_killed_save_left_behind_is_cleared(tmp_path):
    old, fresh = (tmp_path / f".nineball-{digit * 12}.tmp" for digit in "ab")
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    save_sheet(load_sheet(FORMAT_1 / "web-match.9ball"), tmp_path / "match.9ball")
    assert (old.exists(), fresh.exists()) == (False, True)
