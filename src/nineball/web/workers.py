"""A server's slow work, kept away from play.

Python runs one thread at a time, so a review on a thread would slow every shot. Analysis and
forecasts therefore each get a process, which starts when first needed and yields to the server.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from nineball.app import Busy, Lane, Workers

T = TypeVar("T")

MOST_WAITING = {Lane.PLAY: 2000, Lane.FORECAST: 200, Lane.ANALYSIS: 32}
_LONGEST_WAIT = 30  # seconds in a queue, after which the asker has probably gone
_IDLE_SECONDS = 600  # after which a process gives its memory back
_PLAY_THREADS = 8


class ProcessWorkers(Workers):
    """Each lane has a bounded queue. Past it, work is refused at once."""

    def __init__(self) -> None:
        self._waiting = dict.fromkeys(Lane, 0)
        self._threads = ThreadPoolExecutor(_PLAY_THREADS, "nineball-play")
        self._processes = {lane: _Process() for lane in Lane if lane is not Lane.PLAY}

    async def run(
        self, function: Callable[..., T], /, *arguments: object, lane: Lane = Lane.ANALYSIS
    ) -> T:
        """The function's result, or `Busy`."""
        if self._waiting[lane] >= MOST_WAITING[lane]:
            raise Busy
        self._waiting[lane] += 1
        try:
            if lane is Lane.PLAY:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._threads, function, *arguments)
            result: T = await self._processes[lane].run(function, arguments)
            return result
        finally:
            self._waiting[lane] -= 1

    async def close(self) -> None:
        """Drop the work under way."""
        for process in self._processes.values():
            process.close()
        self._threads.shutdown(wait=False, cancel_futures=True)


class _Process:
    """One child process, which takes one piece of work at a time through its pipes."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._pipe = ThreadPoolExecutor(1, "nineball-worker")
        self._child: subprocess.Popen[bytes] | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, function: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        loop = asyncio.get_running_loop()
        asked = loop.time()
        async with self._turn:
            if self._closed or loop.time() - asked > _LONGEST_WAIT:
                raise Busy
            if self._idle:
                self._idle.cancel()
            try:
                result, error = await loop.run_in_executor(
                    self._pipe, self._exchange, (function, arguments)
                )
            finally:
                self._idle = loop.call_later(_IDLE_SECONDS, self._end)
        if error:
            kind, args, fields = error
            # Not through its constructor, whose arguments are seldom those that it keeps.
            raised = kind.__new__(kind)
            raised.args = args
            vars(raised).update(fields)
            raise raised
        return result

    def close(self) -> None:
        self._closed = True
        self._end()

    def _exchange(self, work: object) -> Any:
        sent = pickle.dumps(work)
        if self._closed:
            raise Busy
        if (child := self._child) is None or child.poll() is not None:
            child = self._child = _start()
        assert child.stdin
        assert child.stdout
        try:
            child.stdin.write(sent)
            child.stdin.flush()
            return pickle.load(child.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            child.kill()  # by us at a shutdown, or by the system for its memory
            child.wait()
            raise Busy from None

    def _end(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            self._pipe.submit(_reap, child)


def _start() -> "subprocess.Popen[bytes]":
    low_priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "nineball.web.worker_process"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        creationflags=low_priority,
    )


def _reap(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        pass
