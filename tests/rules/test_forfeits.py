import pytest

from nineball.language import ENGLISH, Language, narration, terms
from nineball.rules import Fault, Forfeits, Giver, Match, Race, RulesError, Settings

GOLDEN, MISS = (9, 9, 1), (1, 2, 3)
NAMES = "Ania", "Bartek"


def win_round(match, winner):
    if match.shooter != winner:
        match = match.shoot(MISS)
    return match.shoot(GOLDEN)


@pytest.mark.parametrize(("giver", "race"), [(Giver.LOSER, "5:3"), (Giver.WINNER, "3:5")])
@pytest.mark.parametrize("winner", [0, 1])
def test_until_one_is_out_ends_with_the_last_item(giver, race, winner):
    forfeits = Forfeits.each(3, 5, giver)
    match = Match.start(Settings("forfeits", forfeits=forfeits))
    assert (str(match.settings.race), match.settings.until_out) == (race, True)
    while not match.over:
        assert 0 not in forfeits.left(match.score)
        match = win_round(match, winner)
    assert forfeits.left(match.score)[forfeits.payer(winner)] == 0


def test_equal_shares_are_the_plain_forfeits():
    assert Forfeits.each(["hat"], ["hat"]) == Forfeits.named(["hat"])
    assert Forfeits.each(2, 2) == Forfeits(2)


def test_each_gives_from_their_own_list():
    match = Match.start(Settings(forfeits=Forfeits.each(["hat"], ["ring", "watch"])))
    assert narration.forfeit_due(win_round(match, 0), NAMES, ENGLISH)[:2] == (1, "ring")
    twice = win_round(win_round(match, 1), 1)
    assert narration.forfeit_due(twice.undo(), NAMES, ENGLISH)[:2] == (0, "hat")
    assert "nothing left" in narration.forfeit_due(twice, NAMES, ENGLISH).text
    assert narration.forfeit_due(match.shoot(MISS), NAMES, ENGLISH) is None


def test_a_rematch_carries_on_with_what_is_left():
    forfeits = Forfeits.each(["hat", "scarf", "coat"], 5)
    carried = Settings(2, forfeits=forfeits).carry_on((2, 1))
    assert carried == Settings(2, breaker=1, forfeits=Forfeits.each(["scarf", "coat"], 3))
    assert Settings("forfeits", forfeits=forfeits).carry_on((2, 1)).race == Race.to(3, 2)


def test_what_is_left_of_the_clothing_is_still_translated():
    left = Forfeits.named(terms.clothing(ENGLISH)).carried((3, 0))
    assert terms.is_clothing(left)
    assert terms.readable(left, Language("pl")).lists[1] == ("koszula", "spodnie")


def test_calling_off_leaves_no_winner_at_any_score():
    ahead = win_round(Match.start(), 0)
    stopped = ahead.call_off()
    assert (stopped.ending, stopped.winner, stopped.called_off) == ("agreed", None, True)
    assert "no winner" in narration.result(stopped, NAMES, ENGLISH)
    assert not ahead.agree_to_stop().called_off


@pytest.mark.parametrize(
    ("attempt", "fault"),
    [
        (lambda: Forfeits.each(3, 0), Fault.BAD_FORFEITS),
        (lambda: Forfeits.each(3, []), Fault.BAD_FORFEITS),
        (lambda: Forfeits.each(3, 101), Fault.BAD_FORFEITS),
        (lambda: Settings("forfeits"), Fault.NO_FORFEITS),
        (lambda: Settings().carry_on((1, 0)), Fault.NO_FORFEITS),
        (lambda: Settings(forfeits=Forfeits(2)).carry_on((2, 0)), Fault.PLAYER_OUT),
    ],
)
def test_bad_forfeits_are_refused(attempt, fault):
    with pytest.raises(RulesError) as refused:
        attempt()
    assert refused.value.fault is fault
