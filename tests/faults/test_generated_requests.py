"""Schemathesis reads the OpenAPI description and sends what it can think of."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.clients import Device, http
from tests.party.hosts import Host
from tests.servers import Server, program

pytestmark = [pytest.mark.slow, pytest.mark.platforms]

CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance"


def fuzz(server, folder, prefix, key, **path):
    """With a real id and key, requests get past the front door."""
    given = [f'"path.{name}" = {json.dumps(value)}' for name, value in path.items() if value]
    settings = "\n".join(["[parameters]", *given])
    (folder / "schemathesis.toml").write_text(settings)
    command = [program("schemathesis", Path(sys.executable).parent), "run"]
    command += [f"{server.url}/openapi.json", "--include-path-regex", f"^{prefix}"]
    command += ["--checks", CHECKS, "--seed", "9", "--max-examples", "12", "--no-color"]
    command += ["--phases", "coverage,fuzzing", "--generation-database", "none"]
    command += ["--max-redirects", "0", "--header", f"Authorization: Bearer {key}"]
    command += ["--request-timeout", "120"]  # a review yields to every other program
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout[-6000:]
    assert "Traceback" not in server.log
    assert server.log.count('HTTP/1.1" 4') > 50


@pytest.fixture
def server(location):
    with Server(location, "--no-rate-limit", "--access-log") as server:
        yield server


def test_every_route_with_made_up_ids(server, tmp_path):
    fuzz(server, tmp_path, "/", "no-such-key")


def test_a_real_match(server, tmp_path):
    with http(server.url) as client:
        device = Device.opening(client, "Ania", "Bartek", dice="real", race="open")
        fuzz(server, tmp_path, "/api/matches/", device.key, id=device.id)
        assert device.view["revision"] > 0


@pytest.mark.parametrize("lobby", [True, False])
def test_a_real_tournament(server, tmp_path, lobby):
    with http(server.url) as client:
        host = Host.opening(client, "Ania", "Bartek", "Celina", format="double", lobby=lobby)
        more = {"number": 1, "match": None if lobby else host.live()[0]["id"]}
        fuzz(server, tmp_path, "/api/tournaments/", host.key, id=host.id, **more)
        assert host.view["revision"] > 0
