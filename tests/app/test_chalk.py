import pytest

from tests.app.answers import refusal

pytestmark = pytest.mark.anyio


@pytest.fixture
async def table(game):
    """Bartek has rolled 2 2 5, a foul, and has one chalk."""
    table = await game.open("Ania", "Bartek", dice="real", rules=["chalk"])
    await table.roll("256", "225")
    return table


async def test_a_roll_waits_and_says_what_it_would_do(game, table):
    await game.restart()
    view = await table.view()
    assert (view["chalk"], view["shot_count"], view["version"]) == ([1, 1], 1, 2)
    assert (view["pending"]["dice"], view["pending"]["kept"]["outcome"]) == ([2, 2, 5], "foul")
    assert refusal(await table.post("shots", dice=[1, 1, 1])) == (422, "roll-pending")


async def test_a_reroll_is_made_once_however_often_it_is_sent(table):
    for _ in range(2):
        view = await table.post("rerolls", once="r", version=2, die=2, face=1)
        assert (view["last"]["rerolls"], view["last"]["pocketed"]) == ([[5, 1]], [2])
        assert (view["chalk"], view["pending"], view["version"]) == ([1, 0], None, 3)


async def test_a_kept_roll_stands_and_an_undo_takes_back_the_whole_shot(table):
    assert (await table.post("keep"))["placing"]
    assert refusal(await table.post("keep")) == (422, "no-roll-pending")
    view = await table.post("undo")
    assert (view["shot_count"], view["pending"], view["shooter"]) == (1, None, 1)


async def test_a_real_reroll_needs_its_face_and_a_virtual_one_takes_none(game, table):
    assert refusal(await table.post("rerolls", die=0)) == (422, "dice-due")
    virtual = await game.open("Ania", "Bartek", rules=["chalk"], race="open")
    while not (view := await virtual.view())["pending"]:
        await virtual.post("shots", place=9 if view["placing"] else None)
    assert refusal(await virtual.post("rerolls", die=2, face=1)) == (422, "dice-not-due")
    assert (await virtual.post("rerolls", die=2))["version"] == view["version"] + 1


async def test_the_coach_values_each_choice(table):
    chances = (await table.post("coach", on=True))["chances"]
    assert chances["rerolls"][0] == chances["rerolls"][1] < chances["rerolls"][2]
    assert chances["keep"] == pytest.approx(1 - chances["round"])


async def test_a_person_rolls_for_the_computer_but_does_not_choose(game):
    ania = await game.open("Ania", computer="perfect", dice="real", rules=["chalk"])
    await ania.roll("112")
    for dice in [*["111"] * 5, "189"]:  # she misses with the 7, 8 and 9 left
        await ania.roll(dice)
        await ania.post("keep")
    assert (await ania.roll("189"))["computer_rerolls"] == 1
    assert refusal(await ania.post("keep")) == (422, "computer-chooses")
    assert (await ania.post("rerolls", die=1, face=1))["last"]["pocketed"] == [7]


async def test_a_whole_match_against_a_hurried_computer(game):
    ania = await game.open("Ania", computer="perfect", rules=["chalk"], race=2)
    view = await ania.view()
    while view["ending"] is None:
        if not view["may_shoot"][0]:
            after = await ania.post("computer-turn")
            assert after["shooter"] != 1 or after["score"] != view["score"]
            view = after
        else:
            route = "keep" if view["pending"] else "shots"
            view = await ania.post(route, place=9 if view["placing"] else None)
    frames = (await ania.send("GET", "replay"))["frames"]
    assert [frame["shot_count"] for frame in frames] == list(range(view["shot_count"] + 1))
    assert len(view["words"]["story"]) == 2
