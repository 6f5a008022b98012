"""Routes that read a match, live or afterwards."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, WebSocket
from fastapi.responses import PlainTextResponse

from nineball.app import App, Forbidden, HostedMatch, Seats
from nineball.app.presence import LAPSE, Attendance
from nineball.review import review_view
from nineball.scoresheet import write_sheet
from nineball.views import Json
from nineball.web.api import answers, bodies
from nineball.web.api.frames import MAX_FRAMES, frames, presence_view, view_json
from nineball.web.api.openapi import KEYED
from nineball.web.context import answer, hall_of, key_of, language_of, spend
from nineball.web.limits import Effort
from nineball.web.sockets import LiveSocket

router = APIRouter(prefix="/api/matches", tags=["Watching"])

_FEW_FRAMES = 50  # a page that is catching up asks for no more, and is never rationed


@router.get("/{id}", response_model=answers.View)
async def get_match(id: str, request: Request) -> Response:
    """The match as it stands."""
    return answer(await view_json(await hall_of(request).matches.get(id), language_of(request)))


@router.get("/{id}/seats", response_model=answers.HeldSeats, openapi_extra=KEYED)
async def get_seats(id: str, request: Request) -> Response:
    """Whom this key shoots for: nobody, if it is not a key to this match."""
    hall = hall_of(request)
    return answer({"seats": await _seats_if_any(hall, await hall.matches.get(id), key_of(request))})


@router.get("/{id}/scoresheet", response_class=PlainTextResponse)
async def get_scoresheet(id: str, request: Request) -> Response:
    """The scoresheet. It holds the dice's secret once the match has ended."""
    hosted = await hall_of(request).matches.get(id)
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="match-{hosted.code}.9ball"',
    }
    return PlainTextResponse(await asyncio.to_thread(write_sheet, hosted.sheet), headers=headers)


@router.get("/{id}/replay", response_model=answers.Replay)
async def get_replay(
    id: str,
    request: Request,
    after: Annotated[int | None, Query(ge=0)] = None,
    limit: Annotated[int, Query(ge=1, le=MAX_FRAMES)] = MAX_FRAMES,
) -> Response:
    """The frame before the first shot and one after each, or only those `after` so many shots."""
    hosted, language = await hall_of(request).matches.get(id), language_of(request)
    if min(limit, hosted.match.shot_count - (after or 0)) > _FEW_FRAMES:
        spend(request, Effort.ANALYSIS)
    found = await asyncio.to_thread(frames, hosted.match, hosted.names, language, after, limit)
    return answer({"frames": found})


@router.get("/{id}/review", response_model=answers.Review)
async def get_review(id: str, request: Request) -> Response:
    """Each player's luck and mistakes, and the chance after every shot."""
    spend(request, Effort.ANALYSIS)
    hosted = await hall_of(request).matches.get(id)
    return answer(await asyncio.to_thread(review_view, hosted.match, hosted.names))


@router.post("/{id}/presence", response_model=answers.Presence)
async def poll_presence(id: str, body: bodies.Visitor, request: Request) -> Response:
    """Count a device that has no socket as present, in its key's seats if it sends one."""
    hall = hall_of(request)
    hosted = await hall.matches.get(id)
    hall.presence.poll(id, body.visitor, await _seats_if_any(hall, hosted, key_of(request)))
    return answer(presence_view(await hall.presence.at(id), hosted, hall.presence.claim_after))


@router.websocket("/{id}/live")
async def live(id: str, socket: WebSocket) -> None:
    """The view at once, then on every change."""
    await _MatchSocket(socket, id).serve()


class _MatchSocket(LiveSocket[HostedMatch]):
    """After a hello, the socket also counts as present, and hears who else is."""

    def __init__(self, socket: WebSocket, id: str) -> None:
        self._hall = hall_of(socket)
        render = partial(view_json, language=language_of(socket))
        super().__init__(socket, self._hall.matches.journals, id, render)
        self._greeted = self._stale = False
        self._attendance: Attendance | None = None
        self._told: Json | None = None
        self._timer: asyncio.TimerHandle | None = None

    async def heard(self, message: Json) -> None:
        if "hello" not in message or self._greeted:
            return
        hall, key = self._hall, message["hello"]
        hosted = await hall.matches.get(self.id)
        seats = await _seats_if_any(hall, hosted, key if isinstance(key, str) else None)
        self.while_open.enter_context(hall.presence.attending(self.id, seats))
        self.while_open.enter_context(hall.presence.bells.listening(self.id, self._look_again))
        self.while_open.callback(self._stop_timer)
        self._greeted = True
        self._look_again()

    async def pushed(self, state: HostedMatch) -> None:
        if not self._greeted:
            return
        presence = self._hall.presence
        if self._stale:
            self._stale = False
            self._attendance = await presence.at(self.id)
        if self._attendance:
            told = presence_view(self._attendance, state, presence.claim_after)
            if told != self._told:
                self._told = told
                await self.socket.send_json({"presence": told})

    def _look_again(self) -> None:
        self._stale = True
        self.changed.set()
        # A server that dies sends no notice; its devices just stop being renewed.
        self._stop_timer()
        self._timer = asyncio.get_running_loop().call_later(LAPSE / 2, self._look_again)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


async def _seats_if_any(hall: App, hosted: HostedMatch, key: str | None) -> Seats:
    try:
        return await hall.matches.seats(hosted, key) if key else ()
    except Forbidden:
        return ()
