"""Nothing that was played is lost, and nothing is overwritten."""

import errno
import os

import pytest

from nineball.scoresheet import load_sheet, read_sheet, write_sheet


def test_the_end_of_input_says_how_to_resume(referee, path):
    result, _ = referee("256")
    assert "nineball play --resume" in result.stdout
    assert str(path) in result.stdout


def test_resume_alone_finds_the_latest_unfinished_match_wherever_it_is(play, path):
    play("Old", "Older", "--real-dice", lines=["256"])
    play("Ania", "Bartek", "--real-dice", "--save", path, lines=["256"])
    play("Done", "Over", "--real-dice", "--race", "1", lines=["399"])
    os.utime(path, (4e9, 4e9))
    assert "Ania v Bartek" in play("--resume", lines=["138", "resign"]).stdout
    assert load_sheet(path).match.shot_count == 2
    assert "Old v Older" in play("--resume", lines=["stop"]).stdout
    nothing = play("--resume")
    assert nothing.exit_code == 1
    assert "no unfinished match" in nothing.stderr


def test_save_does_not_overwrite_another_match(play, referee, path):
    referee("256")
    before = path.read_bytes()
    result = play("--save", path, lines=[""])
    assert (result.exit_code, path.read_bytes()) == (1, before)
    assert "--resume" in result.stderr


def test_save_takes_an_empty_file(referee, path):
    path.touch()
    assert referee("256")[1].shot_count == 1


@pytest.mark.parametrize("place", ["missing/match.9ball", ".", "x" * 300])
def test_a_place_that_cannot_be_written_is_one_line_before_play(play, tmp_path, place):
    result = play("--save", tmp_path / place, lines=[""])
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)


def test_a_data_folder_that_cannot_be_made_is_one_line_before_play(play, tmp_path):
    (tmp_path / "home").write_text("in the way")
    result = play(lines=[""])
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Cannot save to")


def test_a_roll_that_cannot_be_saved_is_not_shown(play, path, monkeypatch):
    writes = iter([os.fsync, os.fsync])

    def filling_up(handle):
        if next(writes, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", filling_up)
    result = play("Ania", "Bartek", "--save", path, lines=["", "9"] * 3)
    shown = [line for line in result.stdout.splitlines() if line[:1].isdigit() or line[:1] == "["]
    assert result.exit_code == 1
    assert "No space left" in result.stderr
    assert len(shown) == load_sheet(path).match.shot_count


def test_a_rematch_has_its_own_file_and_the_other_breaker(referee, path):
    taken = path.with_stem("match-2")
    taken.write_text("someone else's")
    _, first = referee("399", "y", "256", options=["--race", "1"])
    second = load_sheet(path.with_stem("match-3")).match
    assert (first.winner, taken.read_text()) == (0, "someone else's")
    assert (second.settings.breaker, second.shot_count) == (1, 1)


def test_a_seeded_rematch_has_new_dice(play, path):
    play("--seed", "7", "--save", path, lines=["", "stop", "rematch", ""])
    first, second = (load_sheet(file).match.last for file in (path, path.with_stem("match-2")))
    assert first.dice != second.dice


def test_a_rematch_waits_for_the_end(referee):
    result, _ = referee("rewanż")
    assert "still on" in result.stderr


def test_a_sheet_typed_by_hand_goes_on_and_its_remarks_are_kept(play, path):
    typed = "Ania: 256 # what a break\nBartek: 138\n"
    path.write_text(typed)
    result = play("--resume", path, lines=["144"])
    assert load_sheet(path).match.shot_count == 3
    assert path.with_name("match.9ball.bak").read_text() == typed
    assert "match.9ball.bak" in result.stdout


def test_a_resume_may_repeat_the_terms_but_not_change_them(play, referee, path):
    referee("256", options=["--party"])
    same = play("Ania", "Bartek", "--real-dice", "--party", "--resume", path, "--save", path)
    assert same.exit_code == 0
    assert list(path.parent.glob("*.bak")) == []
    for change in ("--race 3", "--rule scratch", "--seed 1", "--computer potter", "Celina"):
        assert "keeps its terms" in play(*change.split(), "--resume", path).stderr


def test_a_resume_into_another_file_leaves_the_first_alone(play, referee, path):
    referee("256")
    play("--resume", path, "--save", other := path.with_stem("other"), lines=["138"])
    assert [load_sheet(file).match.shot_count for file in (path, other)] == [1, 2]


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("Computer: B, genius", "no computer level"),
        ("Computer: A, potter; B, potter", "Both players are computers"),
        (f"Commitment: {'0' * 64}", "server's dice"),
    ],
)
def test_a_sheet_that_cannot_go_on_here_is_refused_untouched(play, path, header, cause):
    path.write_text(text := f"Players: A, B\n{header}\n")
    result = play("--resume", path)
    assert (result.exit_code, path.read_text()) == (1, text)
    assert cause in result.stderr


def test_saving_to_a_dash_prints_the_sheet_alone(play):
    result = play("--real-dice", "--save", "-", lines=["256"])
    assert read_sheet(result.stdout).match.shot_count == 1
    assert "misses" in result.stderr


def test_the_null_device_keeps_nothing_and_claims_nothing(play):
    result = play("--real-dice", "--race", "1", "--save", os.devnull, lines=["399", "y", "256"])
    assert result.exit_code == 0
    assert "Player 2 misses." in result.stdout
    assert "saved" not in result.stdout


def test_a_file_that_grew_shot_by_shot_is_the_sheet_written_whole(play, path):
    lines = ["444", "7", "225", "9", "49", "399", "undo", "133", "resign", "undo", "144", "258"]
    play("Łucja", "Smith, J.", "--real-dice", "--save", path, lines=lines)
    sheet = load_sheet(path)
    assert sheet.match.shot_count == 6
    assert path.read_bytes() == write_sheet(sheet).encode()


def test_the_way_to_resume_keeps_the_coach(referee):
    result, _ = referee("coach")
    assert result.stdout.endswith(" --coach\n")
