"""Finding a port for a host who cannot pick one, or the game that is running already."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from nineball.web.hosting.controls import PATH
from nineball.web.server import LOOPBACK, PortBusy, listen

_PATIENCE = 15  # seconds: a game that is still starting answers late


def listen_or_find(host: str, ports: range, database: str) -> socket.socket | int:
    """A listener on the first free port, unless one before it serves this database: then that."""
    for port in ports:
        try:
            return listen(host, port)
        except PortBusy:
            if _database_at(port) == database:
                return port
    raise PortBusy(ports[0])


def let_phones_join(port: int) -> None:
    """Press the running game's button."""
    _ask(port, "PUT", json.dumps({"phones": True}))


def _database_at(port: int) -> object:
    return _ask(port, "GET").get("database")


def _ask(port: int, method: str, body: str | None = None) -> dict[str, object]:
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=_PATIENCE)) as connection:
            connection.request(method, PATH, body, {"Origin": f"http://{LOOPBACK}:{port}"})
            state = json.loads(connection.getresponse().read(1 << 16))
    except (OSError, HTTPException, ValueError):
        return {}  # some other program
    return state if isinstance(state, dict) else {}
