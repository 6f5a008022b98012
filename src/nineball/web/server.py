"""Listening on a port, and running the app until told to stop."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.types import ASGIApp

from nineball.language import Phrase, Refusal, printable
from nineball.web.garbage import collect_garbage
from nineball.web.limits import MAX_SOCKET_MESSAGE, MAX_SOCKETS

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"

_LOOP = "nineball.web.hosting.windows_loop:new_loop" if sys.platform == "win32" else "auto"
_BACKLOG = 2048
_GRACE_SECONDS = 2  # a shot needs a few milliseconds, and a review can be asked for again
_SWITCH_SECONDS = 0.001  # after which a busy thread lets the event loop run
# Windows says "access denied" of a port that another program, or Hyper-V, has to itself.
_BUSY = (errno.EADDRINUSE, errno.EACCES, 10013) if sys.platform == "win32" else (errno.EADDRINUSE,)


class PortBusy(Refusal):
    """Another program has this port."""

    def __init__(self, port: int) -> None:
        cause = Phrase(
            "Port {port} is in use. Is nineball already running? Choose another with --port.",
            port=port,
        )
        super().__init__("port-busy", cause)


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or a refusal of one line."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if port and host in (LOOPBACK, EVERYWHERE) and sys.platform != "linux":
            _try_binding(EVERYWHERE if host == LOOPBACK else LOOPBACK, port)
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) in _BUSY:
            raise PortBusy(port) from None
        why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        cause = Phrase(
            "Cannot listen on {host}, port {port}: {why}", host=printable(host), port=port, why=why
        )
        raise Refusal("cannot-listen", cause) from None


def _try_binding(host: str, port: int) -> None:
    """Windows and macOS let one program have a port on one address, and another on all of them.

    Binding without listening shows whether that is so, and wakes no firewall.
    """
    with socket.socket() as probe:
        if sys.platform != "win32":  # where this option means "take it anyway"
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))


class Server(uvicorn.Server):
    """Uvicorn on a listener, able to take further addresses at the same port while it runs."""

    def __init__(self, listener: socket.socket, proxies: Sequence[str], access_log: bool) -> None:
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
        config = uvicorn.Config(
            "",  # the app comes later, since it needs this server
            loop=_LOOP,
            http="nineball.web.http_protocol:HttpProtocol",
            log_config=None,
            access_log=access_log,
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            backlog=_BACKLOG,
            ws_max_size=MAX_SOCKET_MESSAGE,
            ws_per_message_deflate=False,  # it would cost each socket more memory than all else
            timeout_keep_alive=65,  # longer than a proxy's, which must be the one to hang up
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        logging.getLogger("uvicorn.access").setLevel(logging.INFO)
        logging.getLogger("uvicorn.error").addFilter(_is_not_a_dropped_request)
        super().__init__(config)
        self._listener = listener
        self._further: dict[str, asyncio.Server] = {}
        self.port: int = listener.getsockname()[1]

    def run_app(self, app: ASGIApp) -> None:
        """Serve until Ctrl-C, SIGTERM or `should_exit`, then finish the requests under way."""
        _allow_many_sockets()
        self.config.app = app
        self.config.load()
        sys.setswitchinterval(_SWITCH_SECONDS)
        # Uvicorn raises the signal again once it has shut down; that is a clean exit.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
            # The launcher's window was closed.
            signal.signal(signal.SIGHUP, lambda *_: setattr(self, "should_exit", True))
        with suppress(KeyboardInterrupt):
            self.run([self._listener])

    async def main_loop(self) -> None:
        """Serve, and collect garbage meanwhile."""
        collecting = asyncio.create_task(collect_garbage())
        try:
            await super().main_loop()
        finally:
            collecting.cancel()

    @property
    def further_addresses(self) -> set[str]:
        """The addresses added by `listen_also`."""
        return set(self._further)

    async def listen_also(self, address: str) -> None:
        """Take connections at this address too, or refuse."""
        protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        connect = partial(
            protocol,
            config=self.config,
            server_state=self.server_state,
            app_state=self.lifespan.state,
        )
        self._further[address] = await asyncio.get_running_loop().create_server(
            connect, sock=listen(address, self.port), backlog=_BACKLOG
        )
        self.servers.append(self._further[address])

    def stop_listening(self, address: str) -> None:
        """Undo `listen_also`."""
        listener = self._further.pop(address)
        self.servers.remove(listener)
        listener.close()

    def hang_up_on_others(self) -> None:
        """End every connection from another device, after any answer that it is owed."""
        for connection in list(self.server_state.connections):
            if getattr(connection, "server", (LOOPBACK,))[0] != LOOPBACK:
                connection.shutdown()


def _is_not_a_dropped_request(record: logging.LogRecord) -> bool:
    """One line counts the requests that a shutdown drops. They need no traceback each."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def _allow_many_sockets() -> None:
    """macOS lets a process open 256 files by default, which one party would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MAX_SOCKETS if hard == resource.RLIM_INFINITY else min(2 * MAX_SOCKETS, hard)
        for limit in (wanted, MAX_SOCKETS):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
                return
