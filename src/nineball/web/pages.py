"""Serves the HTML pages. Their scripts do the rest through the API."""

import json
from functools import partial

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from nineball.app import NotFound
from nineball.language import Language
from nineball.pages import table, tournament_table
from nineball.pages.kit.page import kit_page
from nineball.pages.rendering import render, script_messages
from nineball.web.context import hall_of, language_of, spend
from nineball.web.limits import Effort


async def _page(page: table.Page, request: Request) -> Response:
    _, app = language_of(request), hall_of(request)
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
        found = await hall_of(request).find(request.path_params["code"])
    except NotFound:
        return _missing(request)
    return RedirectResponse(f"/m/{found.id}" if found.kind == "match" else f"/t/{found.id}", 303)


async def _kit(request: Request) -> Response:
    query = {name: request.query_params.getlist(name) for name in request.query_params}
    tournament = None
    if id := request.query_params.get("tournament"):
        try:
            tournament = await hall_of(request).tournaments.get(id)
        except NotFound:
            return _missing(request)
    return _html(*await run_in_threadpool(kit_page, query, tournament, language_of(request)))


def _messages(request: Request) -> Response:
    messages = json.dumps(script_messages(Language("pl")), ensure_ascii=False)
    headers = {"Cache-Control": "no-cache"}
    return Response(f"globalThis.MESSAGES = {messages};", 200, headers, "text/javascript")


def _missing(request: Request) -> Response:
    return _html(404, render("missing.html", language_of(request)))


def _html(status: int, page: str) -> Response:
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}
    return HTMLResponse(page, status, headers)


ROUTES = [
    *(Route(page.path, partial(_page, page)) for page in (*table.PAGES, *tournament_table.PAGES)),
    Route("/j/{code}", _short_link),
    Route("/kit", _kit),
    Route("/messages/pl.js", _messages),
]
