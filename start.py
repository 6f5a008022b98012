"""Set nineball up in `.venv` and run it: `python start.py play`.

With no arguments it serves the web game. It needs only Python's standard library.
"""

import hashlib
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
OLDEST_PYTHON = (3, 11)


def set_up(extras: str = "") -> None:
    """Install the project with these extras, unless that is done and nothing has changed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"nineball needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    pins = ROOT / "constraints.txt"
    recipe = (ROOT / "pyproject.toml").read_bytes() + pins.read_bytes() + f"{ROOT}{extras}".encode()
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return

    print("Setting up in .venv. This happens once, and needs the internet.", file=sys.stderr)
    try:
        venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not create .venv ({error}). On Debian or Ubuntu, install python3-venv.")
    install = ["-m", "pip", "install", "--quiet", "-c", pins.name, "-e", f".{extras}"]
    done = subprocess.run(
        [str(PYTHON), *install], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr
    )
    if done.returncode:
        sys.exit("Could not install nineball's libraries; pip's message is above.")
    stamp.touch()


def run(command: list[str]) -> int:
    """Hand this process over to a program, so that signals reach it directly."""
    if sys.platform != "win32":
        import os

        os.execv(command[0], command)
    # Windows cannot replace a process. The program gets Ctrl-C from the console itself.
    with subprocess.Popen(command) as program:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return program.wait()


if __name__ == "__main__":
    set_up()
    sys.exit(run([str(PYTHON), "-m", "nineball", *(sys.argv[1:] or ["serve"])]))
