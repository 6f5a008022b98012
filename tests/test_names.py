import pytest

from nineball.language import Refusal
from nineball.scoresheet import read_sheet, write_sheet
from nineball.text.names import clean_item, clean_name, clean_pair, name_key, near_match


@pytest.mark.parametrize("name", ["<b>Ola</b>", "[/x]", 'Jan "Kij", Jr.', "Dr: No", "👩‍🔬", "=1+1"])
def test_markup_and_punctuation_are_just_text(name):
    assert clean_name(name) == name


def test_spacing_and_accents_are_tidied():
    assert clean_name("\ufeff Z\u0307aneta\u00a0\tK ") == "Żaneta K"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" \u200b\u200d", "name-empty"),
        ("x" * 41, "name-too-long"),
        pytest.param("a" + "\u0301\u0323" * 200_000, "name-too-long", id="a pile of accents"),
        ("\x1b[31mAla", "name-control"),
        ("Ala\u202e", "name-control"),
        ("Ala\udc80", "name-control"),
        ("Team #1", "name-hash"),
    ],
)
def test_what_cannot_be_a_name_is_refused_with_the_reason(typed, code):
    with pytest.raises(Refusal) as refused:
        clean_name(typed)
    assert refused.value.code == code


def test_two_players_need_two_names():
    with pytest.raises(Refusal, match="Both players are called Łukasz"):
        clean_pair("Łukasz", "łukasz ")


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800 \u2800", "\uffa0", "\u115f\u1160", "\ufe0f", "\u034f", "\U000e0041"]
)
def test_a_name_that_shows_nothing_is_refused(blank):
    with pytest.raises(Refusal, match="cannot be empty"):
        clean_name(blank)


@pytest.mark.parametrize(
    "twin", ["Ola\u3164", "O\u200dla", "Ol\u200ca", "Ola\ufe0f", "\u2068Ola\u2069", "Ola\U000e0041"]
)
def test_invisible_characters_make_no_new_name(twin):
    with pytest.raises(Refusal, match="Both players are called Ola"):
        clean_pair("Ola", twin)


def test_emoji_that_look_different_are_different_names():
    flags = [
        "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in code + "\x7f")
        for code in ("gbeng", "gbsct")
    ]
    names = ["👩\u200d🔬", "👩🔬", "❤\ufe0f\u200d🔥", "❤\ufe0f🔥", "🏴", *flags]
    assert [clean_name(name) for name in names] == names
    assert len(set(map(name_key, names))) == len(names)


@pytest.mark.parametrize("players", [("\u3164", "\u2800"), ("Ola", "Ola\u200d")])
def test_a_saved_sheet_keeps_names_that_are_no_longer_given_out(players):
    first, second = players
    sheet = read_sheet(f'Players: "{first}", "{second}"\n"{second}": 256\n"{first}": 138')
    assert (sheet.players, sheet.match.settings.breaker) == (players, 1)
    assert read_sheet(write_sheet(sheet)) == sheet


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Lukasz", "Łukasz"),
        ("ŁUKASZ!", "Łukasz"),
        ("Łuksaz", "Łukasz"),
        ("Wrona Ola", "Ola Wrona"),
        ("Ola", "Ola Wrona"),
        ("Ola W.", "Ola Wrona"),
        ("🎱", "🎱"),
        ("Ola Lis", None),
        ("Hania", None),
        ("Guest 2", None),
        ("🎲", None),
    ],
)
def test_a_near_match_is_found_and_another_person_is_not(typed, meant):
    assert (
        near_match(typed, ["Łukasz Żak", "Łukasz", "Ola Wrona", "Ania", "Guest 1", "🎱"]) == meant
    )


@pytest.mark.parametrize("typed", ["\u3164", "x" * 41, "\x1b", "#1"])
def test_a_bad_forfeit_is_not_called_a_name(typed):
    with pytest.raises(Refusal, match="A forfeit can"):
        clean_item(typed)
