import socket
from contextlib import ExitStack

import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.clients import Device, http
from tests.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.platforms]

SPECTATORS, SHOTS = 20, 2500


def never_reading(server, id):
    connection = socket.socket()
    # Small buffers at both ends, so that they fill after a few views.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    connection.connect(("127.0.0.1", server.port))
    handshake = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/matches/{id}/live"))
    connection.sendall(handshake.connect().serialize())
    assert connection.recv(12) == b"HTTP/1.1 101"
    return connection


def test_spectators_who_never_read_hold_nobody_up_and_queue_nothing(tmp_path):
    with Server(tmp_path / "db") as server, http(server.url) as client, ExitStack() as stack:
        device = Device.opening(client, "Ania", "Bartek", race="open")
        for _ in range(SPECTATORS):
            stack.enter_context(never_reading(server, device.id))

        def play(shots):
            view, sent = device.view, 0
            for _ in range(shots):
                answer = device.shoot(version=view["version"], place=9 if view["placing"] else None)
                view, sent = answer.json(), sent + len(answer.content)
            return sent

        memory = psutil.Process(server.process.pid).memory_info
        play(500)
        before = memory().rss
        would_queue = SPECTATORS * play(SHOTS)
        assert device.view["shot_count"] == 500 + SHOTS
        assert memory().rss - before < would_queue / 8
