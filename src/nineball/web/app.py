"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nineball.app import App
from nineball.language import Refusal
from nineball.pages.rendering import STATIC
from nineball.rules import RulesError
from nineball.web import live, pages
from nineball.web.api import Api
from nineball.web.context import answer
from nineball.web.guard import Guard
from nineball.web.limits import Limits
from nineball.web.openapi import description
from nineball.web.problems import refused
from nineball.web.site import Site

_ONE_PACKET = 1400  # bytes; compressing less saves no time
# Windows takes these types from its registry, where they can be wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# The ETag is enough to check a file by, and a page loads sixty of them.
_NEEDLESS = (b"last-modified", b"accept-ranges")


class _Static(StaticFiles):
    """Files that browsers check again on each visit, so an upgrade never mixes two versions."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_briefly(message: Message) -> None:
            if message["type"] == "http.response.start":
                kept = [each for each in message["headers"] if each[0] not in _NEEDLESS]
                message["headers"] = [*kept, (b"cache-control", b"no-cache")]
            await send(message)

        await super().__call__(scope, receive, send_briefly)


def create_app(app: App, site: Site) -> ASGIApp:
    """The pages and the API over one app, which it opens and closes."""

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with app:
            yield

    for ending, kind in _TYPES.items():
        mimetypes.add_type(kind, ending)
    others = Starlette(
        routes=[
            *pages.ROUTES,
            WebSocketRoute("/api/matches/{id}/live", live.match),
            WebSocketRoute("/api/tournaments/{id}/live", live.tournament),
            Route("/openapi.json", _openapi),
            Mount("/static", _Static(directory=STATIC)),
        ],
        middleware=[Middleware(GZipMiddleware, minimum_size=_ONE_PACKET, compresslevel=6)],
        exception_handlers=dict.fromkeys([Refusal, RulesError, HTTPException, Exception], _refuse),
        lifespan=lifespan,
    )
    others.state.app, others.state.site, others.state.limits = app, site, Limits(site.rate_limit)
    return Guard(Api(app, others), site)


async def _openapi(request: HTTPConnection) -> Response:
    return answer(await asyncio.to_thread(description))


async def _refuse(request: HTTPConnection, error: Exception) -> Response:
    return refused(request, error)
