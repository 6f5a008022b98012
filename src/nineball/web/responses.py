"""The headers that the app's answers get over HTTP."""

import logging
import time

from starlette.responses import Response as HttpResponse

from nineball.app import Response, Unavailable
from nineball.app.refusals import TryLater
from nineball.app.table import commands_at

_QUIET_SECONDS = 10

log = logging.getLogger(__name__)


class OutageLog:
    """Logs one line every ten seconds of an outage, however many requests it fails."""

    def __init__(self) -> None:
        self._quiet_until = 0.0

    def note(self, error: object) -> None:
        """Log an error, if it is an outage."""
        if isinstance(error, Unavailable) and time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
            log.error("The database is unavailable: %s", error.why)


def headers_of(response: Response, path: str) -> list[tuple[bytes, bytes]]:
    """All but the length. No cache may keep an answer."""
    headers = [(b"content-type", response.media_type.encode()), (b"cache-control", b"no-store")]
    if response.filename:
        saved_as = f'attachment; filename="{response.filename}"'
        headers.append((b"content-disposition", saved_as.encode()))
    if response.status == 401:
        headers.append((b"www-authenticate", b"Bearer"))
    if response.status == 405:
        methods = ", ".join(command.method for command in commands_at(path))
        headers.append((b"allow", (methods or "GET").encode()))
    if isinstance(response.error, TryLater):
        headers.append((b"retry-after", b"%d" % response.error.seconds))
    return headers


def over_http(response: Response, path: str) -> HttpResponse:
    """An answer for Starlette to send."""
    headers = {name.decode(): value.decode() for name, value in headers_of(response, path)}
    return HttpResponse(response.body, response.status, headers)
