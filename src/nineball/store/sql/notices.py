"""How servers that share a PostgreSQL tell each other what changed.

A notice carries ids alone, and one sent while a server was not listening is gone. So after
every connection the listener reports that anything may have changed.
"""

import logging
import threading
from collections.abc import Iterable

from sqlalchemy import URL, Connection

from nineball.app.ports import Hear
from nineball.app.records import Notice

_CHANNEL = "nineball"
ANNOUNCE = f"SELECT pg_notify('{_CHANNEL}', unnest(CAST(%(payloads)s AS text[])))"
_IDS_PER_NOTICE = 100  # of up to 64 characters, where PostgreSQL takes under 8,000 bytes
_RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


def announce(connection: Connection, server: str, notice: Notice, ids: Iterable[str]) -> None:
    """Send a notice when this transaction commits. SQLite has nobody to tell."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(ANNOUNCE, {"payloads": payloads(server, notice, ids)})


def payloads(server: str, notice: Notice, ids: Iterable[str]) -> list[str]:
    """A notice in pieces that PostgreSQL can carry, for `ANNOUNCE`."""
    listed = list(ids)
    starts = range(0, len(listed), _IDS_PER_NOTICE)
    return [" ".join([server, notice, *listed[at : at + _IDS_PER_NOTICE]]) for at in starts]


class Listener(threading.Thread):
    """One connection that hears other servers' notices, and reconnects by itself.

    It is a thread because psycopg cannot use the event loop that Windows has by default.
    """

    def __init__(self, url: URL, server: str, hear: Hear) -> None:
        super().__init__(name="nineball-listener", daemon=True)
        named = url.update_query_dict({"application_name": "nineball-listener"})
        # The dialect knows how to join the several hosts of `?host=a:5432&host=b:5432`.
        self._arguments = named.get_dialect()().create_connect_args(named)[1]
        self._server = server
        self._hear = hear
        self._stopping = threading.Event()

    def run(self) -> None:
        """Listen until stopped."""
        import psycopg

        complained = False
        while not self._stopping.is_set():
            try:
                with psycopg.connect(autocommit=True, **self._arguments) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    if complained:
                        log.warning("Hearing other servers again.")
                    complained = False
                    for notice in Notice:
                        self._hear(notice, None)
                    while not self._stopping.is_set():
                        for heard in connection.notifies(timeout=_RETRY_SECONDS):
                            self._pass_on(heard.payload)
            except psycopg.Error:
                if not complained:
                    log.warning("Lost the connection that hears other servers; reconnecting.")
                complained = True
                self._stopping.wait(_RETRY_SECONDS)

    def stop(self) -> None:
        """Stop listening, and wait for the connection to close."""
        self._stopping.set()
        self.join()

    def _pass_on(self, payload: str) -> None:
        match payload.split():
            case [server, notice, *ids] if server != self._server and notice in tuple(Notice):
                self._hear(Notice(notice), ids)
