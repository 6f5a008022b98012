"""Whatever is written reads back the same."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from nineball.language import Refusal
from nineball.rules import Ending, Forfeits, Giver, Match, Race, Settings
from nineball.scoresheet import DiceKind, Proof, Sheet, read_sheet, write_sheet
from nineball.text.names import clean_name, name_key
from tests.strategies import match_settings, played

AWKWARD = [
    *("Round 1", "Runda", "round", "Rack 2b", "Race", "Race to 2", "Do", "Do 5", "Gracze", "Title"),
    *("Result", "Format", "Secret", "Kości", "256", "1", "0", "2 5 6", "[9] 4 9", "1. Ania", "- x"),
    *("Smith, J.", "a: b", "a; b", '"Ace"', '"', "“Ace”", "\\", "\\u0023", "[/x]", "<b>&amp;"),
    *("O'Brien", "Anna-Maria", "Ania i Bartek", "A vs B", "Bartek.", "Agent 007-x", "---", "…"),
    *(
        "agreed",
        "Ania resigned",
        "Ania wins by",
        "winner gives",
        "none",
        "2:1",
        "Ａ：Ｂ",
        "👩‍👩‍👧",
        "A",
        "B",
    ),
]


def cleaned(text):
    with suppress(Refusal):
        return clean_name(text)
    return None


pieces = st.sampled_from(AWKWARD) | st.text(max_size=6) | st.text(' ,;:"\\-.1a[(“”', max_size=4)
labels = st.lists(pieces, min_size=1, max_size=2).map("".join).map(cleaned).filter(bool)
givers = st.sampled_from(Giver)
forfeits = (
    st.none()
    | st.builds(Forfeits, st.integers(1, 100), st.just(()), givers)
    | st.builds(Forfeits.named, st.lists(labels, min_size=1, max_size=4), givers)
)
seeds = st.text(max_size=200) | st.text(' #"\\,\n\r\t\xa0\u2028\ufeffu023')
digests = st.binary(min_size=32, max_size=32)
proofs = st.builds(Proof, digests.map(bytes.hex), st.tuples(seeds, seeds), st.none() | digests)


def ended(match, ending, player):
    if match.over or ending in (None, Ending.RACE):
        return match
    return match.agree_to_stop() if ending is Ending.AGREED else match.concede(player, ending)


@st.composite
def sheets(draw):
    names = draw(labels), draw(labels)
    assume(name_key(names[0]) != name_key(names[1]))
    terms = replace(draw(match_settings), forfeits=draw(forfeits))
    match = played(terms, draw(st.integers(0, 2**32)), draw(st.integers(0, 60)))
    return Sheet(
        names,
        ended(match, draw(st.none() | st.sampled_from(Ending)), draw(st.sampled_from([0, 1]))),
        draw(st.sampled_from(DiceKind)),
        draw(st.tuples(st.none() | labels, st.none() | labels)),
        draw(st.none() | seeds | st.just("\udcff")),
        draw(st.none() | proofs),
        draw(st.none() | labels | st.sampled_from(["", "Final #2", "two  spaces "])),
    )


@settings(max_examples=300)
@given(sheets())
def test_any_sheet_reads_back_the_same_with_no_notes(sheet):
    notes = []
    assert read_sheet(write_sheet(sheet).encode(), notes.append) == sheet
    assert notes == []


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize("ending", [Ending.RESIGNED, Ending.WALKOVER])
def test_an_awkward_name_survives_in_either_seat(name, ending):
    match = played(Settings(Race.to(256), forfeits=Forfeits.named([name])), 1, 30)
    for names in (name, "Zoe"), ("Zoe", name):
        sheet = Sheet(names, match.concede(0, ending), computers=("easy", "easy"), title=name)
        assert read_sheet(write_sheet(sheet)) == sheet


def test_a_plain_match_is_written_as_a_person_would():
    match = Match.start(Settings(Race.to(2))).shoot((4, 4, 4), bonus=7).shoot((2, 2, 5))
    sheet = Sheet(("O'Brien", "Anna-Maria"), match.shoot((4, 9), place=9).resign(0))
    assert write_sheet(sheet).splitlines() == [
        "Format: 1",
        "Players: O'Brien, Anna-Maria",
        "Race: 2",
        "Rules: standard",
        "Breaker: O'Brien",
        "Breaks: alternate",
        "Dice: real",
        "",
        "Round 1",
        "O'Brien: 4 4 4 +7; 2 2 5",
        "Anna-Maria: [9] 4 9",
        "",
        "Result: O'Brien resigned",
    ]


def test_a_secret_is_written_only_once_it_is_revealed():
    sheet = Sheet(("A", "B"), Match.start(), DiceKind.VIRTUAL, proof=Proof("ab" * 32))
    assert "Secret" not in write_sheet(sheet)
