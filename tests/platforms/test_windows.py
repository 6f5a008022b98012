"""The portable ZIP and the checkout's launcher, under Wine."""

import json
import shutil
import socket
import zipfile
from contextlib import contextmanager

import httpx
import pytest

from start import ROOT
from tests.clients import Device, http, live, next_message
from tests.platforms.browsers import fetched
from tests.platforms.wine import Wine
from tests.servers import free_port, wait_until
from tools import windows_zip

pytestmark = [pytest.mark.slow, pytest.mark.platforms]
FOLDER = r"C:\Moje gry\Żółw\nineball"
LAUNCHER, PYTHON = rf"{FOLDER}\Play.bat", rf"{FOLDER}\python\python.exe"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    file = tmp_path_factory.mktemp("zip") / "nineball-windows.zip"
    fetched(windows_zip.build, file)
    return file


@pytest.fixture(scope="module")
def wine(archive, tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("wine")) as windows, zipfile.ZipFile(archive) as zipped:
        zipped.extractall(windows.drive / "Moje gry" / "Żółw")
        yield windows


def settings(port):
    """A double-click has no arguments. The "browser" only prints the address."""
    return {"NINEBALL_PORT": str(port), "BROWSER": "cmd /c echo opened %s"}


@contextmanager
def double_clicked(wine, port):
    def answers():
        assert game.poll() is None, game.stdout.read().decode(errors="replace")
        try:
            return client.get("/healthz").is_success
        except httpx.TransportError:
            return False

    url = f"http://127.0.0.1:{port}"
    with wine.start("cmd", "/c", LAUNCHER, **settings(port)) as game, http(url) as client:
        try:
            wait_until(answers, 300, "the launcher to serve")
            yield game, client
        finally:
            wine.power_off()
            wine.boot()


def test_the_zip_is_small_and_its_paths_are_short(archive):
    assert archive.stat().st_size <= windows_zip.LIMIT
    with zipfile.ZipFile(archive) as zipped:
        assert max(map(len, zipped.namelist())) < 160  # Explorer stops at 260, with the folder


def test_the_launcher_serves_a_whole_match_that_outlasts_a_power_cut(wine):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with double_clicked(wine, port) as (game, client):
        assert "Dziewiątka" in client.get("/", params={"lang": "pl"}).text
        assert "Wpuść telefony" in client.get("/messages/pl.js").text
        assert "javascript" in client.get("/static/js/lib/api.js").headers["Content-Type"]
        first = Device.opening(client, "Żaneta", race=1)
        seats = first, first.joined_by("Łukasz")
        with live(url, first.id) as updates:
            while (view := first.view)["ending"] is None:
                seats[view["shooter"]].roll()
                next_message(updates, lambda told: told.get("version", 0) > view["version"])
        assert first.get("review").status_code == 200  # slow work, in a process of its own
        sheet = first.get("scoresheet").text

        status, said = wine.run("cmd", "/c", LAUNCHER, **settings(port))
        assert (status, f"already running at {url}" in said, "opened" in said) == (0, True, True)

    with double_clicked(wine, port) as (game, client):
        assert Device(client, first.id).get("scoresheet").text == sheet
        assert "Łukasz" in sheet
        assert client.delete("/api/hosting", headers={"Origin": url}).status_code == 204
        said = game.communicate(timeout=120)[0].decode()
        assert (game.returncode, f"opened {url}" in said) == (0, True), said
        assert "Traceback" not in said
        assert "\x1b" not in said


def test_polish_keeps_its_letters_through_pipes(wine):
    play = "-m nineball play Żaneta Łukasz --breaker Żaneta --race 1 --real-dice --lang pl"
    status, said = wine.run(PYTHON, *play.split(), typed="256\n199\n")
    assert (status, "Łukasz wygrywa mecz 1–0." in said) == (0, True), said


def test_the_simulator_runs_too(wine):
    simulate = "simulate --rounds 1000 --players perfect perfect --json"
    status, said = wine.run("cmd", "/c", LAUNCHER, *simulate.split())
    assert (status, sum(json.loads(said)["wins"])) == (0, 1000)


def test_a_busy_port_is_named_and_the_window_waits(wine):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        variables = {"NINEBALL_PORT": str(port), "NINEBALL_NO_BROWSER": "1"}
        status, said = wine.run("cmd", "/c", LAUNCHER, typed="\n", **variables)
    assert (status, f"Port {port} is in use" in said, "Press any key" in said) == (1, True, True)


FAILING_ACCEPT = """
import asyncio
from nineball.web.hosting.windows_loop import new_loop

def fail_once(proactor, listener, accept=asyncio.IocpProactor.accept):
    asyncio.IocpProactor.accept = accept
    failed = asyncio.get_running_loop().create_future()
    failed.set_exception(OSError(22, "The network name is no longer available", None, 64))
    return failed

async def main():
    asyncio.IocpProactor.accept = fail_once
    server = await asyncio.start_server(lambda _, writer: writer.write(b"served"), "127.0.0.1", 0)
    reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
    print((await reader.readexactly(6)).decode())
    writer.close()
    server.close()

with asyncio.Runner(loop_factory=new_loop) as runner:
    runner.run(main())
"""


def test_a_failed_accept_does_not_close_the_listener(wine):
    status, said = wine.run(PYTHON, "-", typed=FAILING_ACCEPT)
    assert (status, said.strip()) == (0, "served")


def test_the_checkouts_launcher_finds_python_or_says_where_to_get_it(wine):
    checkout = wine.drive / "Moje gry" / "źródła"
    checkout.mkdir()
    shutil.copy(ROOT / "Play on Windows.bat", checkout)
    launcher = r"C:\Moje gry\źródła\Play on Windows.bat"
    assert "Unzip the folder first" in wine.run("cmd", "/c", launcher, typed="\n")[1]

    (checkout / "start.py").write_text("print('started')")
    status, said = wine.run("cmd", "/c", launcher, typed="\n")
    assert (status, "python.org/downloads" in said, "Press any key" in said) == (1, True, True)
    status, said = wine.run("cmd", "/c", launcher, WINEPATH=rf"{FOLDER}\python")
    assert (status, said.strip()) == (0, "started")


SECOND_START = """
import runpy
start = runpy.run_path("start.py")
with open("start.py", "rb") as second:
    with start["_one_at_a_time"]():
        print(start["_locks"](second.fileno()), bool(open("start.py", "rb").read()))
    print(start["_locks"](second.fileno()))
"""


def test_a_second_start_can_be_read_but_waits_for_the_first_ones_install(wine):
    shutil.copy(ROOT / "start.py", wine.drive)
    assert wine.run(PYTHON, "-", typed=SECOND_START)[1].split() == ["False", "True", "True"]
