import pytest

from tests.app.answers import refusal

pytestmark = pytest.mark.anyio

REAL = {"dice": "real", "breaker": 0}


@pytest.mark.parametrize(("giver", "race"), [("loser", [5, 3]), ("winner", [3, 5])])
async def test_playing_until_one_is_out_is_an_uneven_race(game, giver, race):
    terms = {"race": "forfeits", "forfeits": {"count": [3, 5], "giver": giver}}
    view = await (await game.open("Ania", "Bartek", **terms)).view()
    assert (view["race"], view["forfeits"]["left"]) == (race, [3, 5])


@pytest.mark.parametrize(
    ("terms", "says"),
    [
        ({"race": "forfeits"}, "forfeits"),
        ({"forfeits": {"count": [3, 0]}}, "1 to 100"),
        ({"forfeits": {"items": [["hat"], [" "]]}}, "A forfeit cannot be empty"),
        ({"forfeits": {"count": "3"}}, "“forfeits.count” is not right"),
    ],
)
async def test_bad_forfeits_are_refused_with_the_cause(game, terms, says):
    answer = await game.send("POST", "/api/matches", {"players": ["A", "B"], **terms})
    assert answer["status"] == 422
    assert says in answer["detail"]


async def test_a_passed_forfeit_is_stored_and_leaves_the_score(game):
    ania, bartek = await game.online(forfeits={"items": [["hat", "scarf"], ["sock", "shoe"]]})
    assert refusal(await bartek.post("pass")) == (409, "no-forfeit-due")
    due = (await ania.roll("991"))["forfeits"]["due"]
    assert (due["player"], due["item"], due["passed"]) == (1, "sock", False)
    await bartek.roll("256")
    await bartek.post("pass")
    await game.restart()
    view = await ania.view()
    assert (view["forfeits"]["passed"], view["score"]) == ([1], [1, 0])
    assert "Format: 2" in await ania.send("GET", "scoresheet")


async def test_a_pass_that_arrives_a_round_late_lets_the_forfeit_that_it_names_go(game):
    ania, bartek = await game.online(forfeits={"count": 3}, breaks="winner")
    await ania.roll("991")
    await ania.roll("991")
    for unowed in ({"round": 3}, {"round": 0}, {"round": 1, "player": 0}):
        assert refusal(await bartek.post("pass", **unowed)) == (409, "no-forfeit-due")
    assert (await bartek.post("pass", round=1))["forfeits"]["passed"] == [1]


async def test_a_passed_forfeit_is_not_said_to_be_given_up(game):
    ania, bartek = await game.online(forfeits={"count": 3})
    owed = (await ania.roll("991"))["words"]["consequences"]
    assert owed[-1] == "Bartek gives up a forfeit (2 left)."
    said = (await bartek.post("pass"))["words"]["consequences"]
    assert said == [owed[0], "Bartek passes this one."]


async def test_either_player_leaves_with_no_winner_and_a_rematch_may_carry_on(game):
    ania, bartek = await game.online(race="forfeits", forfeits={"count": 3})
    await ania.roll("991")
    view = await bartek.post("leave")
    assert (view["ending"], view["winner"]) == ("agreed", None)
    rematch = await ania.post("rematch", carry_forfeits=True)
    assert (rematch["forfeits"]["left"], rematch["race"]) == ([3, 2], [2, 3])


async def test_a_game_that_one_player_stops_at_a_level_score_is_not_said_to_be_agreed(game):
    _ania, bartek = await game.online(forfeits={"count": 3})
    assert (await bartek.post("leave"))["words"]["result"] == "The match stops here, tied at 0–0."


async def test_an_ordinary_match_cannot_be_left_without_loss(game):
    ania, _ = await game.online()
    assert refusal(await ania.post("leave")) == (422, "no-forfeits")


async def carried_on(game, seat, *rolls, carry):
    await seat.roll(*rolls)
    rematch = await seat.post("rematch", carry_forfeits=carry)
    await game.restart()
    return type(seat)(game, rematch["id"], seat.key)


async def test_starting_again_restores_what_every_earlier_match_has_cost(game):
    both = await game.open(
        "Ania", "Bartek", **REAL, race=1, forfeits={"items": ["hat", "scarf", "sock"]}
    )
    for _ in range(2):
        both = await carried_on(game, both, "991", carry=True)
    view = await both.view()
    assert (view["carried"], view["forfeits"]["left"]) == (True, [2, 2])
    view = await (await carried_on(game, both, "991", carry=False)).view()
    assert (view["carried"], view["forfeits"]["left"], view["shooter"]) == (False, [3, 3], 1)


async def test_a_set_race_stays_when_what_is_left_happens_to_fit_it(game):
    both = await game.open("Ania", "Bartek", **REAL, race=2, forfeits={"count": [2, 4]})
    both = await carried_on(game, both, "991", "256", "991", carry=True)
    await both.roll("991")
    await both.post("leave")
    rematch = await both.post("rematch", carry_forfeits=True)
    assert (rematch["forfeits"]["left"], rematch["race"]) == ([1, 2], [2, 2])
