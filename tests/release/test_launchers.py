"""The double-click launchers for macOS and Linux. Wine runs the Windows ones."""

import os
import shutil
import subprocess
import sys

import pytest

from start import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="they are shell scripts")
LAUNCHERS = ["Play on Linux.sh", "Play on macOS.command"]


@pytest.fixture
def checkout(tmp_path):
    """The launchers, in a folder with an awkward name, and a PATH with no Python on it."""
    folder = tmp_path / "Moje gry ż"
    (folder / "bin").mkdir(parents=True)
    for name in LAUNCHERS:
        shutil.copy(ROOT / name, folder)
    for name in ("dirname", "sh"):
        (folder / "bin" / name).symlink_to(shutil.which(name))
    return folder


def launch(checkout, name, stdin=subprocess.DEVNULL, **variables):
    environment = {"PATH": str(checkout / "bin"), **variables}
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.Popen([checkout / name], env=environment, stdin=stdin, **output)


def with_python(checkout, start):
    (checkout / "bin" / "python3").symlink_to(sys.executable)
    (checkout / "start.py").write_text(start)


@pytest.mark.parametrize("name", LAUNCHERS)
def test_it_starts_the_game_from_any_folder(checkout, name):
    with_python(checkout, "print('started')")
    assert launch(checkout, name).communicate()[0] == "started\n"


def test_without_python_it_says_where_to_get_it(checkout):
    launcher = launch(checkout, "Play on Linux.sh")
    assert "https://www.python.org/downloads/" in launcher.communicate()[0]
    assert launcher.returncode == 1


@pytest.mark.parametrize("name", LAUNCHERS)
def test_after_an_error_the_window_waits_for_enter(checkout, name):
    with_python(checkout, "raise SystemExit(3)")
    keyboard, terminal = os.openpty()
    with launch(checkout, name, terminal) as launcher:
        assert launcher.stdout.read(12) == "\nPress Enter"
        assert launcher.poll() is None
        os.write(keyboard, b"\n")
        assert launcher.wait(60) == 3
    os.close(keyboard)
    os.close(terminal)


def test_from_a_file_manager_it_opens_a_window(checkout):
    with_python(checkout, "print('started')")
    xterm = checkout / "bin" / "xterm"
    xterm.write_text('#!/bin/sh\necho window; shift; exec "$@"\n')
    xterm.chmod(0o755)
    said = launch(checkout, "Play on Linux.sh", DISPLAY=":none").communicate()[0]
    assert said == "window\nstarted\n"
