"""Set nineball up in `.venv` and run it: `python start.py play`.

With no arguments it serves the web game. It needs only Python's standard library.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)


def program(name: str, venv: Path = VENV) -> str:
    """The path of one of an environment's programs."""
    return str(venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name)


def set_up(extras: str = "", venv: Path = VENV, python: str = sys.executable) -> None:
    """Install the project with these extras, unless that is done and nothing has changed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"nineball needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    pins = ROOT / "constraints.txt"
    recipe = (ROOT / "pyproject.toml").read_bytes() + pins.read_bytes() + os.fsencode(ROOT)
    # Installing the extras installs the game too, so that leaves both stamps.
    stamps = [venv / f"ready-{hashlib.sha256(recipe).hexdigest()[:16]}{e}" for e in (extras, "")]
    exists = Path(program("pip", venv)).exists() and Path(program("python", venv)).exists()
    if exists and stamps[0].exists():
        return

    print(f"Setting up in {venv}. It takes a minute or two, just this once.", file=sys.stderr)
    if not exists and _fails([python, "-m", "venv", "--clear", str(venv)]):
        sys.exit("Could not create it. On Debian or Ubuntu, install python3-venv.")
    pip = [program("python", venv), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if _fails([*pip, "install", "-c", pins.name, "-e", f".{extras}"]):
        sys.exit("Could not install nineball's libraries; pip's message is above.")
    for stamp in stamps:
        stamp.touch()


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
    set_up()
    # So that the commands it suggests can be typed as they stand.
    os.environ["NINEBALL_COMMAND"] = f"{Path(sys.executable).stem} {sys.argv[0]}"
    sys.exit(run([program("python"), "-m", "nineball", *(sys.argv[1:] or ["serve"])]))
