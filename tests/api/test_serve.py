"""The `serve` command's own words."""

import signal
import socket
import sys
from contextlib import ExitStack

import psutil
import pytest
from click.testing import CliRunner

from nineball.app.records import Entry, Listing, Write
from nineball.cli import main
from nineball.language import ENGLISH
from nineball.store.sql import Database, queries
from nineball.web.site import Site
from nineball.web.welcome import welcome
from tests.servers import Server, wait_until


def refused(*flags, **environment):
    result = CliRunner(env=environment).invoke(main, ["serve", "--no-browser", *map(str, flags)])
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def test_a_busy_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refused("--port", port)
        assert f"Port {port} is in use" in refused(NINEBALL_PORT=str(port))


def test_a_database_that_cannot_be_written_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    for place in (tmp_path, tmp_path / "file" / "db"):
        assert f"Cannot use the database {place}" in refused("--port", 0, NINEBALL_DB=str(place))


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--public-url", "dice.example.org"),
        ("--public-url", "https://example.org/dice"),
        ("--trusted-proxy", "*"),
    ],
)
def test_a_bad_setting_is_quoted(flag, value):
    assert f"not “{value}”" in refused(flag, value)


def test_the_room_gets_the_address_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(Site, "lan_urls", lambda site: ["http://192.168.1.7:9009"])
    welcome("http://127.0.0.1:9009", Site(lan_port=9009), "db", ENGLISH, alone=False)
    printed = capsys.readouterr().out
    assert "Phones on this network: http://192.168.1.7:9009" in printed
    assert printed.count("█") > 100
    assert len(printed.splitlines()) <= 24


@pytest.mark.slow
def test_an_old_match_goes_only_when_a_retention_time_is_set(tmp_path):
    file = tmp_path / "db"
    with Database(file) as database:
        queries.write(
            database, "test", [[Write(Entry("old", 0, 1, {}), Listing("old", "match", "OLD"))]]
        )
        with Server(file):
            pass
        assert queries.find(database, "OLD")
        with Server(file, "--retention-days", "30"):
            wait_until(lambda: not queries.find(database, "OLD"))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_it_without_waiting_for_slow_callers_or_slow_work(tmp_path, name):
    sheet = "Race: open\n" + "9 9 1\n" * 4000
    with Server(tmp_path / "db") as server, ExitStack() as callers:
        for sent in (sheet, sheet, sheet, sheet, sheet[:9]):  # the last never finishes asking
            caller = callers.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            head = (
                f"POST /api/scoresheets HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(sheet)}"
            )
            caller.sendall(f"{head}\r\n\r\n{sent}".encode())
        workers = wait_until(psutil.Process(server.process.pid).children)
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(30) == 0
        assert psutil.wait_procs(workers, timeout=30)[1] == []
        assert "Traceback" not in server.log
    assert sorted(file.name for file in tmp_path.iterdir()) == ["db"]
