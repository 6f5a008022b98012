"""Real servers on loopback, for the tests that need a process to talk to or to kill."""

import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import httpx
import pytest


def _own_ports():
    """Below those that the system hands out, and shared with no other worker of this run."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    ports = range(20_000 + worker, 32_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))
    return random.Random(os.getpid()).sample(ports, len(ports))


_PORTS = iter(_own_ports())


def free_port():
    """A port stays unbound while its server starts, so no other test may be given it."""
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("no free port is left")


def wait_until(condition, seconds=60, what="a condition"):
    """The first true value of `condition()`. The limit only stops a hung test."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return value


def program(name, *folders):
    """A program's path. Without it the test is skipped, but CI never skips."""
    path = os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])
    if found := shutil.which(name, path=path):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


class Server:
    """`nineball serve`, which keeps its port across restarts."""

    def __init__(self, db, *flags, command=(sys.executable, "-m", "nineball")):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "serve", "--no-browser", "--port", str(self.port)]
        self.command += ["--db", str(db), *flags]
        self.process = None
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115 - closed in __exit__

    def launch(self):
        self.process = subprocess.Popen(
            self.command, stdin=subprocess.DEVNULL, stdout=self._output, stderr=self._output
        )
        return self

    def wait(self):
        wait_until(self._answers, what="the server to start")
        return self

    def start(self):
        return self.launch().wait()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(30)
            finally:
                self.kill()

    @property
    def log(self):
        self._output.seek(0)
        return self._output.read().decode(errors="replace")

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False

    def __enter__(self):
        try:
            return self.wait() if self.process else self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *exception):
        self.stop()
        self._output.close()
