"""Listening on a port, and running the app until told to stop."""

import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count

import uvicorn
from starlette.types import ASGIApp

from nineball.language import Phrase, Refusal, printable
from nineball.web.limits import MAX_SOCKET_MESSAGE, MAX_SOCKETS

_BACKLOG = 2048
_GRACE_SECONDS = 10
_FULL_COLLECTION_SECONDS = 300


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or a refusal of one line."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            cause = Phrase(
                "Port {port} is in use. Is nineball already running? Choose another with --port.",
                port=port,
            )
            raise Refusal("port-busy", cause) from None
        why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        cause = Phrase(
            "Cannot listen on {host}, port {port}: {why}", host=printable(host), port=port, why=why
        )
        raise Refusal("cannot-listen", cause) from None


def run(app: ASGIApp, listener: socket.socket, proxies: Sequence[str], access_log: bool) -> None:
    """Serve until Ctrl-C or SIGTERM, then finish the requests under way."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    _allow_many_sockets()
    config = uvicorn.Config(
        app,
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
        callback_notify=partial(_collect_garbage, count(1)),
        timeout_notify=0,  # at each of uvicorn's one-second ticks
    )
    config.load()
    gc.freeze()  # what is loaded by now stays, so collections need not walk it
    gc.set_threshold(100_000)  # only a backstop to `_collect_garbage`
    # Uvicorn raises the signal again once it has shut down; that is a clean exit.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


async def _collect_garbage(seconds: Iterator[int]) -> None:
    """Collect by the clock, so that each pause is short.

    Python counts objects instead. With a low count it walks every request that waits for a commit,
    and with a high one it stops all matches for a tenth of a second.
    """
    gc.collect(1 if next(seconds) % _FULL_COLLECTION_SECONDS else 2)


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
