"""Set nineball up in `.venv` and run it: `python start.py play`.

With no arguments it serves the web game. It needs only Python's standard library.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far
    sys.exit("nineball needs Python 3.11 or later: https://www.python.org/downloads/")

import hashlib
import os
import signal
import subprocess
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
# Only these commands need NumPy, which is as large as all the other libraries together.
SIMULATIONS = ("simulate", "lab")


def program(name: str, venv: Path = VENV) -> str:
    """The path of one of an environment's programs."""
    return str(venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name)


def libraries_for_play() -> list[str]:
    """The project's requirements, less those that only simulations have."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [each for each in project["dependencies"] if not each.startswith("numpy")]


def set_up(extras: str | None = None, venv: Path = VENV, python: str = sys.executable) -> None:
    """Install the project with these extras, unless that is done and nothing has changed.

    None is only what playing needs, and "" is all that `pip install .` gives.
    """
    pins = ROOT / "constraints.txt"
    recipe = (ROOT / "pyproject.toml").read_bytes() + pins.read_bytes() + os.fsencode(ROOT)
    # Each of these installs the later ones too, so it leaves their stamps.
    levels = ["-play"] if extras is None else [extras, "", "-play"]
    stamps = [venv / f"ready-{hashlib.sha256(recipe).hexdigest()[:16]}{each}" for each in levels]
    with _one_at_a_time():
        exists = Path(program("pip", venv)).exists() and Path(program("python", venv)).exists()
        if exists and stamps[0].exists():
            return

        print(f"Setting up in {venv}. It takes a minute or two, just this once.", file=sys.stderr)
        if not exists and _fails([python, "-m", "venv", "--clear", str(venv)]):
            sys.exit("Could not create it. On Debian or Ubuntu, install python3-venv.")
        pip = [program("python", venv), "-m", "pip", "--disable-pip-version-check", "--quiet"]
        for_play = [libraries_for_play(), ["--no-deps", "-e", "."]]
        for wanted in for_play if extras is None else [["-e", f".{extras}"]]:
            if _fails([*pip, "install", "-c", pins.name, *wanted]):
                sys.exit(
                    "Could not install nineball's libraries. The first run needs the internet."
                )
        for stamp in stamps:
            stamp.touch()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A second double-click waits for the first one's install. The lock ends with its holder."""
    with (ROOT / "start.py").open("rb") as file:
        while not _locks(file.fileno()):
            time.sleep(0.2)
        yield


def _locks(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, 1 << 30, os.SEEK_SET)  # past the end, so that others can read
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error is from a drive that has no locks.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


def _fails(command: list[str]) -> bool:
    # Standard input and output belong to the game, which may be in a pipe.
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return done.returncode != 0


def run(command: list[str]) -> int:
    """Hand this process over to a program, so that signals reach it directly."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows cannot replace a process. The program gets Ctrl-C from the console itself.
    with subprocess.Popen(command) as game:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return game.wait()


if __name__ == "__main__":
    set_up("" if set(sys.argv[1:4]) & set(SIMULATIONS) else None)
    # So that the commands it suggests can be typed as they stand.
    os.environ["NINEBALL_COMMAND"] = f"{Path(sys.executable).stem} {sys.argv[0]}"
    sys.exit(run([program("python"), "-m", "nineball", *(sys.argv[1:] or ["serve"])]))
