"""The web application, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from nineball.app import App
from nineball.pages.rendering import STATIC
from nineball.web import pages, party
from nineball.web.api import desk, play, watch
from nineball.web.api.openapi import describe
from nineball.web.api.shortcut import Shortcut
from nineball.web.guard import Guard
from nineball.web.limits import Limits
from nineball.web.problems import answer_errors
from nineball.web.site import Site

_ONE_PACKET = 1400  # bytes; compressing less, such as a view, saves no time


class _Static(StaticFiles):
    """Files that browsers check again on each visit, so an upgrade never mixes two versions."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


def create_app(hall: App, site: Site) -> ASGIApp:
    """The pages and the API over one hall, which the app opens and closes."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with hall:
            yield

    app = FastAPI(
        title="nineball",
        summary="9-ball dice: matches, tournaments and reviews.",
        version=version("nineball-dice"),
        lifespan=lifespan,
        # The stock documentation pages load from a CDN, and a party may have no internet.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.hall, app.state.site, app.state.limits = hall, site, Limits(site.rate_limit)
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    for router in (play.router, watch.router, desk.router, party.router):
        app.include_router(router)
    app.router.routes += pages.ROUTES

    # Windows takes these types from its registry, where they can be wrong.
    for ending, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, ending)
    app.mount("/static", _Static(directory=STATIC), name="static")

    answer_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=_ONE_PACKET, compresslevel=6)
    return Guard(Shortcut(app), site)
