"""An HTTP client whose requests go straight to the table of commands, with no server."""

import asyncio

import httpx

from nineball.app import App, Clock, Request, Timing, dispatch


class ManualClock(Clock):
    """Time that passes only when a test says so. A sleep of a second or more waits for that."""

    def __init__(self):
        self.time, self._moved = 1_800_000_000.0, asyncio.Event()

    def now(self):
        self.time += 0.001  # so that what happens later has a later time
        return self.time

    async def sleep(self, seconds):
        until = self.time + seconds
        while seconds >= 1 and self.time < until:
            await self._moved.wait()

    async def advance(self, seconds):
        self.time += seconds
        self._moved.set()
        self._moved = asyncio.Event()
        await asyncio.sleep(0)


class Direct(httpx.Client):
    """The app's loop runs only during a request."""

    def __init__(self, open_store):
        super().__init__(base_url="http://localhost", transport=httpx.MockTransport(self._answer))
        self.clock, self._open_store, self._loop = ManualClock(), open_store, asyncio.Runner()
        self._start()

    def wait(self, seconds):
        self._loop.run(self.clock.advance(seconds))

    def restart(self):
        self._loop.run(self.app.__aexit__())
        self._start()

    def close(self):
        self._loop.run(self.app.__aexit__())
        self._loop.close()

    def _start(self):
        app = App(self._open_store(), self.clock, timing=Timing(computer_pause=0))
        self.app = self._loop.run(app.__aenter__())

    def _answer(self, sent):
        key = sent.headers.get("Authorization", "").removeprefix("Bearer ") or None
        once = sent.headers.get("Idempotency-Key")
        request = Request(
            sent.method, sent.url.path, dict(sent.url.params), sent.content, key, once
        )
        answer = self._loop.run(dispatch(self.app, request))
        headers = {"Content-Type": answer.media_type}
        return httpx.Response(answer.status, content=answer.body, headers=headers)
