"""`play --real-dice` as a script drives it."""

import pytest

from nineball.rules import Ending
from nineball.scoresheet import load_sheet, write_shot

GOLDEN = "399"


def shots(match):
    return [write_shot(shot) for shot in match.shots]


def test_a_bonus_die_and_a_placed_face_come_on_their_own_lines(referee):
    result, match = referee("444", "7", "2 2 5", "9", "4,9")
    assert shots(match) == ["4 4 4 +7", "2 2 5", "[9] 4 9"]
    assert "Bartek wins round 1." in result.stdout
    assert result.stderr == ""


def test_a_shot_may_also_be_spelt_as_on_a_scoresheet(referee):
    _, match = referee("4 4 4 +7", "225", "[9] 4 9")
    assert shots(match) == ["4 4 4 +7", "2 2 5", "[9] 4 9"]


def test_ten_reads_as_zero_and_blank_lines_are_passed_over(referee):
    _, match = referee("\ufeff10 10 5\r", "", "10", "", "10 3")
    assert shots(match) == ["0 0 5", "[0] 0 3"]


def test_every_shot_is_explained_with_the_table_and_the_hits(referee):
    result, _ = referee("133")
    assert "A pair on the break pockets its ball, the 3." in result.stdout
    assert "Table: 1 2 4 5 6 7 8 9   Hits: 0 1 3" in result.stdout
    assert "\x1b" not in result.stdout


def test_without_names_or_a_breaker_no_line_is_taken_for_a_question(play, path):
    for seed in range(8):
        play("--real-dice", "--seed", seed, "--save", path, lines=["256", "138"])
        sheet = load_sheet(path)
        assert sheet.players == ("Player 1", "Player 2")
        assert [shot.shooter for shot in sheet.match.shots] == [0, 1]
        path.unlink()


@pytest.mark.parametrize(
    ("before", "bad", "after", "cause"),
    [
        ([], "25", ["256"], "three dice, not 2"),
        ([], "2567", ["256"], "three dice, not 4"),
        ([], "\x1b[31m", ["256"], r"“\x1b[31m” is not dice"),
        ([], "256" + " " * 9000 + "138", ["256"], "is not dice"),
        (["444"], "12", ["7"], "bonus die"),
        (["005"], "949", ["9", "49"], "one face to place"),
        (["005", "9"], "949", ["49"], "Two dice"),
    ],
    ids=["two", "four", "escape", "endless", "bonus", "place", "beside"],
)
def test_a_bad_line_is_explained_and_asked_again(referee, before, bad, after, cause):
    result, match = referee(*before, bad, *after)
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert match.shot_count == 1 + ("005" in before)


def test_undo_goes_back_across_the_end_of_the_match_and_of_a_round(referee):
    result, match = referee("256", "199", GOLDEN, "undo", "cofnij", options=["--party"])
    assert "Bartek wins the match 2–0." in result.stdout
    assert (shots(match), match.score, match.over) == (["2 5 6"], (0, 0), False)


@pytest.mark.parametrize("begun", [["005", "9"], [GOLDEN, "444"]])
def test_undo_in_the_middle_of_a_shot_takes_back_only_that_shot(referee, begun):
    result, match = referee(*begun, "undo")
    assert "That shot starts again." in result.stdout
    assert match.shot_count == 1


def test_there_is_nothing_to_undo_before_the_break(referee):
    result, _ = referee("undo")
    assert "nothing to undo" in result.stderr


def test_dice_after_the_end_are_refused_not_played(referee):
    result, match = referee(GOLDEN, "256", options=["--race", "1"])
    assert "The match is over." in result.stderr
    assert match.shot_count == 1


@pytest.mark.parametrize(
    ("line", "ending", "winner"),
    [
        ("resign", Ending.RESIGNED, 0),
        ("PODDAJ ania", Ending.RESIGNED, 1),
        ("stop", Ending.AGREED, 0),
        ("zakoncz", Ending.AGREED, 0),
        ("wyjdź", None, None),
        ("resign Celina", None, None),
    ],
)
def test_resigning_stopping_and_leaving_are_distinct(referee, line, ending, winner):
    _, match = referee(GOLDEN, line)
    assert (match.ending, match.winner) == (ending, winner)


def test_the_options_become_the_terms_of_the_match(referee):
    options = "--race 5:3 --breaker bartek --breaks winner --rule scratch --rule two-nines"
    _, match = referee(GOLDEN, options=options.split())
    assert str(match.settings.race) == "5:3"
    assert match.settings.rules.names == ("scratch", "two-nines")
    assert (match.score, match.shooter) == ((0, 1), 1)


def test_a_player_on_two_fouls_is_warned(referee):
    result, _ = referee("005", "1", "23", "456", options=["--rule", "three-fouls"])
    assert "Ania is on two fouls in a row" in result.stdout


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--forfeits", "3"], "Bartek gives up a forfeit (2 left)."),
        (["--forfeits", "hat, scarf", "--forfeit-giver", "winner"], "Ania gives up a forfeit: hat"),
        (["--forfeits", "ubrania", "--lang", "pl"], "Bartek oddaje fant: buty"),
    ],
)
def test_forfeits_are_called_when_asked_for(referee, options, said):
    result, _ = referee(GOLDEN, options=options)
    assert said in result.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("A B C", "two players"),
        ("Ania ANIA", "different names"),
        ("A B --breaker C", "Nobody here is called “C”"),
        ("--party --race 3", "not both"),
        ("--race 0", "A race is"),
        ("--rule jump", "no house rule"),
        ("--computer hard", "no computer level"),
        ("--forfeits 0", "Forfeits need"),
        ("--forfeits ,", "Forfeits need"),
        ("--forfeit-giver winner", "needs --forfeits"),
    ],
)
def test_bad_options_are_refused_before_anything_is_saved(play, path, options, cause):
    result = play(*options.split(), "--save", path)
    assert (result.exit_code, result.stdout, path.exists()) == (1, "", False)
    assert cause in result.stderr


def test_a_name_is_never_taken_for_markup(play):
    result = play("[/x]", ":smile: {0}", "--real-dice", lines=["256"])
    assert "[/x] misses." in result.stdout
    assert ":smile: {0} shoots." in result.stdout


@pytest.mark.parametrize("charset", ["ascii", "cp1252"])
def test_letters_that_a_stream_lacks_are_respelt(play, charset):
    result = play("--real-dice", "--lang", "pl", lines=["256", "foo"], charset=charset)
    assert "Gracz 1 pudluje." in result.stdout
    assert "?" not in result.output


def test_the_score_does_not_run_into_a_name_that_ends_in_a_digit(play):
    assert "Round 2. Player 1: 1, Player 2: 0" in play("--real-dice", lines=[GOLDEN]).stdout
