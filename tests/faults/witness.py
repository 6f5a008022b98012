"""Clients that play through a fault, and remember everything that they were told."""

import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
from websockets.exceptions import WebSocketException

from nineball.dice import CommittedDice, first_false_shot
from nineball.scoresheet import read_sheet
from nineball.views import shot_view
from tests.clients import Device, http, live
from tests.servers import wait_until

MOST_TRIES = 20_000
LONGEST_SECONDS = 600


class Witness:
    """One open-ended match: a player who retries each shot, and a spectator."""

    def __init__(self, urls, seed):
        self.urls, self.random = urls, random.Random(seed)
        self.clients = [http(url) for url in urls]
        self.device = Device.opening(self.clients[0], "Ania", "Bartek", race="open")
        self.view = self.device.post("seeds", seed=f"seed {seed}").json()
        self.acknowledged, self.pushed, self.statuses = [], [], Counter()
        self.unanswered = False

    def play(self, stopping):
        for _ in _tries(lambda: stopping.is_set() and not self.unanswered):
            self.device.client = self.random.choice(self.clients)
            place = self.view["version"] % 10 if self.view["placing"] else None
            attempt, self.unanswered = f"shot {len(self.acknowledged)}", True
            try:
                response = self.device.shoot(attempt, version=self.view["version"], place=place)
            except httpx.TransportError:
                self.statuses["no answer"] += 1
                time.sleep(0.05)
                continue
            self.statuses[response.status_code] += 1
            if response.status_code == 503:
                time.sleep(0.05)
                continue
            assert response.status_code == 200, response.text
            self.view, self.unanswered = response.json(), False
            self.acknowledged.append(self.view["last"])

    def watch(self, stopping):
        for _ in _tries(stopping.is_set):
            try:
                with live(self.urls[-1], self.device.id, close_timeout=1) as socket:
                    for _ in _tries(stopping.is_set):
                        view = json.loads(socket.recv(timeout=2))
                        self.pushed.append((view["shot_count"], view["last"]))
            except (OSError, WebSocketException):
                time.sleep(0.1)

    def check(self):
        """The stored match is exactly the acknowledged shots, and its dice verify."""
        wait_until(lambda: self.device.post("stop").status_code != 503)
        sheet = read_sheet(self.device.get("scoresheet").content)
        stored = [shot_view(shot) for shot in sheet.match.shots]
        assert stored == self.acknowledged
        assert any(count for count, _ in self.pushed)
        assert all(stored[count - 1] == shot for count, shot in self.pushed if count)
        dice = CommittedDice(sheet.proof.secret, sheet.proof.seeds)
        assert dice.commitment == self.view["commitment"]
        assert first_false_shot(sheet.match, dice) is None


class Crowd:
    """Matches under way for as long as the block lasts, all checked at its end."""

    def __init__(self, *urls, matches=4):
        self.witnesses = [Witness(urls, seed) for seed in range(matches)]
        self._stopping = threading.Event()
        self._pool = ThreadPoolExecutor(2 * matches)

    def count(self, status):
        return sum(witness.statuses[status] for witness in self.witnesses)

    def plays_on(self, shots=3):
        """Wait until every match has had more shots, and its spectator has seen them."""
        goals = [len(witness.acknowledged) + shots for witness in self.witnesses]

        def reached():
            for job in self._jobs:
                assert not job.done(), job.result()
            seen = [witness.pushed[-1][0] if witness.pushed else 0 for witness in self.witnesses]
            return all(count >= goal for count, goal in zip(seen, goals, strict=True))

        wait_until(reached, what="play to go on")

    def __enter__(self):
        jobs = [job for each in self.witnesses for job in (each.play, each.watch)]
        self._jobs = [self._pool.submit(job, self._stopping) for job in jobs]
        return self

    def __exit__(self, failed, *exception):
        self._stopping.set()
        self._pool.shutdown()
        if not failed:
            for job in self._jobs:
                job.result()
            for witness in self.witnesses:
                witness.check()
        for witness in self.witnesses:
            for client in witness.clients:
                client.close()


def _tries(done):
    deadline = time.monotonic() + LONGEST_SECONDS
    for number in range(MOST_TRIES):
        if done() or time.monotonic() > deadline:
            return
        yield number
