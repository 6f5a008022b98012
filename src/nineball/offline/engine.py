"""What runs in the browser's worker: the use cases, and three routes that only the app has."""

import asyncio
import json
import logging
import time
from contextlib import AsyncExitStack, ExitStack
from functools import partial
from typing import Protocol
from urllib.parse import parse_qs, unquote

from nineball.app import App, Listeners, NotFound, Request, Response, dispatch
from nineball.app.messages import MAX_BODY, encode, too_large
from nineball.app.problems import problem, refused
from nineball.guests import library_missing
from nineball.language import CODES, Language, Phrase, Refusal
from nineball.odds import use_tables
from nineball.offline.browser import Browser
from nineball.offline.links import url
from nineball.offline.store import BrowserStore
from nineball.offline.tables import find_table

log = logging.getLogger(__name__)

Query = dict[str, list[str]]


class Buffer(Protocol):
    """A `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Engine:
    """The Python end of js/offline/worker/main.js."""

    def __init__(self, browser: Browser) -> None:
        use_tables(find_table)
        self._browser = browser
        self._listeners = Listeners()
        self._following = ExitStack()
        self._running = AsyncExitStack()
        self._opening = asyncio.Lock()

    async def open(self) -> None:
        """Start afresh, remembering nothing of what was stored."""
        async with self._opening:
            before, self._running = self._running, AsyncExitStack()
            self._store = BrowserStore(self._browser)
            self._app = App(self._store, listeners=self._listeners)
            await self._running.enter_async_context(self._app)
            await before.aclose()
        for id in self._listeners.among(None):
            self._listeners.tell(id)

    def follow(self, ids: str) -> None:
        """From now on, tell the pages of changes to these ids."""
        self._following.close()
        for id in set(json.loads(ids)):
            wake = partial(self._browser.changed, id)
            self._following.enter_context(self._listeners.listening(id, wake))

    def hear(self, ids: str) -> None:
        """Another tab has added to these journals."""
        self._store.heard(json.loads(ids))

    async def answer(self, head: str, body: Buffer) -> tuple[str, bytes]:
        """The answer to a request: all but its body as JSON, and its body."""
        request, query = _request(json.loads(head), body.to_bytes())
        try:
            response = await self._with_libraries(request, query)
        except Refusal as refusal:
            response = refused(refusal, request.language)
        except Exception:
            log.exception("%s %s failed", request.method, request.path)
            cause = Phrase("Something went wrong in the game. Every shot so far is saved.")
            response = problem(500, Refusal("server-error", cause), request.language)
        about = {
            "status": response.status,
            "type": response.media_type,
            "filename": response.filename,
        }
        return json.dumps(about), response.body

    async def _with_libraries(self, request: Request, query: Query) -> Response:
        """A library is loaded when its import fails, which is before anything has changed."""
        try:
            return await self._route(request, query)
        except ModuleNotFoundError as error:
            if not await self._browser.load(str(error.name)):
                if request.path != "/kit":
                    raise library_missing() from error
                cause = Phrase(
                    "This part of the game is not saved here yet. Try with a connection."
                )
                raise Refusal("library-missing", cause) from error
        return await self._route(request, query)

    async def _route(self, request: Request, query: Query) -> Response:
        match request.method, request.path:
            case "GET", "/kit":
                return await self._kit(query, request.language)
            case "POST", "/backup":
                return await self._export(request.body)
            case "PUT", "/backup":
                return await self._import(request.body)
        if len(request.body) > MAX_BODY:
            return problem(413, too_large(), request.language)
        return await dispatch(self._app, request)

    async def _kit(self, query: Query, _: Language) -> Response:
        from nineball.pages.kit.page import kit_page
        from nineball.pages.rendering import render, without_server

        id = query.get("tournament", [""])[-1]
        with without_server(url):
            try:
                tournament = await self._app.tournaments.get(id) if id else None
                status, page = kit_page(query, tournament, _)
            except NotFound:
                status, page = 404, render("missing.html", _)
        return Response(status, page.encode(), "text/html")

    async def _export(self, device: bytes) -> Response:
        from nineball.offline.backup_file import Backup, write_backup

        backup = Backup(await self._store.everything(), json.loads(device or b"{}"))
        return Response(200, write_backup(backup), filename=time.strftime("nineball-%Y-%m-%d.json"))

    async def _import(self, file: bytes) -> Response:
        from nineball.offline.backup_file import read_backup
        from nineball.offline.restore import restore

        backup = read_backup(file)
        added, kept = await restore(self._store, await self._store.everything(), backup.journals)
        return Response(200, encode({"added": added, "kept": kept, "device": backup.device}).json)


def _request(head: dict[str, str], body: bytes) -> tuple[Request, Query]:
    path, _, text = head["path"].partition("?")
    query = parse_qs(text, keep_blank_values=True)
    last = {name: values[-1] for name, values in query.items()}
    language = Language(last["lang"] if last.get("lang") in CODES else head["language"])
    key, once = head.get("key") or None, head.get("once")
    return Request(head["method"], unquote(path), last, body, key, once, language), query
