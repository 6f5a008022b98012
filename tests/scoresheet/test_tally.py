"""Scores and winners that people note between rounds are checked where they stand."""

import pytest

from nineball.rules import Ending
from nineball.scoresheet import SheetError, read_sheet

HEAD = "Gracze: Ania, Bartek\nDo: 2\n"


@pytest.mark.parametrize(
    "form",
    [
        *("Wynik: {a}:{b}", "Score {a}-{b}", "Wynik: {a}:{b} dla Ani", "Final score: {b}–{a}"),
        *("{a}:{b}", "- {a} - {b}", "({a}-{b})", "Stan: {a}:{b}", "Wynik końcowy: {a}:{b}"),
        *("Wynik po {round}. rundzie: {a}:{b}", "Score so far: {a}-{b}"),
        *("Ania {a}:{b} Bartek", "Ania {a}, Bartek {b}", "{a}-{b} to {name}"),
        *("{name} wins {a}-{b}!", "{name} wygrywa rundę {round}", "Winner: {name}"),
    ],
)
def test_a_line_after_each_round_may_give_the_score(form):
    rounds = [("Ania", 1, 0), ("Bartek", 1, 1), ("Ania", 2, 1)]
    text = HEAD + "".join(
        f"Runda {a + b}\n{name}: 399\n{form.format(name=name, a=a, b=b, round=a + b)}\n"
        for name, a, b in rounds
    )
    notes = []
    match = read_sheet(text, notes.append).match
    assert (match.score, match.ending, match.shot_count, notes) == ((2, 1), Ending.RACE, 3, [])


@pytest.mark.parametrize("said", ["Ania wins", "Wygrała Ania", "Ania wins the round."])
def test_the_winner_of_a_round_may_be_named_between_shots(said):
    assert read_sheet(f"{HEAD}399\n{said}\n256").match.shot_count == 2


def test_running_scores_stand_beside_a_result():
    match = read_sheet(f"{HEAD}399\nWynik: 1:0\nWynik: Ania poddaje mecz\n1:0").match
    assert (match.ending, match.winner) == (Ending.RESIGNED, 1)
    above = read_sheet(f"{HEAD}Wynik: 1:1\n399\nWynik: 1:0\n399\nWynik: 1:1")
    assert above.match.score == (1, 1)


def test_a_winner_does_not_hide_who_broke():
    assert read_sheet(f"{HEAD}399\nBartek wins\nAnia: 256").match.score == (0, 1)


@pytest.mark.parametrize(
    ("play", "line", "words"),
    [
        ("399\nWynik: 1:1\n399\nWynik: 1:1", 4, "which give 1–0"),
        ("399\n2:0", 4, "which give 1–0"),
        ("399\nBartek wins\n256", 4, "“Bartek wins”"),
        ("256\nWynik: 1:0\n399", 4, "round 1 is not over"),
        ("256\n0-0\n138", 4, "mistyped"),
        ("399\n256\nAnia wins\n138", 5, "round 2 is not over"),
    ],
)
def test_a_score_that_the_shots_do_not_give_is_refused_at_its_line(play, line, words):
    with pytest.raises(SheetError) as caught:
        read_sheet(HEAD + play)
    assert (caught.value.line, caught.value.code) == (line, "wrong-result")
    assert words in str(caught.value)


@pytest.mark.parametrize("shot", ["1-00", "1 - 0 - 5", "Bartek 1-05"])
def test_a_shot_is_never_taken_for_a_score(shot):
    assert read_sheet(f"{HEAD}399\n{shot}").match.shot_count == 2


@pytest.mark.parametrize("said", ["Wynik: 1:0, Bartek się poddał", "1-0 resigned"])
def test_an_ending_beside_a_score_is_never_dropped(said):
    with pytest.raises(SheetError):
        read_sheet(f"{HEAD}399\n{said}")
