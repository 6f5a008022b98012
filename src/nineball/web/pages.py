"""Serves the HTML pages. Their scripts do the rest through the API."""

from functools import partial

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from nineball.app import NotFound
from nineball.app.messages import Effort
from nineball.language import CODES, Language
from nineball.pages import table, tournament_table
from nineball.pages.kit.page import kit_page
from nineball.pages.rendering import catalogue_script, render
from nineball.web.context import app_of, language_of, spend

_PAGES = (*table.PAGES, *tournament_table.PAGES)


async def _page(page: table.Page, request: Request) -> Response:
    _, app = language_of(request), app_of(request)
    found: dict[str, object] = {}
    try:
        if page.of == "match":
            found["hosted"] = await app.matches.get(request.path_params["id"])
        elif page.of == "tournament":
            found["tournament"] = await app.tournaments.journals.get(request.path_params["id"])
    except NotFound:
        return _missing(request)
    return _html(200, render(page.template, _, **page.values(_), **found))


async def _short_link(request: Request) -> Response:
    spend(request, Effort.CODES)
    try:
        found = await app_of(request).find(request.path_params["code"])
    except NotFound:
        return _missing(request)
    page = next(each for each in _PAGES if each.of == found.kind)
    return RedirectResponse(page.path.format(id=found.id), 303)


async def _kit(request: Request) -> Response:
    query = {name: request.query_params.getlist(name) for name in request.query_params}
    tournament, workers = None, app_of(request).services.workers
    spend(request, Effort.ANALYSIS)
    if id := request.query_params.get("tournament"):
        try:
            tournament = await app_of(request).tournaments.get(id)
        except NotFound:
            return _missing(request)
    return _html(*await workers.run(kit_page, query, tournament, language_of(request)))


def _messages(request: Request) -> Response:
    if (code := request.path_params["code"]) not in CODES:
        return _missing(request)
    script = catalogue_script(Language(code))
    return Response(script, 200, {"Cache-Control": "no-cache"}, "text/javascript")


def _missing(request: Request) -> Response:
    return _html(404, render("missing.html", language_of(request)))


def _html(status: int, page: str) -> Response:
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}
    return HTMLResponse(page, status, headers)


ROUTES = [
    *(Route(page.path, partial(_page, page)) for page in _PAGES),
    Route("/j/{code}", _short_link),
    Route("/kit", _kit),
    Route("/messages/{code}.js", _messages),
]
