"""A sheet reads the same however a person typed it, and every guess is owned up to."""

import pytest

from nineball.rules import BreakOrder, Ending, Forfeits, Giver, Match, Race, Rules, Settings
from nineball.scoresheet import DiceKind, read_sheet

HEAD = "Players: Ania, Bartek\n"
PLAY = "Ania: 4 4 4 +7; 2 2 5\nBartek: [9] 4 9\nBartek: 0 4 7\n"
MATCH = (
    Match.start().shoot((4, 4, 4), bonus=7).shoot((2, 2, 5)).shoot((4, 9), place=9).shoot((0, 4, 7))
)


def read(text):
    notes = []
    return read_sheet(text, notes.append), [str(note) for note in notes]


@pytest.mark.parametrize(
    "play",
    [
        PLAY,
        "444+7;225;[9]49;047",
        "444+7\n225\n[9]49\n10 4 7",
        "ANIA: 4,4,4,+7; 2, 2, 5\nbartek : [9], 4, 9; 10,4,7",
        "4-4-4+7; 2 - 2 - 5; [9]-4-9; 10-4-7",
        "4–4–4 + 7; 2—2—5; [ 9 ] 4 9; 0−4−7",
        "\n\n\tAnia:\t4\xa04\xa04\xa0+7 ;; 2\u202f2\u200b5;\n \nBartek:(9)49;047.",
        "Ania：４４４＋７；２２５\nBartek：［９］４９；１０ ４ ７",
        "Ania: 444 +7 # the 4 and the 7; 138\n225 #foul\n[9] 4 9 # 1:0\n047",
        "Ania: 444 +7 - the 4 and the 7; 225 – foul: no 1\nBartek: [9]49 — 1:0; 047 (just missed)",
        "1. Ania: 444+7\n2) Ania: 225\n3.Bartek: [9]49\n(4) 047",
        "- Ania: 444+7\n* 225\n• Bartek: [9]49\n– 047",
        "Ania 444+7; 225\nBartek - [9] 4 9\nBartek, 047",
        "Ania:\n444+7\n225\nBartek:\n[9]49\n047\nAnia:",
        "Ania: 444+7; 225; Bartek: [9]49; 047",
        "Ania: 444+7; 225\nBartek: 4 [9] 9; 047",
        "444+7; 225, [9]49, 047",
        "Round 1\n444+7; 225; [9]49\nRound 2\n047",
        "RUNDA 1:\n444+7; 225; [9]49\n-----\n2. runda\n047",
        "Round 1: Ania: 444+7; 225\n[9]49\nRound #2\n047",
        "=== Round 1 ===\n444+7; 225; [9]49\nRound 2 - Bartek breaks; 047",
        "Ania: 4 4 4 +7, 2-2-5\nBartek: [9] 4 9, 0 4 7",
        "444 bonus 7; 225 foul, [9] 4 9 🎉\n047 Miss, by a hair",
        "4 4 4 premia 7 wbite 4 i 7\n2 2 5 → faul\n[9]49 wygrana!\n047 pudło",
        "Game 1:\n444+7; 225; [9]49\nR2\n047",
        "“Ania”: 444+7; 225\n„Bartek”: [9]49; 047",
    ],
)
def test_shots_read_the_same_however_they_are_typed(play):
    sheet, notes = read(HEAD + play)
    assert (sheet.match, notes) == (MATCH, [])


@pytest.mark.parametrize(
    "header",
    [
        "GRACZE: Ania i Bartek",
        "players:Ania;Bartek",
        "Players : Ania vs. Bartek",
        "Players: Ania and Bartek.",
        "Gracze - Ania – Bartek",
        "Players = Ania & Bartek",
        "Players: “Ania”, „Bartek”",
        "Players: Ania Bartek",
        "Players: Ania",
        "Players:",
        "• Gracze Ania, Bartek",
        "",
    ],
)
def test_the_players_come_from_any_header_or_from_the_lines(header):
    sheet, notes = read(f"{header}\n{PLAY}")
    assert (sheet.players, sheet.match, sheet.title, notes) == (("Ania", "Bartek"), MATCH, None, [])


@pytest.mark.parametrize(
    ("header", "settings"),
    [
        *[
            (typed, Settings(Race.to(2)))
            for typed in ("Race to 2", "race: to 2.", "Do: 2", "do 2 wygranych", "Race to: ２")
        ],
        ("Race to 5:3", Settings(Race.to(5, 3))),
        ("Race: 5 – 3", Settings(Race.to(5, 3))),
        ("Do: bez limitu", Settings(Race(None))),
        ("Zasady: Scratch i two nines", Settings(rules=Rules.parse("scratch two-nines"))),
        ("House rules: three–fouls.", Settings(rules=Rules("three-fouls"))),
        ("Zasady: standardowe", Settings()),
        ("Rozbicia: zwycięzca", Settings(breaks=BreakOrder.WINNER)),
        ("Breaks: LOSER", Settings(breaks=BreakOrder.LOSER)),
        ("Fanty: 5", Settings(forfeits=Forfeits(5))),
        ("Forfeits: none", Settings()),
        (
            "Forfeits: hat, left sock; winner gives",
            Settings(forfeits=Forfeits.named(["hat", "left sock"], Giver.WINNER)),
        ),
    ],
)
def test_terms_are_read_in_both_languages(header, settings):
    assert read_sheet(header).match.settings == settings
    assert read_sheet(HEAD + header).match.settings == settings


@pytest.mark.parametrize(
    ("text", "players", "breaker"),
    [
        ("256", ("A", "B"), 0),
        ("Ania: 256", ("Ania", "B"), 0),
        ("Ania:\n256", ("Ania", "B"), 0),
        ("B: 256", ("B", "A"), 0),
        (HEAD + "256", ("Ania", "Bartek"), 0),
        (HEAD + "Bartek: 256", ("Ania", "Bartek"), 1),
        (HEAD + "256\nAnia: 138", ("Ania", "Bartek"), 1),
        (HEAD + "Race: 1:2\n399\nAnia: 256", ("Ania", "Bartek"), 1),
        (HEAD + "Breaker: bartek\n256", ("Ania", "Bartek"), 1),
        ("Players: O'Brien, Anna-Maria\nAnna-Maria: 256", ("O'Brien", "Anna-Maria"), 1),
        ("Player 1: 256\nPlayer 2: 138", ("Player 1", "Player 2"), 0),
        ("Players: Anna K., Do\nDo: 2\nDo: 256\nAnna K.: 138", ("Anna K.", "Do"), 1),
        ("Players: 1, 2\n2: 256\n1: 138", ("1", "2"), 1),
        ("Do Thi: 256\nRoundy: 138", ("Do Thi", "Roundy"), 0),
    ],
)
def test_the_first_named_shot_tells_who_broke(text, players, breaker):
    sheet = read_sheet(text)
    assert (sheet.players, sheet.match.settings.breaker) == (players, breaker)
    assert sheet.dice is DiceKind.REAL


@pytest.mark.parametrize("under", [HEAD, ""])
@pytest.mark.parametrize(
    "title",
    [
        *(
            "Friday night",
            "Final: Ania vs Bartek",
            "9-ball dice",
            "Round robin",
            "Do boju!",
            "Protokół:",
        ),
        *("Party 2026", "2026-12-25", "Piątek 25.12.2026, 20:30", "Match 3: the decider"),
        *("Dice night", "Ania's birthday", "Date: 25/12/2026", "Friday 20:30", "Ania i Bartek"),
        *("Game 3", "Game 1: Ania vs Bartek", "Final: room 101"),
    ],
)
def test_a_first_line_that_is_no_header_or_shot_is_the_title(title, under):
    sheet = read_sheet(f"\n{title}\n{under}{PLAY}")
    assert (sheet.title, sheet.players, sheet.match) == (title, ("Ania", "Bartek"), MATCH)


def test_a_round_above_the_headers_is_a_title():
    sheet = read_sheet(f"Round 2\n{HEAD}{PLAY}")
    assert (sheet.title, sheet.match) == ("Round 2", MATCH)


def test_a_player_whose_name_looks_like_a_round_may_head_a_line():
    assert read_sheet("Players: R2, Leia\nR2:\n256").match.shot_count == 1


def test_a_title_cannot_steer_a_terminal():
    assert read_sheet("\x1b[2JFinal\u202e\n256").title == "\ufffd[2JFinal\ufffd"
    assert read_sheet('Title: "a\\u001bb"').title == "a\ufffdb"


@pytest.mark.parametrize(
    ("text", "shots", "note"),
    [
        ("005\n\n934", 2, "Line 3: Took the first die, the 9, as the placed one."),
        ("256 - 138", 1, "Line 1: Took “138” as a remark."),
        ("256 - 7", 1, "Line 1: Took “7” as a remark."),
        ("Ania: 256 - then Bartek: 1 3 8", 1, "Line 1: Took “then Bartek: 1 3 8” as a remark."),
        ("Round 1 - 256\n138", 1, "Line 1: Took “- 256” as a remark."),
        ("2 5 six\n138", 1, "Line 1: Took “2 5 six” as the title."),
        ("Room 101\n" + HEAD + "256", 1, "Line 1: Took “Room 101” as the title."),
        ("Rulez: ours\n256", 1, "Line 1: Took “Rulez: ours” as the title."),
        ("Room 101\n256", 2, "Line 1: Took “Room” as a player's name."),
        ("256 Bartek: 138", 1, "Line 1: Took “256 Bartek” as a player's name."),
        ("Final\nTable 12\n" + HEAD + "256", 1, "Line 2: Skipped “Table 12”"),
        (HEAD + "Date: 2026-12-25\n256", 1, "Line 2: Skipped “Date: 2026-12-25”"),
        ("256\nSent from my phone", 1, "Line 2: Skipped “Sent from my phone”"),
        (HEAD + "Breaker: 1\n256", 1, "Line 2: Took “1” to mean Bartek."),
        (HEAD + "B: 256", 1, "Line 2: Took “B” to mean Bartek."),
        ("Gracze: Łucja, Zośka\nzoska: 256", 1, "Line 2: Took “zoska” to mean Zośka."),
    ],
)
def test_a_guess_gets_a_note_that_names_its_line(text, shots, note):
    sheet, (only,) = read(text)
    assert sheet.match.shot_count == shots
    assert only.startswith(note)


def test_a_flood_of_one_note_is_counted_and_hides_no_other():
    _, notes = read("005\n" + "678\n" * 500 + "[9]78 - 138")
    assert len(notes) == 5
    assert notes[-2].startswith("Line 502: Took “138” as a remark.")
    assert notes[-1].endswith("like these: 5, 6, 7, 8, 9, 10, 11, 12, 13, 14…")


def test_a_long_lists_numbers_are_not_dice():
    numbered = "".join(f"{number}. 138\n" for number in range(1, 121))
    assert read_sheet(numbered).match.shot_count == 120


@pytest.mark.parametrize(
    ("result", "ending", "winner"),
    [
        ("Result: bartek resigns.", Ending.RESIGNED, 0),
        ("Wynik: Ania poddaje mecz", Ending.RESIGNED, 1),
        ("Result: Bartek abandoned", Ending.ABANDONED, 0),
        ("Result: Ania wins by walkover", Ending.WALKOVER, 0),
        ("Result: Agreed, 0-1", Ending.AGREED, 1),
        ("Wynik: 0:1", None, None),
    ],
)
def test_a_result_may_stand_above_or_below_the_shots(result, ending, winner):
    for text in f"{HEAD}{PLAY}{result}", f"{HEAD}{result}\n{PLAY}":
        match = read_sheet(text).match
        assert (match.ending, match.winner, match.shot_count) == (ending, winner, 4)


@pytest.mark.parametrize(
    "result", ["Ania wins 1–0", "Ania won!", "1:0 dla Ani", "Ania 1 - 0 Bartek"]
)
def test_a_result_that_only_repeats_the_shots_is_welcome(result):
    assert read_sheet(f"Race: 1\nAnia: 399\nResult: {result}").match.ending is Ending.RACE
