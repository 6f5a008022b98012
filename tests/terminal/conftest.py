import os
import select
import subprocess
import sys
from dataclasses import dataclass

import pytest
from click.testing import CliRunner

from nineball.cli import main
from nineball.scoresheet import load_sheet

PATIENCE = 60  # seconds before a silent program counts as stuck


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.9ball"


@pytest.fixture
def play():
    """Run `nineball play` with these lines piped in."""

    def run(*args, lines=(), charset="utf-8"):
        typed = "".join(f"{line}\n" for line in lines)
        command = ["play", *map(str, args)]
        return CliRunner(charset=charset).invoke(main, command, typed, catch_exceptions=False)

    return run


@pytest.fixture
def referee(play, path):
    """Pipe real dice into a new match between Ania and Bartek; gives the run and the match."""

    def run(*lines, options=()):
        result = play("Ania", "Bartek", "--real-dice", "--save", path, *options, lines=lines)
        assert result.exit_code == 0, result.output
        return result, load_sheet(path).match

    return run


@dataclass
class Running:
    """The real program, in a process of its own."""

    process: subprocess.Popen
    screen: int

    def until(self, text):
        """What it prints from now until this text."""
        seen = b""
        while text.encode() not in seen:
            assert select.select([self.screen], [], [], PATIENCE)[0], seen
            seen += (chunk := os.read(self.screen, 65536))
            assert chunk, seen
        return seen.decode(errors="replace")

    def type(self, line, until=" > "):
        os.write(self.screen, f"{line}\n".encode())
        return self.until(until)


@pytest.fixture
def terminal():
    """Start `nineball play` in an 80x24 terminal."""
    termios = pytest.importorskip("termios")
    started = []

    def start(*args, **variables):
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        unset = ("NO_COLOR", "COLUMNS", "LINES")
        env = {name: value for name, value in os.environ.items() if name not in unset}
        env |= {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **variables}
        command = [sys.executable, "-m", "nineball", "play", *map(str, args)]
        ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        process = subprocess.Popen(command, env=env, **ends)
        started.append((process, ours, theirs))
        return Running(process, ours)

    yield start
    for process, *ends in started:
        process.kill()
        process.wait()
        for end in ends:
            os.close(end)
