"""The host's routes, in front of the game's own. See docs/hosting.md."""

import json

import segno
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from nineball.language import Phrase, Refusal
from nineball.web.context import answer, language_of
from nineball.web.guard import Guard
from nineball.web.hosting.host_only import is_host
from nineball.web.hosting.lan import Lan
from nineball.web.problems import problem
from nineball.web.server import LOOPBACK, Server
from nineball.web.site import Site

PATH = "/api/hosting"


class HostControls:
    """ASGI middleware that answers at `PATH`, and turns phones away unless they are let in.

    Without a `lan`, as behind a proxy, nobody is the host.
    """

    def __init__(
        self, app: ASGIApp, site: Site, server: Server, lan: Lan | None, database: str
    ) -> None:
        self._app = app
        self._server = server
        self._lan = lan
        self._database = database
        self._controls = Guard(self._control, site)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and scope["path"] == PATH:
            app = self._controls
        if self._lan and scope["type"] != "lifespan" and scope["server"][0] != LOOPBACK:
            if not self._lan.is_open:
                cause = Phrase("The host has closed the game to phones. Your match is kept.")
                app = problem(HTTPConnection(scope), 503, Refusal("phones-off", cause))
            elif scope["client"]:
                self._lan.note_visit(scope["client"][0], scope["server"][0])
        await app(scope, receive, send)

    async def _control(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        if self._lan and is_host(request, self._server.port):
            try:
                response = await self._obey(request, self._lan)
            except Refusal as refusal:
                response = problem(request, 422, refusal)
        elif request.method in ("GET", "HEAD"):
            response = answer({"host": False})
        else:
            cause = Phrase("Only the computer that runs the game can do this.")
            response = problem(request, 403, Refusal("not-host", cause))
        await response(scope, receive, send)

    async def _obey(self, request: Request, lan: Lan) -> Response:
        if request.method == "DELETE":
            self._server.should_exit = True
            return Response(status_code=204)
        if request.method in ("GET", "HEAD"):
            await lan.refresh()
            return answer(self._state(request, lan))
        phones, address = _wish(request.method, await request.body())
        await (lan.open(address) if phones else lan.close())
        return answer(self._state(request, lan))

    def _state(self, request: Request, lan: Lan) -> dict[str, object]:
        url = lan.address and f"http://{lan.address}:{self._server.port}"
        return {
            "host": True,
            "phones": lan.is_open,
            "address": lan.address,
            "addresses": [{"ip": each.ip, "adapter": each.adapter} for each in lan.addresses],
            "url": url,
            "qr": url and segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True),
            "arrived": lan.phone_arrived,
            "trouble": lan.trouble and lan.trouble.say(language_of(request)),
            "database": self._database,
        }


def _wish(method: str, body: bytes) -> tuple[bool, str | None]:
    try:
        sent = json.loads(body)
    except (ValueError, RecursionError):
        sent = None
    match method, sent:
        case "PUT", {"phones": bool(phones)} if isinstance(sent.get("address"), str | None):
            return phones, sent.get("address")
    cause = Phrase("PUT a JSON object with “phones”, true or false, and perhaps an “address”.")
    raise Refusal("malformed", cause)
