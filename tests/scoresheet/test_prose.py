"""Games told in sentences, in English and Polish."""

import pytest

from nineball.scoresheet import SheetError, read_sheet

MATCH = read_sheet("133; 144; 225; [0]34; 469; 399").match
BOTH = ("Breaking Bad", "Broke Student")
HEAD = "Players: Ola, Paweł\nRace: 1\n"

TELLINGS = [
    """Example 3:
    Breaking Player 1: 1, 3, 3 – ball "3" falls; 1, 4, 4 – "4" falls; 2, 2, 5 – foul (no "1", "3"
    Player 2: after the foul sets one die to "0" and rolls the other two: 3, 4 – “1” falls; 4, 6, 9
    Player 1: 3, 9, 9 – ‘9’ falls and Player 1 wins the round.
    Player 2 breaks next.""",
    """Przykład 3:
    Rozbicie Gracz 1: wypada 1, 3, 3 – wpada „3”; wypada 1, 4, 4; 2, 2, 5 – faul
    Gracz 2: ustawia kość na „0”, na pozostałych wypada 3 i 4. Wpada «1»; 4, 6, 9. Pudło.
    Na stole zostają bile 2, 5, 6, 7, 8, 9.
    Gracz 1: 3, 9, 9 – koniec rundy.
    Wygrywa Gracz 1.
    Rozbija teraz Gracz 2.""",
    """Example 1: Break Ola: 1, 3, 3. The 3 drops; Now 1, 2, 4 are lowest; 1, 4, 4; 2, 2, 5 (oops
    Tom: "0", 3, 4 – the 1; Note: 0 counts as a hit; then rolls 4, 6, 9
    If Tom had rolled 4, 9, 9 he would have won.
    Balls left: 7, 8, 9
    Ola: 3, 9, 9!
    Dice are fickle.""",
    """Ola breaks with 1, 3, 3 and pockets the 3. She rolls 1, 4, 4. Then Ola throws 2, 2 and 5.
    Tom places a 0 and rolls 3 and 4, which sinks the 1. Tom rolls 4, 6, 9 but nothing drops.
    Ola needs a pair of 9s.
    Finally Ola gets 3, 9, 9 and wins.""",
    """Rozbija Ola: 1 3 3; 1 4 4; Zostały 7, 8, 9; potem 2 2 5.
    Paweł ustawia 0 i rzuca 3, 4; 4, 6, 9.
    7, 8 i 9 wciąż na stole.
    Ola wyrzuca 3, 9, 9 i wygrywa.""",
    """Ola breaks: 133; 144; (two down, seven to go) 2, 2, 5 – foul
    Tom: sets ''0'' (to hit the "1") and gets 0, 3, 4; Only one hit is needed now. 4, 6, 9 – miss
    Ola: 399""",
    """Rozbicie: Ola: 133; 144; 225
    Piątek, 12 marca 2026
    Tom: wybiera 0, rzuca 3, 4; teraz trudny moment: 4, 6, 9 – pudło
    Ola: trafia 3, 9, 9""",
    """Ola: 1, 3, 3: the 3 drops; 1, 4, 4 "4" too; 2, 2, 5, no hit at all
    Round 1 is wide open.
    Bad luck
    Tom: sets one die to "0". Rolls 3, 4 - a hit; 469
    Ola: 399""",
    """Referee: Kim
    Date: 12.03.26
    1. [x] Ola: 133; 144; 225
    ☐ Tom: [0] 3 4
    -Tom: 469
    * [X] Ola: 399""",
]


@pytest.mark.parametrize("told", TELLINGS, ids=lambda told: told[:14])
def test_a_game_told_in_sentences_gives_its_shots_and_its_players(told):
    sheet = read_sheet(told)
    assert sheet.match == MATCH
    assert sheet.players[0] in ("Ola", "Player 1", "Gracz 1")
    assert sheet.players[1] in ("Tom", "Paweł", "Player 2", "Gracz 2")


@pytest.mark.parametrize("gap", ["\n", " "])
@pytest.mark.parametrize(
    ("label", "shot", "name"),
    [
        ("Example 2:", "Breaking Player 2: 3, 9, 9 – golden break. Player 1 loses", "Player 2"),
        ("Przykład 2:", "Rozbicie Gracz 2: wypada 3, 9, 9; Gracz 1 przegrywa.", "Gracz 2"),
        ("Example 2:", "3, 9, 9", "A"),
    ],
)
def test_a_label_is_the_title_and_no_player(label, gap, shot, name):
    sheet = read_sheet(label + gap + shot)
    assert (sheet.title, sheet.players[0], sheet.match.score) == (label, name, (1, 0))


def test_a_declared_name_keeps_a_word_for_the_break():
    assert read_sheet("Players: Ola, Break Dancer\nBreak Dancer: 256").match.settings.breaker == 1


def test_what_was_skipped_is_noted_with_its_line():
    notes = []
    read_sheet("256\nWhat a poor start.\nOnly 7, 8, 9 would do.\n138", notes.append)
    assert list(map(str, notes)) == [
        "Line 2: Skipped “What a poor start.”, which is neither a header nor a shot.",
        "Line 3: Took “Only 7, 8, 9 would do.” as commentary: its numbers are not dice.",
    ]


@pytest.mark.parametrize(
    "told",
    [
        "Paweł: places a die and rolls 3, 4",
        'Paweł: places "0" or "9" and rolls 3, 4',
        "Paweł: places a nine and rolls a three and a four",
        "Paweł places a 9 and rolls 3",
        "Paweł rolls 3, 4.",
        "Pawle: 9, 3 - and the third fell off the table",
        "nine, three, four",
    ],
)
def test_a_shot_that_cannot_be_made_out_is_refused_and_never_skipped(told):
    with pytest.raises(SheetError) as caught:
        read_sheet(f"{HEAD}Ola: 005\n{told}\n138")
    assert caught.value.line == 4


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Rcae: 2", "Race"), ("Plyers: A, B", "Players"), ("Zasdy: scratch", "Zasady")],
)
def test_a_misspelt_header_names_the_one_that_was_meant(typed, meant):
    for line, above in (1, ""), (2, "Dice: real\n"):
        with pytest.raises(SheetError, match=f"Line {line}: .* Did you mean “{meant}”"):
            read_sheet(f"{above}{typed}\n256")


@pytest.mark.parametrize(
    "form",
    [
        *("Result: {w} 1-0 {l}", "Result: {l} 0:1 {w}", "Result: {w} 1, {l} 0", "{w} 1-0 {l}"),
        *("Wynik: 1:0 dla {ws}", "1:0 dla {ws}", "Wynik: {w} - {l} 1:0", "Wynik: wygrana {ws}"),
        *("Wynik: zwycięstwo {ws}, 1:0", "Result: {w} beat {l} 1-0", "Result: {w}", "{w} wins!"),
        *("Result: 1-0 to {w}", "Wynik: {l} przegrywa 0:1", "Mecz wygrywa {w}.", "Winner: {w}"),
        *("{w} won easily in the end.", "Tym samym {w} wygrywa cały mecz."),
    ],
)
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("Ania", "Ani"), ("Bartek", "Bartka")),
        (("Paweł", "Pawła"), ("Maja", "Mai")),
        (("Ola Lis", "Oli"), ("Jerzy", "Jerzego")),
        (("Gracz 1", "Gracza 1"), ("Gracz 2", "Gracza 2")),
    ],
)
def test_a_result_must_name_the_winner(form, first, second):
    sheet = f"Players: {first[0]}, {second[0]}\nRace: 1\n399\n"
    assert read_sheet(sheet + form.format(w=first[0], ws=first[1], l=second[0])).match.winner == 0
    with pytest.raises(SheetError) as caught:
        read_sheet(sheet + form.format(w=second[0], ws=second[1], l=first[0]))
    assert (caught.value.line, caught.value.code) == (4, "wrong-result")


@pytest.mark.parametrize(
    "told",
    [
        "Ola breaks: 133 >3, 144 >4, 225 foul. Tom: [0]34 >1, 469 miss. Ola: 399 >9 and wins.",
        "Ola: 1, 3, 3. Then she rolls 1, 4, 4. Then 2, 2, 5, a foul.\nTom: [0]34; 469\nOla: 399",
        "Ola: 1, 3, 3, then 1, 4, 4, a potem 2, 2, 5\nTom: [0] 3 4 and then 4 6 9\nOla: 399",
        "Ola: 1, 3, 3. 1, 4, 4. 2, 2, 5.\nTom: places a 0 and rolls 34; 469\nOla: 399",
        "Ola: 133; 144; 225 – a foul. Tom: [0] 3 4; 469 – no. Needed: 4, 9, 9. Ola: 399",
        "Ola: 133; 144; 225\nAfter the foul Tom places a 0 and rolls 3, 4; 469\nOla's turn: 399",
        "[18:00] Ola: 133; 144; 225\nTom (ball in hand): [0]34\nTom: 469\n[18:05] Ola: 399",
        "**Ola:** 133; 144; 225\n3/4/26\n▪️ Tom: [0]34; 469\n[v] Ola: 399",
    ],
)
def test_shots_may_run_on_in_a_paragraph(told):
    sheet = read_sheet(told)
    assert (sheet.players, sheet.match) == (("Ola", "Tom"), MATCH)


@pytest.mark.parametrize("form", ["{}: 256\n{}: 138", "{} 2 5 6\n{} 1, 3, 8", "{}:\n256\n{}:\n138"])
@pytest.mark.parametrize("name", ["I", "Set", "Got", "Then", "Break Dancer", "Jan z Kolna"])
def test_an_undeclared_player_may_be_named_like_prose(form, name):
    for players in (name, "Ola"), ("Ola", name):
        sheet = read_sheet(form.format(*players))
        assert (sheet.players, sheet.match.shot_count) == (players, 2)


@pytest.mark.parametrize(
    ("told", "players", "shots"),
    [
        ("Ola 133\nThen 144", ("Ola", "B"), 2),
        ("Ola: 256\nThen 138", ("Ola", "B"), 2),
        ("Ola rolls 256\nTom rolls 138\nOla rolls 144", ("Ola", "Tom"), 3),
        ("Break Ola: 399\nBreak Tom: 399\nBreak Ola: 399", ("Ola", "Tom"), 3),
        ("Ola: 399\nBreaking Tom: 256", ("Ola", "Tom"), 2),
        ("Ola: 256\nBreaking Bad: 138", ("Ola", "Breaking Bad"), 2),
        ("Ola: 399\nBalls left: 1, 2, 3", ("Ola", "B"), 1),
        ("Ola: 399\nFor example: 9, 9, 1.", ("Ola", "B"), 1),
        ("Ola 399\nIt could have been 9, 9, 1", ("Ola", "B"), 1),
        ("Example 1:\nBreak Ola: 256\nTom: 138", ("Ola", "Tom"), 2),
        ("Ola: 4, 4, 4, bonus die 7; 225", ("Ola", "B"), 2),
        ("256\n138 - Tom: 1 4 4", ("A", "B"), 2),
    ],
)
def test_prose_takes_no_free_seat(told, players, shots):
    sheet = read_sheet(told)
    assert (sheet.players, sheet.match.shot_count) == (players, shots)


@pytest.mark.parametrize("head", ["Players: Ola, Tom\n", ""])
@pytest.mark.parametrize("gap", ["\n", " "])
@pytest.mark.parametrize(
    "told",
    [
        *("In reply Tom rolls 2, 5, 6", "W odpowiedzi Tom rzuca 2, 5, 6 – pudło."),
        *("Tom steps up and rolls a 2, a 5 and a 6.", "Tom answers with 2, 5, 6."),
        *("Over to Tom, who rolls 2-5-6.", "Tom rolls the dice: 2, 5, 6."),
    ],
)
def test_any_words_may_lead_up_to_a_players_roll(head, gap, told):
    sheet = read_sheet(f"{head}Ola rolls 1, 3, 8.{gap}{told}\nOla rolls 1, 4, 4.")
    assert (sheet.players, sheet.match) == (("Ola", "Tom"), read_sheet("138; 256; 144").match)


def test_a_pronoun_stands_for_whoever_is_to_shoot():
    told = "Ola rolls 1, 3, 8. He answers with 1, 2, 5. She follows with 1, 4, 4."
    assert read_sheet(told).match == read_sheet("138; 125; 144").match


def test_a_sentence_taken_as_a_shot_is_noted_and_may_inflect_the_name():
    notes = []
    assert read_sheet(f"{HEAD}138\nKolej na Pawła: 256", notes.append).match.shot_count == 2
    assert list(map(str, notes)) == ["Line 4: Took “Kolej na Pawła: 256” as a shot."]


@pytest.mark.parametrize(
    "aside",
    [
        *("Paweł would win with 1, 9, 9.", "Last week Paweł rolled 1, 9, 9."),
        *("Gdyby Paweł wyrzucił 1, 9, 9, wygrałby.", "Paweł dreams of rolling 1, 9, 9."),
        "In her dreams Ola rolls 1, 9, 9.",  # out of turn
        "In his dreams Paweł rolls 1, 9, 9.",  # no shot could follow it
    ],
)
def test_a_roll_that_is_only_talked_about_is_no_shot(aside):
    assert read_sheet(f"{HEAD}Ola: 138\n{aside}\nPaweł: 256").match.shot_count == 2


@pytest.mark.parametrize(
    ("sheet", "players"),
    [
        ("Breaking Bad: 256\nBroke Student: 138\nBreaking Bad: 257", BOTH),
        ("Ola (guest): 2, 5, 6.\nOla: 1, 3, 8.", ("Ola (guest)", "Ola")),
        ("Only Me: 3, 1, 8\nMum and Dad: 2, 1, 6.", ("Only Me", "Mum and Dad")),
        ("Jan z Kolna - 256", ("Jan z Kolna", "B")),
        ("Friday 2-5-6\nMay 1-3-8", ("Friday", "May")),
        ("Breaking Bad: 256\nOla: 138", ("Bad", "Ola")),
    ],
)
def test_a_name_that_may_be_prose_is_noted(sheet, players):
    notes = []
    assert read_sheet(sheet, notes.append).players == players
    assert str(notes[0]) == f"Line 1: Took “{players[0]}” as a player's name."


@pytest.mark.parametrize("head", ["Players: Ola, Tom\n", ""])
@pytest.mark.parametrize("title", ["Plays: Friday, Sunday", "Trace: 1", "Gra: 1", "Wyniki: 2026"])
def test_a_title_may_resemble_a_header(head, title):
    assert read_sheet(f"{title}\n{head}Ola: 256\nTom: 138").title == title


def test_a_sentence_above_the_headers_is_no_shot():
    title = "The night Ola won with 1, 9, 9"
    assert read_sheet(f"{title}\n{HEAD}Ola: 256").title == title


@pytest.mark.parametrize("date", ["March 2026", "12 III 2026", "czw. 12.03"])
def test_a_date_is_no_shot(date):
    assert read_sheet(f"{HEAD}{date}\n256").match.shot_count == 1


@pytest.mark.parametrize(
    "title", ["Race to 2: final", "Ola vs Tom: race to two", "Gramy do dwóch wygranych"]
)
def test_a_race_may_be_told_in_words(title):
    assert str(read_sheet(f"{title}\n399").match.settings.race) == "2"
