"""The program's dice, the computer and the coach."""

import pytest

from nineball.dice import CommittedDice, first_false_shot
from nineball.rules import Ending
from nineball.scoresheet import load_sheet

# Whichever of the two the prompt does not want is refused, and the other plays.
SHOOT = ["", "9"]


def test_a_whole_race_to_eleven_follows_its_seed(play, path):
    result = play("--seed", "7", "--save", path, lines=SHOOT * 600)
    match = load_sheet(path).match
    assert (result.exit_code, max(match.score), match.ending) == (0, 11, Ending.RACE)
    assert first_false_shot(match, CommittedDice.seeded("7")) is None


def test_matches_without_a_seed_differ(play, tmp_path):
    for name in "ab":
        play("--save", tmp_path / name, lines=SHOOT * 12)
    first, second = (load_sheet(tmp_path / name).match for name in "ab")
    assert [shot.dice for shot in first.shots] != [shot.dice for shot in second.shots]


def test_lots_are_drawn_for_the_break(play, tmp_path):
    for seed in range(10):
        play("--seed", seed, "--save", tmp_path / str(seed))
    assert {load_sheet(tmp_path / str(seed)).match.breaker for seed in range(10)} == {0, 1}


def test_a_seeded_match_resumes_with_the_same_dice_and_computer_choices(play, tmp_path):
    options = ["--seed", "x", "--computer", "random", "--race", "4", "--save"]
    play(*options, tmp_path / "whole", lines=SHOOT * 200)
    play(*options, tmp_path / "parts", lines=SHOOT * 3)
    assert not load_sheet(tmp_path / "parts").match.over
    play("--resume", tmp_path / "parts", lines=SHOOT * 200)
    whole = load_sheet(tmp_path / "whole")
    assert len({shot.placed for shot in whole.match.shots if shot.shooter == 1}) > 2
    assert load_sheet(tmp_path / "parts") == whole


def test_the_programs_roll_can_be_neither_typed_nor_undone(play, path):
    result = play("--save", path, lines=["399", "", "undo"])
    assert "The program rolls here" in result.stderr
    assert "cannot be undone" in result.stderr
    resumed = play("--resume", path, "--real-dice", lines=["undo"])
    assert resumed.exit_code == 1
    assert "--real-dice would change" in resumed.stderr
    assert load_sheet(path).match.shot_count == 1


def test_the_programs_winning_roll_cannot_be_undone_either(play, path):
    play("--race", "1", "--seed", "1", "--save", path, lines=SHOOT * 100)
    assert "cannot be undone" in play("--resume", path, lines=["undo"]).stderr
    assert load_sheet(path).match.over


def test_a_resignation_can_be_taken_back_but_not_the_roll_before_it(play, path):
    play("--save", path, lines=["", "resign", "undo", "undo"])
    match = load_sheet(path).match
    assert (match.over, match.shot_count) == (False, 1)


@pytest.mark.parametrize(("level", "face"), [("perfect", 9), ("potter", 1)])
def test_with_real_dice_the_computer_places_and_the_person_rolls(referee, level, face):
    result, match = referee("005", "47", options=["--computer", level])
    assert f"Bartek places a {face}." in result.stdout
    assert match.last.dice == (face, 4, 7)


def test_it_is_the_person_who_resigns_on_the_computers_shot(referee):
    _, match = referee("256", "resign", options=["--computer", "perfect"])
    assert match.winner == 1


def test_the_coach_is_silent_unless_asked(referee):
    result, _ = referee("005")
    assert "%" not in result.stdout


def test_the_coach_gives_the_shooters_chances_and_ranks_every_face(referee):
    result, _ = referee("005", options=["--coach", "--party"])
    assert "Ania's chance of the round is 51.6%, and of the match 50.8%." in result.stdout
    assert "Bartek's chance of the round is 51.3%" in result.stdout
    ranks = [line for line in result.stdout.splitlines() if line.startswith("Place")]
    assert [line.split(":")[0] for line in ranks] == ["Place 9", "Place 0 1", "Place 2 3 4 5 6 7 8"]
    assert "51.26%, the best choice" in ranks[0]
    assert all("costs" in line for line in ranks[1:])


def test_the_coach_never_calls_an_open_match_certain(referee):
    result, _ = referee("256", options=["--coach", "--race", "1:40"])
    assert "and of the match 99.9%." in result.stdout
    assert "and of the match 0.1%." in result.stdout


def test_one_hint_can_be_had_without_the_coach_and_an_open_race_counts_rounds(referee):
    result, _ = referee("hint", "005", "podpowiedz", options=["--race", "open"])
    assert "nothing to choose" in result.stdout
    assert "costs" in result.stdout
    assert "in the match" not in result.stdout
