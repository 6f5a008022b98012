"""Differences between systems that can be shown on any of them."""

import ast
import socket
from pathlib import Path

import click
import pytest
from starlette.responses import Response
from starlette.testclient import TestClient

from nineball.cli.usage import _CLICK_SAYS
from nineball.web.guard import Guard
from nineball.web.hosting import running
from nineball.web.server import PortBusy
from nineball.web.site import Site


def policy(host, **site):
    answer = TestClient(Guard(Response(), Site(**site))).get("/", headers={"Host": host})
    return answer.headers["Content-Security-Policy"].partition("connect-src ")[2]


def test_the_policy_names_the_pages_own_sockets_for_safari_15():
    assert policy("192.168.1.7:9009") == "'self' ws://192.168.1.7:9009 wss://192.168.1.7:9009"
    assert "wss://dice.example.org" in policy("127.0.0.1", public_url="https://dice.example.org")
    assert policy("x; script-src *") == "'self'"


def test_click_says_every_message_that_we_translate_for_it():
    sources = Path(click.__file__).parent.glob("*.py")
    nodes = (node for file in sources for node in ast.walk(ast.parse(file.read_bytes())))
    assert _CLICK_SAYS - {node.value for node in nodes if isinstance(node, ast.Constant)} == set()


def test_a_host_whose_port_is_taken_gets_the_next_free_one(monkeypatch):
    monkeypatch.setattr(running, "_PATIENCE", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with running.listen_or_find("127.0.0.1", [taken, 0], "db") as listener:
            assert listener.getsockname()[1] != taken
        with pytest.raises(PortBusy):
            running.listen_or_find("127.0.0.1", [taken], "db")
