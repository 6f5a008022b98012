"""What the reader says when a sheet means one thing to its writer and another to the rules."""

import pytest

from nineball.language import Language
from nineball.scoresheet import SheetError, read_sheet


def notes_on(text):
    heard = []
    read_sheet(text, heard.append)
    return list(map(str, heard))


@pytest.mark.parametrize(
    ("text", "players", "race"),
    [
        ("Tom vs Sarah, race to 2\nSarah: 256", ("Sarah", "Tom"), "2"),
        ("Ania i Bartek, do 2\nAnia: 256", ("Ania", "B"), "2"),
        ("The final, best of 5\nPlayers: Tom, Sarah\n256", ("Tom", "Sarah"), "3"),
        ("Pub night\nFinal: Tom Reed vs. Ola Lis (first to 3)\n256", ("Tom Reed", "Ola Lis"), "3"),
        ("Title: Tom v Sarah - race to 5:3\n256", ("Tom", "Sarah"), "5:3"),
        ("Cats vs Dogs, race to 2\nRace: 4\nTom: 256", ("Tom", "B"), "4"),
        ("Gramy od 18 do 22\n256", ("A", "B"), "11"),
        ("Quick race to 1\n399; 399", ("A", "B"), "11"),
    ],
)
def test_a_title_sets_the_terms_where_no_header_does_and_the_shots_agree(text, players, race):
    sheet = read_sheet(text)
    assert (sheet.players, str(sheet.match.settings.race)) == (players, race)


def test_terms_from_a_title_are_noted_in_the_readers_language():
    heard = []
    read_sheet("Finał, do 2\n256", heard.append)
    assert heard[-1].say(Language("pl")) == "Wiersz 1: Zgodnie z tytułem mecz toczy się do 2."
    assert notes_on("Quick race to 1\n399; 399") == [
        "Line 1: The title says “race to 1”, but the shots go on."
    ]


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
        read_sheet("Players: Tom, Sarah\nSarah: 005\nTom - placed 9, rolled 3")
