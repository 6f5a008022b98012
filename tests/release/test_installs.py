"""The product, installed as a stranger would install it, far from this checkout."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from start import ROOT, program
from tests.clients import Device, http
from tests.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.platforms]


def run(*command, typed=None, fails=False):
    environment = {**os.environ, "PYTHONUTF8": "1", "PYTHONPATH": ""}
    done = subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", env=environment
    )
    assert bool(done.returncode) == fails, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module", params=["wheel", "git"])
def venv(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, ROOT)
        (source,) = folder.glob("nineball_dice-*-py3-none-any.whl")
    else:
        source = f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "venv", folder / "venv")
    # No pins: this is what the version bounds alone give a user.
    run(program("pip", folder / "venv"), "install", "--quiet", source)
    return folder / "venv"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_is_typed_and_knows_its_version(venv):
    file = run(program("python", venv), "-c", "import nineball; print(nineball.__file__)").strip()
    assert Path(file).is_relative_to(venv)
    assert Path(file).with_name("py.typed").exists()
    assert re.fullmatch(r"nineball [\d.]+\n", run(program("nineball", venv), "--version"))


def test_it_plays_in_the_terminal_in_polish(venv):
    arguments = "play Ania Bartek --race 1 --real-dice --lang pl --save match.9ball"
    told = run(program("nineball", venv), *arguments.split(), typed="256\n199\n")
    assert "Bartek wygrywa mecz 1–0." in told
    assert "Bartek" in run(program("nineball", venv), "review", "match.9ball")


def test_it_serves_the_web_game_with_every_file_that_its_pages_name(venv):
    with Server("db", command=[program("nineball", venv)]) as server, http(server.url) as client:
        device = Device.opening(client, "Ania", "Bartek")
        assert device.roll()["shot_count"] == 1
        named = set()
        for path in ("/", f"/m/{device.id}", "/party", "/kit", "/rules", "/learn"):
            page = client.get(path, params={"lang": "pl"}).raise_for_status().text
            assert '<html lang="pl"' in page
            named.update(re.findall(r'"(/(?:static|messages)/[^"#]+)', page))
        static = ROOT / "src" / "nineball" / "pages" / "static"
        named.update(f"/static/{f.relative_to(static).as_posix()}" for f in static.rglob("*.*"))
        assert "/messages/pl.js" in named
        assert [path for path in named if not client.get(path).is_success] == []


def test_a_missing_extra_says_which_to_install(venv):
    python, nineball = program("python", venv), program("nineball", venv)
    assert ".[rl]" in run(python, "-c", "import nineball.envs as e; e.env()", fails=True)
    assert ".[openspiel]" in run(python, "-c", "import nineball.envs.openspiel", fails=True)
    # With no driver, nothing tries to connect.
    serve = "serve --port 0 --db postgresql://127.0.0.1/nineball"
    assert ".[postgres]" in run(nineball, *serve.split(), fails=True)


def test_two_starts_at_once_install_once_and_only_what_playing_needs(tmp_path):
    checkout = tmp_path / "Moje gry ż"
    shutil.copytree(ROOT / "src", checkout / "src")
    for name in ("start.py", "pyproject.toml", "constraints.txt", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, checkout)
    start = [sys.executable, checkout / "start.py"]
    with ThreadPoolExecutor() as pool:
        said = "".join(pool.map(lambda _: run(*start, "--help"), range(2)))
    assert (said.count("Setting up"), said.count("Usage:")) == (1, 2)
    assert not list((checkout / ".venv").rglob("site-packages/numpy"))

    with Server("db", command=start) as server, http(server.url) as client:
        device = Device.opening(client, "Ania", computer="perfect", coach=True)
        device.roll()
        assert device.get("review").is_success
    assert "Setting up" not in run(*start, "odds", "--rule", "scratch")
    assert "Setting up" in run(*start, "simulate", "--rounds", "10")
