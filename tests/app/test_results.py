"""A result changes only on purpose, and nobody is left stranded."""

import asyncio

import pytest

from tests.app.answers import refusal

pytestmark = pytest.mark.anyio


async def claim_in(seat):
    return (await seat.post("presence", visitor=seat.key))["claim_in"]


async def test_a_player_who_undid_a_loss_cannot_claim_the_match(game):
    ania, bartek = await game.online(race=1)
    await ania.roll("991")
    assert (await bartek.post("undo"))["claim_barred"] == [False, True]
    game.clock.wait(1000)
    assert refusal(await bartek.post("claim")) == (409, "claim-barred")
    assert await claim_in(bartek) is None


async def test_only_the_claimant_undoes_a_claim(game):
    ania, bartek = await game.online()
    game.clock.wait(180)
    view = await bartek.post("claim")
    assert refusal(await ania.post("undo")) == (409, "claim-stands")
    assert (view["ending"], view["may_undo"]) == ("abandoned", [False, True])
    assert (await bartek.post("undo"))["undone"]["text"] == "Bartek undoes: the end of the match."


async def test_an_undo_says_who_took_back_what_until_the_next_move(game):
    ania, bartek = await game.online()
    await ania.roll("256")
    undone = (await bartek.post("undo"))["undone"]
    assert undone == {"by": 1, "text": "Bartek undoes: the roll 2 5 6 (Ania)."}
    assert (await ania.roll("257"))["undone"] is None


async def test_an_opponent_who_stays_and_never_shoots_can_be_claimed_against(game):
    ania, bartek = await game.online()
    with game.app.presence.attending(ania.id, (0,), "Ania's phone"):
        game.clock.wait(179)
        assert await claim_in(bartek) is None
        game.clock.wait(101)
        assert await claim_in(bartek) == 80
        assert refusal(await bartek.post("claim")) == (409, "claim-early")
        game.clock.wait(80)
        assert (await bartek.post("claim"))["winner"] == 1


@pytest.mark.parametrize("jump", [3600, -3600])
async def test_setting_the_clock_does_not_move_the_claim_timer(game, jump):
    game.clock.wait(1000)
    _, bartek = await game.online()
    game.clock.wait(60)
    game.clock.wall += jump
    assert await claim_in(bartek) == 120


async def test_a_rematch_cannot_be_claimed_before_it_is_accepted(game):
    ania, bartek = await game.online(race=1)
    await ania.roll("991")
    rematch = await ania.post("rematch")
    game.clock.wait(1000)
    assert refusal(await ania.at(rematch["id"]).post("claim")) == (409, "claim-early")
    assert (rematch["awaiting"], rematch["shooter"]) == (1, 1)
    assert (await bartek.view())["rematch_by"] == 0
    assert (await bartek.post("rematch"))["awaiting"] is None
    assert await claim_in(ania.at(rematch["id"])) == 180


async def test_a_declined_rematch_is_cancelled_and_can_be_offered_afresh(game):
    ania, bartek = await game.online(race=1)
    await ania.roll("991")
    first = ania.at((await ania.post("rematch"))["id"])
    assert (await bartek.send("DELETE", "rematch"))["rematch"] is None
    assert (await first.view())["cancelled"]
    second = await bartek.post("rematch")
    assert (second["id"] != first.id, second["awaiting"]) == (True, 0)


async def test_a_win_can_be_undone_until_the_rematch_has_a_shot(game):
    table = await game.open("Ania", "Bartek", dice="real", race=1)
    await table.roll("991")
    rematch = table.at((await table.post("rematch"))["id"])
    view = await table.post("undo")
    assert view["status"] == 200, view
    assert (view["ending"], view["rematch"]) == (None, None)
    assert refusal(await rematch.post("shots", dice=[2, 5, 6])) == (422, "match-over")
    assert refusal(await rematch.post("undo")) == (409, "cancelled")
    await table.roll("992")
    await table.at((await table.post("rematch"))["id"]).roll("256")
    assert refusal(await table.post("undo")) == (409, "rematch-begun")


async def test_a_match_that_waits_for_a_friend_can_be_cancelled(game):
    ania = await game.open("Ania")
    assert (await ania.post("cancel"))["cancelled"]
    assert refusal(await ania.post("seats", name="Bartek")) == (409, "cancelled")
    begun, _ = await game.online()
    assert refusal(await begun.post("cancel")) == (409, "has-begun")


async def test_stopping_a_handicap_match_comes_with_a_warning(game):
    table = await game.open("Ania", "Bartek", dice="real", race="5:2")
    stop = (await table.roll("991"))["words"]["stop"]
    assert stop == "If you stop now, Ania wins 1–0. Only rounds won count: the handicap does not."


async def test_a_spectator_counts_once_by_socket_and_by_polling_and_after_a_restart(game):
    watcher = await game.open("Ania", "Bartek")
    watcher.key = None

    async def spectators():
        while not (count := (await watcher.post("presence", visitor="tv"))["spectators"]):
            await asyncio.sleep(0)
        return count

    assert await spectators() == 1
    await game.restart()
    with game.app.presence.attending(watcher.id, (), "tv"):
        assert await spectators() == 1


async def test_leaving_a_forfeit_game_never_turns_into_a_loss(game):
    ania, bartek = await game.online(forfeits={"count": 3})
    assert (await ania.post("leave"))["may_undo"] == [True, False]
    assert refusal(await bartek.post("undo")) == (409, "claim-stands")


async def test_whoever_undoes_an_agreed_tie_cannot_claim(game):
    ania, bartek = await game.online()
    for seat, route in ((ania, "stop"), (bartek, "stop"), (bartek, "undo")):
        await seat.post(route)
    game.clock.wait(1000)
    assert refusal(await bartek.post("claim")) == (409, "claim-barred")


async def test_a_seat_moved_while_a_rematch_is_offered_moves_in_both(game):
    ania, bartek = await game.online(race=1)
    await ania.roll("991")
    rematch = (await ania.post("rematch"))["id"]
    old = bartek.at(rematch)
    bartek.key = (await bartek.post("keys", token=(await bartek.post("handover"))["token"]))["key"]
    assert refusal(await old.post("shots", dice=[2, 5, 6])) == (403, "wrong-key")
    assert (await bartek.at(rematch).roll("256"))["awaiting"] is None


async def test_a_rematch_played_alone_and_then_declined_has_no_winner(game):
    ania, bartek = await game.online(race=1)
    await ania.roll("991")
    alone = bartek.at((await bartek.post("rematch", once="r"))["id"])
    await alone.roll("991")
    await ania.send("DELETE", "rematch")
    retried = await bartek.post("rematch", once="r")
    assert (retried["id"], retried["cancelled"], retried["winner"]) == (alone.id, True, None)


async def test_nobody_sits_down_at_a_match_that_has_been_left(game):
    ania = await game.open("Ania", forfeits={"count": 3})
    await ania.post("leave")
    assert refusal(await ania.post("seats", name="Bartek")) == (409, "cancelled")


async def test_a_match_that_nobody_came_to_has_no_rematch(game):
    ania = await game.open("Ania", forfeits={"count": 3})
    await ania.post("leave")
    assert refusal(await ania.post("rematch")) == (409, "no-rematch")


async def test_a_seat_moved_in_a_new_rematch_can_still_undo_the_win_before_it(game):
    ania, bartek = await game.online(race=1)
    await ania.roll("991")
    await ania.post("rematch")
    moved = bartek.at((await bartek.post("rematch"))["id"])
    moved.key = (await moved.post("keys", token=(await moved.post("handover"))["token"]))["key"]
    assert refusal(await bartek.post("undo")) == (403, "wrong-key")
    assert refusal(await bartek.send("DELETE", "rematch")) == (403, "wrong-key")
    assert (await moved.at(ania.id).post("undo")).get("undone", {}).get("by") == 1
