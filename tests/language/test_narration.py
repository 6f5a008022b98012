import pytest
from hypothesis import given

from nineball import Forfeits, Match, Race, Rules, Settings
from nineball.language import ENGLISH, Language, from_accept_language, from_locale, narration
from tests.strategies import matches

NAMES = ("Ania", "{Bartek}")
POLISH = Language("pl")


@given(matches)
def test_every_shot_is_explained_in_both_languages(match):
    for moment in match.history()[1:]:
        english, polish = (narration.reason(moment, _) for _ in (ENGLISH, POLISH))
        assert english != polish
        assert "None" not in english + polish
        assert NAMES[moment.last.shooter] in narration.headline(moment, NAMES, POLISH)


def test_a_reason_quotes_the_dice_that_decided():
    match = Match.start().shoot((3, 3, 1))
    assert narration.reason(match.shoot((3, 7, 0)), ENGLISH) == (
        "The hits are 3 and 0, so the lowest ball drops: the 1."
    )
    assert (
        narration.reason(match.shoot((5, 3, 5)), POLISH)
        == "Trafieniem jest 3, a para obok wbija bilę 5."
    )


def test_a_second_foul_brings_a_warning():
    match = Match.start(Settings(rules=Rules(["three-fouls"]))).shoot((0, 0, 1))
    match = match.shoot((4, 5), place=1).shoot((6, 7, 8))
    assert narration.consequences(match, NAMES, ENGLISH) == [
        "Ania is on two fouls in a row: a third loses the round."
    ]


def test_forfeits_are_named_until_none_is_left():
    settings = Settings(Race.to(2), breaks="winner", forfeits=Forfeits.named(["hat"]))
    match = Match.start(settings).shoot((9, 9, 1))
    assert narration.consequences(match, NAMES, ENGLISH) == [
        "Ania wins round 1.",
        "{Bartek} gives up a forfeit: hat (0 left).",
    ]
    last = narration.consequences(match.shoot((9, 9, 1)), NAMES, ENGLISH)[-1]
    assert last == "{Bartek} has nothing left to give up."


def test_polish_has_three_plurals():
    said = [POLISH.plural("{n} ball", "{n} balls", n) for n in (0, 1, 2, 5, 12, 22, 112)]
    assert said == ["0 bil", "1 bila", "2 bile", "5 bil", "12 bil", "22 bile", "112 bil"]


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "pl_PL.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "de:pl:en", "LANG": "en_GB"}, "pl"),
        ({"LANG": "ja_JP"}, "en"),
    ],
)
def test_the_locale_picks_the_language(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert from_locale().code == code


@pytest.mark.parametrize(
    ("header", "code"), [("pl-PL,pl;q=0.9,en;q=0.8", "pl"), ("pl;q=0, de", "en"), (";;q=x", "en")]
)
def test_the_browser_picks_the_language(header, code):
    assert from_accept_language(header).code == code
