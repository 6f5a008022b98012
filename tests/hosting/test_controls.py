"""The host's controls on a real server, whose networks are all loopback."""

import os
import socket
import subprocess
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.hosting.fake_network import CABLE, PHONE, WIFI, Network, needs_spare_loopback
from tests.servers import Server, wait_until

pytestmark = [pytest.mark.slow, needs_spare_loopback]
PATH = "/api/hosting"


def host_of(server):
    return httpx.Client(
        base_url=server.url, headers={"Origin": server.url}, trust_env=False, timeout=60
    )


def from_phone(server, address, path="/healthz", method="GET", **request):
    """The status that a phone gets, or None if nothing listens there."""
    with httpx.Client(transport=httpx.HTTPTransport(local_address=PHONE), timeout=60) as phone:
        try:
            url = f"http://{address}:{server.port}{path}"
            return phone.request(method, url, **request).status_code
        except httpx.ConnectError:
            return None


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    return Network(tmp_path_factory.mktemp("network"))


@pytest.fixture(scope="module")
def server(tmp_path_factory, network):
    with Server(tmp_path_factory.mktemp("host") / "db", command=network.command) as running:
        yield running


@pytest.fixture
def host(server, network):
    network.has(wlan0=WIFI)
    with host_of(server) as client:
        yield client
        client.put(PATH, json={"phones": False})


def link(host):
    return host.post("/api/links", json={"path": "/"}).json()["url"]


def test_the_button_lets_phones_in_and_confirms_the_first(server, host):
    assert (from_phone(server, WIFI), link(host)) == (None, None)
    state = host.put(PATH, json={"phones": True}).json()
    assert (state["url"], state["arrived"]) == (f"http://{WIFI}:{server.port}", False)
    assert state["qr"].startswith("data:image/svg+xml")
    assert link(host) == f"{state['url']}/"
    assert from_phone(server, WIFI) == 200
    assert host.get(PATH).json()["arrived"]


def test_turning_it_off_hangs_up_on_phones_and_it_can_be_turned_on_again(server, host):
    host.put(PATH, json={"phones": True})
    id = host.post("/api/matches", json={"players": ["Ania"]}).json()["id"]
    with connect(f"ws://{WIFI}:{server.port}/api/matches/{id}/live", proxy=None) as live:
        live.recv(30)
        assert not host.put(PATH, json={"phones": False}).json()["phones"]
        with pytest.raises(ConnectionClosed):
            [live.recv(30) for _ in range(9)]
    assert (from_phone(server, WIFI), link(host)) == (None, None)
    assert not host.put(PATH, json={"phones": True}).json()["arrived"]
    assert from_phone(server, WIFI, f"/api/matches/{id}") == 200


def test_it_follows_a_change_of_network_with_no_page_open(server, host, network):
    network.has()
    assert host.put(PATH, json={"phones": True}).json()["url"] is None
    for address, gone in (WIFI, CABLE), (CABLE, WIFI):
        network.has(wlan0=address)
        wait_until(lambda address=address: from_phone(server, address))
        assert (from_phone(server, gone), link(host)) == (None, f"http://{address}:{server.port}/")


def test_the_host_chooses_among_the_addresses(server, host, network):
    network.has(eth0=CABLE, wlan0=WIFI)
    assert host.put(PATH, json={"phones": True}).json()["address"] == WIFI
    assert host.put(PATH, json={"phones": True, "address": CABLE}).json()["address"] == CABLE
    assert link(host) == f"http://{CABLE}:{server.port}/"
    refused = host.put(PATH, json={"phones": True, "address": "127.0.0.9"})
    assert (refused.status_code, refused.json()["code"]) == (422, "no-such-address")


def test_an_address_whose_port_is_taken_is_explained(server, host):
    with socket.create_server((WIFI, server.port)):
        state = host.put(PATH, json={"phones": True}).json()
    assert state["url"] is None
    assert "is in use" in state["trouble"]


@pytest.mark.parametrize("body", ["", "[]", '{"phones": 1}', '{"phones": true, "address": 5}'])
def test_a_malformed_wish_is_refused(host, body):
    assert host.put(PATH, content=body).json()["code"] == "malformed"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Referer": "http://proxy.test/"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "party.test", "Origin": "http://party.test"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1"},
        {"Via": "1.1 proxy"},
    ],
)
def test_no_other_site_or_proxied_request_is_the_host(host, headers):
    assert host.put(PATH, json={"phones": True}, headers=headers).status_code == 403
    assert host.delete(PATH, headers=headers).status_code == 403
    assert host.get(PATH, headers=headers).json() == {"host": False}
    assert not host.get(PATH).json()["phones"]


def test_a_phone_is_not_the_host_whatever_it_claims(server, host):
    host.put(PATH, json={"phones": True})
    claims = {"Host": f"127.0.0.1:{server.port}", "Origin": server.url}
    assert from_phone(server, WIFI, PATH, "DELETE", headers=claims) == 403
    assert httpx.delete(server.url + PATH, trust_env=False).status_code == 403  # with no Origin


def test_a_server_behind_a_proxy_has_no_host(tmp_path):
    with Server(tmp_path / "db", "--trusted-proxy", "127.0.0.1") as server, host_of(server) as host:
        assert host.get(PATH).json() == {"host": False}
        assert host.delete(PATH).status_code == 403


@pytest.mark.skipif(sys.platform == "win32", reason="it would open a real browser")
def test_a_second_start_opens_the_running_game_and_quit_ends_it(tmp_path):
    with Server(tmp_path / "db") as server, host_of(server) as host:

        def start_again(db):
            command = [sys.executable, "-m", "nineball", "serve", "--port", str(server.port)]
            environment = {**os.environ, "BROWSER": "echo opened %s"}
            return subprocess.run(
                [*command, "--db", tmp_path / db], capture_output=True, text=True, env=environment
            )

        again = start_again("db")
        assert (again.returncode, again.stdout.splitlines()[-1]) == (0, f"opened {server.url}")
        assert "is in use" in start_again("another").stderr
        assert host.delete(PATH).status_code == 204
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.log
