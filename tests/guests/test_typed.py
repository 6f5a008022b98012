"""Guest lists as they really come."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nineball.guests import MAX_BYTES, read_guests
from nineball.language import Refusal
from nineball.text.names import clean_name

THREE = ["Ania", "Łukasz Żak", "Bartek"]


@pytest.mark.parametrize(
    "typed",
    [
        "Ania\nŁukasz Żak\nBartek",
        "\r\n  Ania \r\n\r\nŁukasz\u00a0 Żak\r\nBartek\r\n\r\n",
        "Ania, Łukasz Żak, Bartek",
        "Ania;Łukasz Żak;Bartek;",
        "Ania, Łukasz Żak; Bartek",
        "Ania\tŁukasz Żak\tBartek",
        "Ania, Łukasz Żak,\nBartek",
        "Ania, Łukasz Żak i Bartek.",
        "Table 1: Ania, Łukasz Żak\nBartek",
        "Guests: Ania, Łukasz Żak, and Bartek",
        "1. Ania\n2) Łukasz Żak\n3 - Bartek\n4.",
        "1.Ania 2.Łukasz Żak 3.Bartek",
        "1\tAnia\n2\tŁukasz Żak\n3\tBartek",
        "- Ania\n•Łukasz Żak\n* [x] Bartek",
        "Coming on Friday:\n#1 Ania\n#2 Łukasz Żak\n#3 Bartek",
        "Name\nAnia\n\nŁukasz Żak\nBartek\nTotal: 3",
        'Urodziny Oli\n\n"IMIĘ I NAZWISKO"\n"Ania"\n"Łukasz Żak"\n"Bartek"',
        "sep=;\nLp.;Imię;Nazwisko;Telefon\n1;Ania;;600100200\n;;;\n2;Łukasz;Żak;\n3;Bartek;;",
        'RSVP,Guest name,Note\nyes,Ania,"no nuts,\nplease"\nyes,Łukasz Żak,\nyes,Bartek,\nTotal,3,',
        "| No | Player |\n|---|---|\n| 1 | Ania |\n| 2 | Łukasz Żak |\n| 3 | Bartek |",
        "Ania <a@example.org>; Łukasz Żak <l@example.org>; Bartek <b@example.org>",
        '```\nName\nAnia&nbsp;\n"Łukasz\nŻak"\nBartek\n```',
        "Ania,a@example.org\nŁukasz Żak,+48 600 100 200\nBartek,",
    ],
)
def test_a_list_is_read_whatever_its_shape(typed):
    guests = read_guests(typed)
    assert (guests.names, guests.refused, guests.duplicates) == (THREE, [], {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_polish_letters_survive_the_encodings_of_windows(encoding):
    assert read_guests("Imię\r\nŚwiętosław\r\nJaś Gąska\r\n".encode(encoding)).names == [
        "Świętosław",
        "Jaś Gąska",
    ]


def test_duplicates_are_named_whatever_their_case_or_spacing():
    guests = read_guests("Anna Maria\nBartek\nANNA  MARIA\nannamaria")
    assert guests.names == ["Anna Maria", "Bartek"]
    assert guests.duplicates == {"Anna Maria": ["ANNA MARIA", "annamaria"]}


def test_an_entry_that_cannot_be_a_name_is_reported_with_its_line():
    guests = read_guests(f"Ania\n\n{'x' * 41}\nC# fan")
    assert [(line, why.code) for line, _, why in guests.refused] == [
        (3, "name-too-long"),
        (4, "name-hash"),
    ]


def test_what_was_passed_over_is_reported():
    assert read_guests("Friday\nName\nAnia\nTotal 1").skipped == ["Friday", "Name", "Total 1"]


def test_a_list_that_reads_two_ways_says_so_and_takes_the_answer():
    typed = "Nowak, Anna\nŻak, Jan\nLis, Ewa"
    guests = read_guests(typed)
    assert (guests.names, guests.by_line) == (["Nowak Anna", "Żak Jan", "Lis Ewa"], True)
    assert len(read_guests(typed, by_line=False).names) == 6
    assert read_guests("Ania\nBartek").by_line is None


@pytest.mark.parametrize("name", ["Nick", "=1+1", "R2-D2", "2Pac", "J. Bond", "O'Neil", "Ola K."])
def test_an_odd_name_is_left_as_it_is(name):
    assert read_guests(f"{name}\nAnia").names == [name, "Ania"]


@given(st.text(st.sampled_from('ab1 ,;|\t\n"#:.-') | st.characters()))
def test_any_text_gives_only_good_names(typed):
    assert all(clean_name(name) == name for name in read_guests(typed).names)


def test_a_workbook_is_refused_with_what_to_do_instead():
    with pytest.raises(Refusal, match="Save it as CSV"):
        read_guests(b"PK\x03\x04\x14\x00")


@pytest.mark.parametrize(
    "title",
    [
        "Saturday games night – who's in?\n",
        "Kto przychodzi w sobotę?",
        "Turniej u Oli\n",
        "Dice night, Friday 8 May",
        "🎲 DICE NIGHT 🎲",
        "Party list 2026\nFriday 19:00\n",
        "Olek turns thirty\n======",
        "Lista obecności\n",
        "Sign up below please\n",
    ],
)
def test_a_title_is_no_guest_and_is_owned_up_to(title):
    typed = f"{title}\nAnia\nŁukasz Żak\nBartek"
    guests = read_guests(typed)
    assert (guests.names, guests.sure, guests.heading) == (THREE, False, True)
    assert guests.skipped
    assert len(read_guests(typed, heading=False).names) > 3


@pytest.mark.parametrize(
    "typed",
    [
        "Jan van der Berg\n\nTom\n\nEwa",
        "Ola\nGuest\nEwa",
        "Ola\nTom\nGość\nEwa",
        "Guest 1\nGuest 2\nPlayer 3",
        "7 Seas\n8 Ball\nEwa\nTom",
        "Jan 2\nMarta 3\nMaja 1",
        "Ola\nNo\nMe\nSi",
        "ola wrona\ntom reed\newa lis",
    ],
)
def test_no_guest_is_taken_for_a_title_a_heading_or_a_number(typed):
    guests = read_guests(typed)
    assert (guests.names, guests.sure) == (list(filter(None, typed.split("\n"))), True)


@pytest.mark.parametrize("typed", ["Ola Wrona\n\nTom\nEwa", "Ola\nTom\nSee you there"])
def test_a_line_that_may_be_no_guest_is_kept_as_a_guess(typed):
    guests = read_guests(typed)
    assert (len(guests.names), guests.sure) == (3, False)


def test_a_number_goes_only_where_the_list_counts():
    assert read_guests("1 Ola\n2 Tom\n3 7 Seas").names == ["Ola", "Tom", "7 Seas"]
    assert read_guests("1. Ola\n2. 7 Seas").names == ["Ola", "7 Seas"]


def test_a_full_stop_makes_no_second_guest():
    guests = read_guests("Ania\nBartek.\nAnia.\nbartek")
    assert guests.names == ["Ania", "Bartek"]
    assert guests.duplicates == {"Ania": ["Ania."], "Bartek": ["bartek"]}


@pytest.mark.parametrize(
    "typed",
    [
        "Ola - yes\nMax - sorry, can't come\nEwa",
        "Ola ✅\nMax ❌\nEwa ✅",
        "Ola (tak)\nMax (nie może)\nEwa",
        "Coming:\nOla\nEwa\n\nNot coming:\nMax",
        "Yes: Ola, Ewa\nNo: Max",
        "Ola: in\nMax: out\nEwa: I'm in",
        "Ola, yes\nMax, no\nEwa, yes",
        "Ola\nMax (cancelled)\nEwa",
    ],
)
def test_those_who_said_no_are_left_out(typed):
    guests = read_guests(typed)
    assert (guests.names, [each.name for each in guests.left_out]) == (["Ola", "Ewa"], ["Max"])


def test_an_entity_that_is_no_character_is_only_text():
    assert read_guests(f"Ola\n&#{'9' * 5000};\nTom &#38; Co").names == ["Ola", "Tom & Co"]


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="too large"):
        read_guests(b"x" * (MAX_BYTES + 1))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("7 Seas\n8 Ball\nOla", ["7 Seas", "8 Ball", "Ola"]),
        ('Ola <o@x.org>, "Lis, Tom" <t@x.org>; Ewa <e@x.org>', ["Ola", "Lis, Tom", "Ewa"]),
        ("Ola +1\nTom (+2)\nEwa", ["Ola", "Tom", "Ewa"]),
    ],
)
def test_an_entry_keeps_its_name_and_no_more(typed, names):
    assert read_guests(typed).names == names


@pytest.mark.parametrize(
    "typed",
    [
        "Going (2)\nOla\nTom\nCan't go (1)\nMax",
        "Ola\nTom\n\nNot coming\nMax",
        "Ola\nGoing\nMax\nDeclined\nTom\nGoing",
    ],
)
def test_an_answer_on_its_own_line_is_no_guest(typed):
    guests = read_guests(typed)
    assert (guests.names, guests.sure) == (["Ola", "Tom"], False)
    assert [answer.name for answer in guests.left_out] == ["Max"]


def test_rows_of_one_length_may_be_a_table():
    assert not read_guests("Ola,Tom,Ewa\nJan,Kim,Max").sure


@pytest.mark.parametrize("first", ["Poker at Tom's", "Zapisy", "Andrzejki u Tomka", "Pizza Night"])
def test_a_first_line_that_may_be_a_title_is_a_guess(first):
    guests = read_guests(f"{first}\nOla\nTom")
    assert (guests.names[0], guests.sure, guests.heading) == (first, False, False)
    assert read_guests(f"{first}\nOla\nTom", heading=True).names == ["Ola", "Tom"]


def test_a_name_that_is_struck_through_is_left_out():
    guests = read_guests("1. Ola\n2. ~Max~\n3. Tom")
    assert (guests.names, [answer.name for answer in guests.left_out]) == (["Ola", "Tom"], ["Max"])


@pytest.mark.parametrize("text", ["Ewa, 007, Darek", "Ewa; Darek; 007", "Ewa\n007\nDarek"])
def test_a_number_among_names_is_not_dropped_in_silence(text):
    guests = read_guests(text.encode())
    assert (guests.names, guests.skipped) == (["Ewa", "Darek"], ["007"])
