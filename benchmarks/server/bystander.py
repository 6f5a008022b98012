"""A bystander's slowest answers while someone else asks for something heavy."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

import httpx
import psutil

from nineball import Match, Settings
from nineball.app import App
from nineball.app.journals import MAX_ENTRIES
from nineball.app.match.entries import move_entry
from nineball.app.match.setup import Setup
from nineball.app.messages import MAX_BODY
from nineball.app.records import Entry, Write
from nineball.dice import CommittedDice, fill
from nineball.rules import Move
from nineball.store.sql import Database, SqlStore
from tests.clients import Device, http
from tests.party.hosts import Host
from tests.servers import Server

SHORTEST = 4  # seconds for which each job is repeated, and the bystander watched
PAUSE = 0.01  # between the bystander's requests
NAMES = [f"Guest {number}" for number in range(128)]

Job = Callable[[httpx.Client], object]


class Bystander:
    """Plays a coached match, joins a lobby and reads a small tournament, over and over."""

    def __init__(self, client: httpx.Client) -> None:
        self._client = client
        self._device = Device.opening(client, "Ania", "Bartek", race=1000, coach=True)
        self._view = self._device.view
        self._small = Host.opening(client, "A", "B", "C", "D")
        self._lobby, self._joined = self._small, len(NAMES)

    def watch(self, until: Callable[[], bool]) -> list[float]:
        """The time that each answer takes."""
        waits = []
        for ask in cycle([self._shoot, self._join, self._shoot, self._read]):
            if until():
                break
            started = time.perf_counter()
            ask().raise_for_status()
            waits.append(time.perf_counter() - started)
            time.sleep(PAUSE)
        return waits

    def _shoot(self) -> httpx.Response:
        place = 9 if self._view["placing"] else None
        answer = self._device.shoot(version=self._view["version"], place=place)
        self._view = answer.json()
        return answer

    def _join(self) -> httpx.Response:
        if self._joined >= 20:
            self._lobby, self._joined = Host.opening(self._client, lobby=True), 0
        self._joined += 1
        return self._lobby.post("guests", name=NAMES[self._joined])

    def _read(self) -> httpx.Response:
        return self._small.request("GET")


def report(folder: Path) -> None:
    """Print the slowest answer beside each job, against the slowest with nothing else going on."""
    file = folder / "bystander.sqlite3"
    asyncio.run(_store_long_matches(file))
    server = Server(file, "--no-rate-limit", "--computer-pause", "0")
    with server, http(server.url) as client:
        bystander = Bystander(client)
        _beside(bystander, server.url, [])  # the rules are solved, and the workers started
        quiet = median(max(_beside(bystander, server.url, [])[0]) for _ in range(3))
        print("\n| Beside | The job takes | Slowest answer | × quiet | Memory |")
        print(f"|---|--:|--:|--:|--:|\n| Nothing | | {1000 * quiet:.0f} ms | 1.0 | |")
        for name, jobs in _jobs().items():
            waits, took = _beside(bystander, server.url, jobs)
            slowest = f"{1000 * max(waits):.0f} ms | {max(waits) / quiet:.1f}"
            print(f"| {name} | {took:.2f} s | {slowest} | {_memory(server):.0f} MB |", flush=True)
        started = time.perf_counter()
        server.process.terminate()
        server.process.wait()
        print(f"\nSIGTERM then takes {time.perf_counter() - started:.1f} s.")


def _jobs() -> dict[str, list[Job]]:
    spaces = "1. Ania 2. Bartek" + " " * 32_000 + "x"
    dense = "Race: open\n" + "256;" * (MAX_BODY // 4 - 3)
    handicaps = [{"name": name, "handicap": 7 * n} for n, name in enumerate(NAMES)]
    computers = [{"name": name, "computer": "perfect"} for name in NAMES]
    return {
        "A guest list with 32,000 spaces": [partial(_upload, "guest-lists", spaces)],
        "A guest list of 32,000 `@`": [partial(_upload, "guest-lists", "@" * 32_000)],
        "The densest scoresheet that is taken": [partial(_upload, "scoresheets", dense)],
        "Six reviews of a race to 1,000": [partial(_review, "race")] * 6,
        "A review of 200,000 entries": [partial(_review, "open")],
        "128 handicaps, race to 1,000": [partial(_tournament, handicaps, "knockout")],
        "128 computers with no pause": [partial(_tournament, computers, "double", reads=20)],
    }


def _beside(bystander: Bystander, url: str, jobs: list[Job]) -> tuple[list[float], float]:
    """The bystander's waits, and the longest that one job took."""
    end = time.monotonic() + SHORTEST

    def repeat(job: Job) -> float:
        longest = 0.0
        with http(url) as client:
            while time.monotonic() < end:
                started = time.perf_counter()
                job(client)
                longest = max(longest, time.perf_counter() - started)
                if job.keywords:  # its computers are still playing
                    break
        return longest

    with ThreadPoolExecutor() as pool:
        running = [pool.submit(repeat, job) for job in jobs]
        waits = bystander.watch(lambda: time.monotonic() > end and all(e.done() for e in running))
        return waits, max((each.result() for each in running), default=0)


def _upload(route: str, text: str, client: httpx.Client) -> None:
    answer = client.post(f"/api/{route}", content=text)
    assert answer.status_code in (200, 422), answer.text


def _review(id: str, client: httpx.Client) -> None:
    # Left packed, since unpacking it here would hold up the bystander in this very process.
    with client.stream("GET", f"/api/matches/{id}/review", timeout=600) as answer:
        answer.raise_for_status()
        sum(map(len, answer.iter_raw()))


def _tournament(players: list[object], format: str, client: httpx.Client, reads: int = 1) -> None:
    host = Host.opening(client, *players, format=format, race=1000)
    for _ in range(reads):
        host.request("GET").raise_for_status()


def _memory(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


async def _store_long_matches(file: Path) -> None:
    async with App(SqlStore(Database(file))) as app:
        for id, race in (("race", 1000), ("open", "open")):
            await app.matches.open(Setup(("Ania", "Bartek"), Settings(race)), id)
            match, dice, writes = Match.start(Settings(race)), CommittedDice.seeded(id), []
            while not match.over and len(writes) < MAX_ENTRIES - 1:
                move = fill(match, Move.shoot(place=9 if match.placing else None), dice)
                match = match.play(move)
                writes.append(Write(Entry(id, len(writes) + 1, time.time(), move_entry(move))))
            await app.services.store.append(*writes)
