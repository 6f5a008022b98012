"""A lost answer never costs a seat."""

import pytest

from tests.app.answers import refusal

pytestmark = pytest.mark.anyio

SECRET = "s" * 22
KNOCKOUT = {"players": ["Ania", "Bartek"], "format": "knockout", "lobby": True}


async def twice(game, path, body):
    """The second answer to a request whose first was lost, with a restart in between."""
    first = await game.send("POST", path, body, once=SECRET)
    await game.restart()
    again = await game.send("POST", path, body, once=SECRET)
    assert (first["status"], again["status"]) == (201, 201)
    assert (again["id"], again["revision"]) == (first["id"], first["revision"])
    return again


async def seats_of(game, view):
    return (await game.send("GET", f"/api/matches/{view['id']}/seats", key=view["key"]))["seats"]


async def test_a_new_match_opens_once(game):
    assert await seats_of(game, await twice(game, "/api/matches", {"players": ["A"]})) == [0]


async def test_sitting_down_again_gives_the_same_seat(game):
    path = f"/api/matches/{(await game.open('Ania')).id}/seats"
    assert await seats_of(game, await twice(game, path, {"name": "Bartek"})) == [1]
    stranger = await game.send("POST", path, {"name": "Bartek"}, once="t" * 22)
    assert refusal(stranger) == (409, "seat-taken")


async def test_a_moved_seat_is_given_again_and_only_to_the_same_secret(game):
    ania = await game.open("Ania")
    path, token = f"/api/matches/{ania.id}/keys", {"token": (await ania.post("handover"))["token"]}
    assert await seats_of(game, await twice(game, path, token)) == [0]
    assert refusal(await game.send("POST", path, token, once="t" * 22)) == (403, "handover-spent")


async def test_a_tournament_its_guest_and_its_handover_each_come_again(game):
    host = await twice(game, "/api/tournaments", KNOCKOUT)
    path = f"/api/tournaments/{host['id']}"
    token = await game.send("POST", f"{path}/handover", key=host["key"])
    for route, body, player in (
        ("guests", {"name": "Bartek"}, 1),
        ("guests", {"name": "Celina"}, 2),
        ("keys", {"token": token["token"]}, None),
    ):
        key = (await twice(game, f"{path}/{route}", body))["key"]
        assert (await game.send("GET", f"{path}/role", key=key))["player"] == player


async def test_a_short_secret_or_another_request_opens_another_match(game):
    async def opened(name, once):
        return (await game.send("POST", "/api/matches", {"players": [name]}, once=once))["id"]

    assert await opened("A", "s" * 21) != await opened("A", "s" * 21)
    assert await opened("A", SECRET) != await opened("B", SECRET)


async def test_an_undo_sent_twice_takes_back_one_shot(game):
    table = await game.open("Ania", "Bartek", dice="real")
    version = (await table.roll("256", "138"))["version"]
    for _ in range(2):
        assert (await table.post("undo", once="u", version=version))["shot_count"] == 1
