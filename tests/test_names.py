import pytest

from nineball.language import Refusal
from nineball.text.names import clean_name, clean_pair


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
