"""HTTP's way to the table of commands; docs/http-api.md describes them."""

import asyncio
import gzip
from urllib.parse import parse_qsl

import segno
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from nineball.app import App, Request, dispatch
from nineball.app.messages import JSON, Client, Effort, SharedLink
from nineball.app.problems import broken
from nineball.web.context import header, key_of, language_of, site_of, spend
from nineball.web.responses import OutageLog, headers_of, over_http

_WORTH_COMPRESSING = 4096  # bytes; a match's view is smaller
_SLOW_TO_COMPRESS = 64 * 1024


class _HttpClient(Client):
    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection

    def spend(self, effort: Effort) -> None:
        spend(self._connection, effort)

    def shared_link(self, path: str) -> SharedLink:
        connection = self._connection
        host = header(connection, b"host", "localhost")
        base = site_of(connection).shared_url(connection.scope["scheme"], host)
        if base is None:
            return super().shared_link(path)
        # `make` might choose a Micro QR, which many phones cannot read.
        code = segno.make_qr(base + path)
        return {"url": base + path, "qr": code.svg_data_uri(light="#fff", omitsize=True)}


class Api:
    """Answers every request to the API, and passes pages and sockets on to `others`."""

    def __init__(self, app: App, others: ASGIApp) -> None:
        self._app, self._others = app, others
        self._outages = OutageLog()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(("/api/", "/healthz")):
            await self._others(scope, receive, send)
            return
        message = await receive()  # the guard has gathered the body into one
        if message["type"] != "http.request":
            return
        scope["app"] = self._others
        connection = HTTPConnection(scope)
        request = _request(connection, message.get("body", b""))
        try:
            response = await dispatch(self._app, request)
        except Exception:
            await over_http(broken(request.language), request.path)(scope, receive, send)
            raise
        self._outages.note(response.error)
        body, headers = response.body, headers_of(response, request.path)
        if len(body) > _WORTH_COMPRESSING and "gzip" in header(connection, b"accept-encoding"):
            slow = len(body) > _SLOW_TO_COMPRESS
            body = await asyncio.to_thread(_compress, body) if slow else _compress(body)
            headers += [(b"content-encoding", b"gzip"), (b"vary", b"Accept-Encoding")]
        headers.append((b"content-length", b"%d" % len(body)))
        await send({"type": "http.response.start", "status": response.status, "headers": headers})
        await send({"type": "http.response.body", "body": body})


def _request(connection: HTTPConnection, body: bytes) -> Request:
    scope = connection.scope
    query = scope["query_string"]
    return Request(
        "GET" if scope["method"] == "HEAD" else scope["method"],
        scope["path"].removesuffix("/"),
        dict(parse_qsl(query.decode("latin-1"), keep_blank_values=True)) if query else {},
        body,
        key_of(connection),
        header(connection, b"idempotency-key"),
        language_of(connection),
        _HttpClient(connection),
        header(connection, b"content-type", JSON),
    )


def _compress(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=5)
