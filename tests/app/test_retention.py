"""What a server that deletes idle games must keep."""

import asyncio

import pytest

from nineball.app import Timing

pytestmark = pytest.mark.anyio


async def test_an_old_evening_stays_while_its_season_does(game):
    season = await game.send("POST", "/api/seasons", {"title": "Tuesdays"})
    terms = {"players": ["Ania", "Bartek"], "format": "knockout"}
    counted, loose = [(await game.send("POST", "/api/tournaments", terms))["id"] for _ in "12"]
    game.clock.wait(100)
    path = f"/api/seasons/{season['id']}/tournaments"
    assert (await game.send("POST", path, {"tournament": counted}, season["key"]))["status"] < 300

    await game.stop()
    await game.start(Timing(retention=50))
    store = game.app.services.store
    async with asyncio.timeout(60):  # it only stops a hung test
        while await store.read(loose):
            await asyncio.sleep(0)
    assert await store.read(counted)
