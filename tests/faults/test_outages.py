"""No acknowledged shot is lost or applied twice, whatever breaks. `Crowd` checks that on exit."""

import random
import sqlite3
import time
from contextlib import closing

import psutil
import pytest

from nineball.scoresheet import read_sheet
from tests.clients import MISS, Device, http, live, next_message, refusal
from tests.faults.witness import Crowd
from tests.servers import Server, wait_until

pytestmark = [pytest.mark.slow, pytest.mark.platforms]

LISTENERS = "FROM pg_stat_activity WHERE application_name = 'nineball-listener'"


def test_twenty_kills_under_load(location):
    moments = random.Random(9)
    with Server(location) as server, Crowd(server.url) as crowd:
        for _ in range(20):
            crowd.plays_on()
            time.sleep(moments.uniform(0, 0.1))
            server.kill()
            server.start()
        assert crowd.count("no answer") >= 20


def test_seats_and_a_computers_turn_outlive_a_kill(location):
    with Server(location, "--computer-pause", "60000") as server, http(server.url) as client:
        person = Device.opening(client, "Ania", computer="perfect", breaker=1)
        bartek = Device.opening(client, "Ania", breaker=1).joined_by("Bartek")
        server.kill()
        server.command[-1] = "0"
        server.start()
        assert bartek.shoot().is_success
        assert wait_until(lambda: person.view["last"])["shooter"] == 1


def test_a_polite_stop_finishes_its_requests_and_exits_cleanly(location):
    with Server(location) as server, Crowd(server.url) as crowd:
        crowd.plays_on()
        server.stop()
        assert (server.process.returncode, "Traceback" in server.log) == (0, False), server.log
        server.start()


def test_postgresql_crashes_and_comes_back(postgres):
    url = postgres.new_database()
    with Server(url) as one, Server(url) as two, Crowd(one.url, two.url) as crowd:
        for _ in range(3):
            crowd.plays_on()
            refused = crowd.count(503)
            postgres.crash()
            try:
                with http(one.url) as client:
                    assert refusal(client.get("/healthz")) == (503, "unavailable")
                wait_until(lambda refused=refused: crowd.count(503) > refused)
            finally:
                postgres.start()
        crowd.plays_on()
        assert crowd.count("no answer") == 0
        assert "Traceback" not in one.log + two.log
        assert "a-password" not in one.log + two.log


def test_a_shot_made_while_the_listening_connection_is_cut_still_arrives(postgres):
    url = postgres.new_database()
    with Server(url) as one, Server(url) as two, http(one.url) as client:
        device = Device.opening(client, "Ania", "Bartek", dice="real")
        device.shoot(dice=MISS)
        with live(two.url, device.id) as spectator:
            for version in range(2, 5):
                wait_until(lambda: len(postgres.execute(f"SELECT pid {LISTENERS}")) == 2)
                postgres.execute(f"SELECT pg_terminate_backend(pid, 5000) {LISTENERS}")
                device.shoot(dice=[1, 3, 8])
                next_message(spectator, lambda view, version=version: view["version"] == version)


def test_another_program_locks_the_sqlite_file(tmp_path):
    file = tmp_path / "locked.sqlite3"
    with Server(file) as server, Crowd(server.url) as crowd, http(server.url) as client:
        crowd.plays_on()
        with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            wait_until(lambda: crowd.count(503))
            assert client.get(f"/api/matches/{crowd.witnesses[0].device.id}").is_success
        crowd.plays_on()
        assert "database is locked" in server.log


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limit on file size")
def test_the_disk_fills_up(tmp_path):
    file = tmp_path / "full.sqlite3"
    with Server(file) as server, Crowd(server.url) as crowd:
        crowd.plays_on()
        # A limit on file size cuts a write short in the middle of a page, as a full disk does.
        process = psutil.Process(server.process.pid)
        soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (100_000, hard))
        with http(server.url) as client:
            try:
                wait_until(lambda: crowd.count(503) >= 20)
                assert refusal(client.get("/healthz")) == (503, "unavailable")
            finally:  # the crowd cannot stop until its shots are taken
                process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))
            assert client.get("/healthz").is_success
        crowd.plays_on()
        server.kill()
        server.start()
        assert "The database is unavailable" in server.log
        assert "Traceback" not in server.log


def test_a_database_with_no_encoding_keeps_polish_names(postgres):
    postgres.execute(
        "CREATE DATABASE bare ENCODING 'SQL_ASCII' TEMPLATE template0 LC_COLLATE 'C' LC_CTYPE 'C'"
    )
    with Server(postgres.url("bare")) as server, http(server.url) as client:
        device = Device.opening(client, "Łucja", "Żaneta 🎱")
        server.kill()
        server.start()
        assert device.view["players"] == ["Łucja", "Żaneta 🎱"]


def test_the_log_holds_no_key_and_no_secret(location):
    with Server(location, "--access-log") as server, http(server.url) as client:
        device = Device.opening(client, "Ania", "Bartek")
        with live(server.url, device.id) as socket:
            socket.send(f'{{"hello": "{device.key}"}}')
            next_message(socket, lambda message: "presence" in message)
        device.roll()
        token = device.post("handover").json()["token"]
        device.post("stop")
        secret = read_sheet(device.get("scoresheet").content).proof.secret.hex()
        server.stop()
        assert f"POST /api/matches/{device.id}/shots" in server.log
        assert not any(each in server.log for each in (device.key, token, secret, "a-password"))
