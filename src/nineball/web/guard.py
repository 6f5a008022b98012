"""What every request passes first: its host, origin and size are checked."""

import re
from functools import lru_cache

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nineball.app.messages import MAX_BODY, too_large
from nineball.language import Phrase, Refusal, printable
from nineball.web.context import header
from nineball.web.problems import problem
from nineball.web.site import Site

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_NAMEABLE = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")  # all that a policy's grammar allows
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_SAFE_METHODS = ("GET", "HEAD")


class Guard:
    """ASGI middleware that refuses what is foreign or too large, and adds safety headers."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        request = HTTPConnection(scope)
        host = header(request, b"host", "localhost")

        # A policy means nothing on a script or a style sheet, and a page loads sixty of them.
        is_asset = scope["path"].startswith("/static/") and scope["path"].endswith((".js", ".css"))
        headers = (_NO_SNIFFING,) if is_asset else _safety_headers(host, self._site.public_url)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *headers]
            await send(message)

        if refusal := self._foreign(request, host):
            await problem(request, 403, refusal)(scope, receive, send_safely)
        elif scope["type"] == "websocket":
            await self._app(scope, receive, send)
        elif (body := await _read_body(request, receive)) is None:
            await problem(request, 413, too_large())(scope, receive, send_safely)
        else:
            await self._app(scope, replaying(body, receive), send_safely)

    def _foreign(self, request: HTTPConnection, host: str) -> Refusal | None:
        origin = header(request, b"origin")
        if not self._site.knows_host(host):
            cause = Phrase(
                "This server does not know itself as {host}. Start it with --public-url.",
                host=printable(host),
            )
            return Refusal("unknown-host", cause)
        reading = request.scope.get("method") in _SAFE_METHODS
        if origin and not reading and not self._site.knows_origin(origin, host):
            return Refusal("foreign-origin", Phrase("Another site's page cannot play here."))
        return None


@lru_cache(maxsize=64)
def _safety_headers(host: str, public_url: str | None) -> tuple[tuple[bytes, bytes], ...]:
    # Safari 15 does not take 'self' to cover a page's own sockets, so they are named.
    hosts = dict.fromkeys([host, (public_url or "").partition("://")[2]])
    sockets = "".join(f" ws://{each} wss://{each}" for each in hosts if _NAMEABLE.fullmatch(each))
    return (
        (b"content-security-policy", f"{_POLICY}; connect-src 'self'{sockets}".encode()),
        _NO_SNIFFING,
        (b"referrer-policy", b"same-origin"),
    )


async def _read_body(request: HTTPConnection, receive: Receive) -> Message | None:
    """The whole body as one message, or None as soon as it is known to be too large."""
    declared = header(request, b"content-length")
    if declared.isdecimal() and int(declared) > MAX_BODY:
        return None
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_BODY:
            return None
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
    return message


def replaying(first: Message, receive: Receive) -> Receive:
    """A `receive` that first gives again a message already taken from it."""
    unread = [first]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
