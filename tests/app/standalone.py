"""Plays a match and a tournament to their ends, and prints the winners. It has no pytest."""

import asyncio
import json
from importlib.util import find_spec

from nineball.app import App, Request, dispatch
from nineball.language import Language
from nineball.store.memory import MemoryStore


async def main():
    assert not any(map(find_spec, ["numpy", "sqlalchemy", "babel", "starlette"]))
    async with App(MemoryStore()) as app:

        async def send(method, path, body=None, key=None):
            data = json.dumps(body).encode()
            request = Request(method, path, body=data, key=key, language=Language("pl"))
            answer = await dispatch(app, request)
            assert answer.status < 300, answer.body
            return answer.body if answer.filename else json.loads(answer.body)

        async def play(id, key):
            path = f"/api/matches/{id}"
            while (view := await send("GET", path))["ending"] is None:
                route = "keep" if view["pending"] else "shots"
                body = {"version": view["version"], "place": 9 if view["placing"] else None}
                route = route if any(view["may_shoot"]) else "computer-turn"
                await send("POST", f"{path}/{route}", body, key)
            await send("GET", f"{path}/review")
            return view

        terms = {"players": ["Ania"], "computer": "perfect", "coach": True, "rules": ["chalk"]}
        match = await send("POST", "/api/matches", terms)
        print((await play(match["id"], match["key"]))["ending"])

        terms = {"players": list("ABCDE"), "format": "double", "race": 1}
        host = await send("POST", "/api/tournaments", terms)
        path = f"/api/tournaments/{host['id']}"
        while (view := await send("GET", path))["champion"] is None:
            ready = next(each for each in view["matches"] if each["status"] == "ready")
            await play(ready["id"], host["key"])
        await send("GET", f"{path}/scoresheets.zip")
        print(view["champion"])


if __name__ == "__main__":
    asyncio.run(main())
