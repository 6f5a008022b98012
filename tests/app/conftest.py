"""The use cases with no server: through the table of commands, on every store."""

import asyncio
import json

import pytest

from nineball.app import App, Clock, Request, dispatch
from nineball.store.memory import MemoryStore
from nineball.store.sql import Database, SqlStore


class SetClock(Clock):
    """Time that passes only when a test says so."""

    def __init__(self):
        self.wall, self.steady = 1_800_000_000.0, 0.0

    def now(self):
        return self.wall

    def monotonic(self):
        return self.steady

    async def sleep(self, seconds):
        # Presence gathers its writes for a moment; anything slower waits for good.
        await (asyncio.sleep(0) if seconds < 1 else asyncio.Event().wait())

    def wait(self, seconds):
        self.wall += seconds
        self.steady += seconds


class Running:
    """An app that can be restarted on the same store."""

    def __init__(self, open_store):
        self.clock, self._open_store, self.app = SetClock(), open_store, None

    async def start(self, timing=None):
        self.app = await App(self._open_store(), self.clock, timing=timing).__aenter__()

    async def stop(self):
        await self.app.__aexit__()

    async def restart(self):
        await self.stop()
        await self.start()

    async def send(self, method, path, body=None, key=None, once=None, **query):
        """The answer, with its `status` among its fields."""
        data = b"" if body is None else json.dumps(body).encode()
        answer = await dispatch(self.app, Request(method, path, query, data, key, once))
        if answer.filename:
            return answer.body.decode()
        return {**json.loads(answer.body), "status": answer.status}

    async def open(self, *players, **terms):
        body = {"players": players, "breaker": 0, **terms}
        view = await self.send("POST", "/api/matches", body)
        assert view["status"] == 201, view
        return Seat(self, view["id"], view["key"])

    async def online(self, **terms):
        ania = await self.open("Ania", **{"dice": "real", **terms})
        view = await self.send("POST", f"/api/matches/{ania.id}/seats", {"name": "Bartek"})
        return ania, Seat(self, ania.id, view["key"])


class Seat:
    """One key at one match."""

    def __init__(self, running, id, key):
        self.running, self.id, self.key = running, id, key

    def at(self, id):
        return Seat(self.running, id, self.key)

    async def send(self, method, route="", body=None, once=None, **query):
        path = f"/api/matches/{self.id}/{route}".rstrip("/")
        return await self.running.send(method, path, body, self.key, once, **query)

    async def view(self):
        return await self.send("GET")

    async def post(self, route, once=None, **body):
        """With the latest version, unless one is given."""
        body.setdefault("version", (await self.view())["version"])
        return await self.send("POST", route, body, once)

    async def roll(self, *rolls):
        for dice in rolls:
            view = await self.post("shots", dice=[int(face) for face in dice])
            assert view["status"] == 200, view
        return view


@pytest.fixture(params=["memory", "sqlite"])
async def game(request, tmp_path):
    memory, file = MemoryStore(), tmp_path / "nineball.sqlite3"
    running = Running(lambda: memory if request.param == "memory" else SqlStore(Database(file)))
    await running.start()
    yield running
    await running.stop()
