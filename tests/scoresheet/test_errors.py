"""A sheet that cannot be right gets its line, its cause and what was expected."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nineball.language import Language
from nineball.scoresheet import MAX_BYTES, SheetError, read_sheet, write_sheet

HEAD = "Players: Ania, Bartek\n"
SAVED = (Path(__file__).parents[1] / "fixtures/format-1/web-match.9ball").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        ("4 4 4", 1, "bonus-due", "“4 4 4 +7”"),
        ("256 +7", 1, "bonus-not-due", "“2 5 6”"),
        ("\r\n\r\n2 5 6 7", 3, "three-dice-due", "has 4"),
        ("2-5-6-7", 1, "three-dice-due", "has 4"),
        ("Ania: 2 5", 1, "three-dice-due", "has 2"),
        ("Ania 2567\nBartek 138\nAnia 256", 1, "three-dice-due", "has 4"),
        ("256\n10 7", 2, "three-dice-due", "has 2"),
        ("256\n1. 3 8", 2, "three-dice-due", "has 2"),
        ("256 138", 1, "three-dice-due", "semicolon"),
        ("256\n[9] 4 9", 2, "place-not-due", "“9 4 9”"),
        ("005\n[9] [4] 9", 2, "not-a-shot", "[9] 4 9"),
        ("256\n1 3 - oops", 2, "not-a-shot", "“1 3 - oops”"),
        ("256\n138 oops", 2, "not-a-shot", "after # or a dash"),
        ("256\n138 miss 256", 2, "not-a-shot", "“138 miss 256”"),
        ("256\n1 3 miss", 2, "not-a-shot", "“1 3 miss”"),
        ("256\n1 3 8, 2 5", 2, "three-dice-due", "has 5"),
        ("399\nGame 3\n138", 2, "wrong-round", "round 2 here"),
        ("256\n138. 256.", 2, "not-a-shot", "“138. 256.”"),
        ("256\none three eight\n256", 2, "not-a-shot", "“one three eight”"),
        (HEAD + "Ania: 2 5 x", 2, "not-a-shot", "“2 5 x”"),
        (HEAD + "Ania: 256\nAnia: 138", 3, "wrong-player", "by Bartek, not by Ania"),
        (HEAD + "Ania: 256; 138", 2, "wrong-player", "2 5 6, pockets nothing"),
        (HEAD + "Ania: 255\nBartek:\n138", 3, "wrong-player", "2 5 5, pockets a ball"),
        (HEAD + "Breaker: Bartek\nAnia: 256", 3, "wrong-player", "Bartek breaks round 1"),
        (HEAD + "Anna: 256", 2, "unknown-player", "Ania and Bartek"),
        ("Ania: 256\nBartek: 138\nCela: 256", 3, "unknown-player", "“Cela”"),
        ("Race: 1\n399\n\n256", 4, "match-over", "1–0 in a race to 1"),
        ("256\nResult: agreed\n138", 3, "match-over", "line 2"),
        ("Race: 1\nA: 399\nResult: A resigned", 3, "wrong-result", "1–0"),
        ("399\nResult: 2:0", 2, "wrong-result", "1–0"),
        (HEAD + "Result: resigned", 2, "bad-header", "“Result: Bartek resigned”"),
        (HEAD + "Result: Ania wıns", 2, "bad-header", "“Ania wıns”"),
        ("256\nRound 2\n138", 2, "round-not-over", "round 1 is not over"),
        ("399\nRound 3\n138", 2, "wrong-round", "round 2 here"),
        ("Rules: scratch, jump", 1, "unknown-rule", "“jump”. The house rules are: same-number"),
        ("Race: 1001", 1, "bad-race", "1 to 1000"),
        ("Race: soon", 1, "bad-race", "“soon”"),
        ("Breaks: random", 1, "unknown-break-order", "alternate"),
        ("Forfeits: 101", 1, "bad-forfeits", "1 to 100"),
        ("Dice: loaded", 1, "bad-header", "“Dice: real”"),
        ("Commitment: abc", 1, "bad-header", "64"),
        ("Secret: " + "ab" * 32, 1, "no-commitment", "Commitment"),
        (HEAD + "Rulez: scratch\n256", 2, "unknown-header", "Rules"),
        ("Final\nRulez: scratch\n" + HEAD, 2, "unknown-header", "Rules"),
        ("Race: 2\nDo: 3", 2, "header-twice", "line 1"),
        ("256\nRules: scratch", 2, "header-late", "above line 1"),
        ("Players: A, B, C", 1, "too-many-players", "two players"),
        ("Players: Ania, ANIA", 1, "names-alike", "different names"),
        ("Players: \x1b[31mAnia, B", 1, "name-control", "terminal escapes"),
        ('Forfeits: "\\u001b[2J"', 1, "name-control", "terminal escapes"),
        ("Players: A, B, C\nFormat: 3\nNew: x", 2, "newer-format", "newer version"),
        ("Format: one", 1, "bad-header", "“Format: 1”"),
    ],
)
def test_an_impossible_sheet_is_refused_at_its_line(text, line, code, words):
    with pytest.raises(SheetError) as caught:
        read_sheet(text)
    error = caught.value
    assert (error.line, error.code) == (line, code)
    assert str(error).startswith(f"Line {line}: ")
    assert words in str(error)
    assert error.say(Language("pl")).startswith(f"Wiersz {line}: ")


@pytest.mark.parametrize(
    "data", [b"", b" \n# nothing\n", b"Dear Ania,\nsee you soon", b"\x89PNG\0"]
)
def test_a_file_with_no_header_and_no_shot_is_no_scoresheet(data):
    with pytest.raises(SheetError, match="not a scoresheet"):
        read_sheet(data)


def test_the_size_limit_is_exact():
    assert read_sheet(b"256".ljust(MAX_BYTES)).match.shot_count == 1
    with pytest.raises(SheetError, match="5 MB"):
        read_sheet(b"256".ljust(MAX_BYTES + 1))


def test_the_notes_before_an_error_are_still_told():
    notes = []
    with pytest.raises(SheetError):
        read_sheet("Ania: 256 - 138\nAnia: 256", notes.append)
    assert "“138” as a remark" in str(notes[0])


fragments = st.sampled_from(
    [
        *'0123456789 \n\n\n:;,-+[]().#"“”\\²٣\0\x1b',
        *("256", "444", "005", "399", "10", "Ania", "Bartek:", "Round ", "\\U99999999", "\\ud800"),
        *(f"\n{line.partition(':')[0]}: " for line in SAVED.splitlines()[:13]),
        *("\nResult: ", " resigned", " reſigned", " wıns", "agreed", "seed ", "virtual", " vs "),
        *("\n1:0", " wins", "\nR2", " foul", " bonus "),
        *(
            " rolls ",
            " places ",
            "Break ",
            ". ",
            "(5>1)",
            " ?",
            "\nRules: chalk\n",
            "a b c",
            " dla ",
        ),
        *("\nForfeits passed: ", "race to 1", "Example 1:", "no winner", "3:5"),
    ]
)
soups = st.lists(fragments, max_size=25).map("".join)


@st.composite
def damaged_sheets(draw):
    start = draw(st.integers(0, len(SAVED)))
    end = start + draw(st.integers(0, 30))
    return SAVED[:start] + "".join(draw(st.lists(fragments, max_size=3))) + SAVED[end:]


@settings(max_examples=1000)
@given(st.binary() | (st.text() | soups | damaged_sheets()).map(str.encode))
def test_any_bytes_give_a_match_or_a_clear_error(data):
    said = []
    try:
        sheet = read_sheet(data, said.append)
    except SheetError as error:
        said.append(error)
    else:
        assert read_sheet(write_sheet(sheet)) == sheet
    for message in said:
        text = message.say(Language("pl"))
        assert len(text) < 500
        assert not set(text) & set("\x1b\0\n")


@pytest.mark.parametrize(
    ("typed", "example"),
    [
        ("Kości: szklane", "Kości: prawdziwe"),
        ("Dice: glass", "Dice: real"),
        ("Komputer: Ola", "Komputer: Bartek, perfect"),
        ("Fanty: Ola: 3", "Fanty: Ania: czapka, szal; Bartek: 3"),
        ("Fanty darowane: dwa", "Fanty darowane: 1, 3"),
        ("Wynik: remis", "Wynik: Tom poddaje mecz"),
    ],
)
def test_a_bad_value_is_told_under_the_header_as_the_sheet_names_it(typed, example):
    with pytest.raises(SheetError) as caught:
        read_sheet(f"Gracze: Ola, Tom\n{typed}\n256")
    assert str(caught.value).startswith(f"Line 2: {typed.partition(':')[0]} cannot be")
    assert f"“{example}”" in str(caught.value)


def test_a_house_rule_under_an_unknown_label_is_refused_and_never_skipped():
    with pytest.raises(SheetError, match=r"Line 2: “Variant” is not a header.* Rules, "):
        read_sheet("Players: Ola, Tom\nVariant: scratch\n256")
