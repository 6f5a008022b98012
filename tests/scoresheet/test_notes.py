"""What the reader says when a sheet means one thing to its writer and another to the rules."""

import pytest

from nineball.scoresheet import SheetError, read_sheet


def notes_on(text):
    heard = []
    read_sheet(text, heard.append)
    return list(map(str, heard))


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("Tom vs Sarah, race to 2\nTom: 256", "Race: 2"),
        ("Ania i Bartek, do 2\nAnia: 256", "Race: 2"),
        ("The final, best of 5\nPlayers: Tom, Sarah\n256", "Race: best of 5"),
        ("Pub night\nTom vs Sarah\n256", "Players: Tom, Sarah"),
    ],
)
def test_terms_that_stand_only_in_a_title_are_pointed_out(text, header):
    assert notes_on(text)[-1].endswith(f"add the line “{header}”.")
    assert not any(
        "add the line" in note for note in notes_on(text.replace("\n", f"\n{header}\n", 1))
    )


@pytest.mark.parametrize("line", ["Best of 3", "best of: 3", "Race: best of 3"])
def test_best_of_three_is_a_race_to_two(line):
    assert read_sheet(f"Players: Tom, Sarah\n{line}\n256").match.settings.race.targets == (2, 2)


def test_best_of_an_even_number_is_no_race():
    with pytest.raises(SheetError, match=r"Line 2: .*best of 4"):
        read_sheet("Players: Tom, Sarah\nBest of 4\n256")


@pytest.mark.parametrize(
    ("shot", "ruling"),
    [("133 foul", "a pocketed ball"), ("256 - wbija 2", "a miss"), ("005 (miss)", "a foul")],
)
def test_a_written_ruling_that_the_dice_contradict_is_noted(shot, ruling):
    (note,) = notes_on(shot)
    assert f"but these dice are {ruling}." in note


@pytest.mark.parametrize(
    "shot", ["133 pots the 3", "256 pudło", "005 - foul", "133 - Missy cheers"]
)
def test_a_right_ruling_or_another_remark_needs_no_note(shot):
    assert notes_on(shot) == []


def test_a_shot_told_in_words_is_blamed_and_not_the_name():
    with pytest.raises(SheetError, match=r"Line 3: .*\[9\] 4 9"):
        read_sheet("Players: Tom, Sarah\nSarah: 005\nTom - placed 9, rolled 3 9")
