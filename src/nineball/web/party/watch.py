"""Routes that read a tournament, and those that help to set one up."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, Request, Response, WebSocket

from nineball.app import NotFound
from nineball.app.tournament import Tournament, exports, forecast
from nineball.brackets import Format, Plan, plan, suggest
from nineball.guests import read_guests
from nineball.views import Json
from nineball.web.context import answer, hall_of, language_of, spend
from nineball.web.limits import Effort
from nineball.web.party import answers, bodies
from nineball.web.party.views import View, view_of
from nineball.web.sockets import LiveSocket

router = APIRouter(tags=["Tournaments"])

BEAT = 0.5
"""Seconds between pushes. Every socket keeps the same beat, so they share their views."""
_A_LIST = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


@router.get("/api/tournaments/{id}", response_model=answers.Tournament)
async def get_tournament(id: str, request: Request) -> Response:
    """The tournament as it stands."""
    hall = hall_of(request)
    return answer((await view_of(hall, await hall.tournaments.get(id), language_of(request))).json)


@router.websocket("/api/tournaments/{id}/live")
async def tournament_live(id: str, socket: WebSocket) -> None:
    """The view at once, then on every change."""
    await _TournamentSocket(socket, id).serve()


@router.get("/api/tournaments/{id}/standings.csv", response_class=Response)
async def get_standings(id: str, request: Request) -> Response:
    """The standings, for a spreadsheet."""
    tournament = await hall_of(request).tournaments.get(id)
    table = exports.standings_csv(tournament, language_of(request))
    return _download(table, f"standings-{tournament.code}.csv", "text/csv")


@router.get("/api/tournaments/{id}/scoresheets.zip", response_class=Response)
async def get_scoresheets(id: str, request: Request) -> Response:
    """Every scoresheet, with the standings."""
    spend(request, Effort.ANALYSIS)
    hall = hall_of(request)
    tournament = await hall.tournaments.get(id)
    matches = {}
    for match in map(tournament.match_id, exports.sheets_due(tournament)):
        with suppress(NotFound):  # voided before any server had opened it
            matches[match] = await hall.matches.get(match)
    packed = await asyncio.to_thread(exports.archive, tournament, matches, language_of(request))
    return _download(packed, f"scoresheets-{tournament.code}.zip", "application/zip")


@router.post("/api/guest-lists", response_model=answers.GuestList, openapi_extra=_A_LIST)
async def read_guest_list(request: Request, by_line: bool | None = None) -> Response:
    """Read a pasted or uploaded list of names. Nothing is stored."""
    spend(request, Effort.ANALYSIS)
    guests = await asyncio.to_thread(read_guests, await request.body(), by_line)
    refused = [
        {"line": line, "text": text, "detail": why.say(language_of(request))}
        for line, text, why in guests.refused
    ]
    read = {"names": guests.names, "duplicates": guests.duplicates, "skipped": guests.skipped}
    return answer({**read, "refused": refused, "by_line": guests.by_line})


@router.post("/api/tournament-plans", response_model=answers.Plans)
def plan_tournament(asked: bodies.Forecast, request: Request) -> Response:
    """Estimate each format's length, and suggest one. Nothing is stored."""
    spend(request, Effort.ANALYSIS)
    terms, players = asked.terms(), asked.players
    pace = forecast.pace(terms.rules, terms.dice, asked.tables)
    plans = [
        plan(each, players, terms.races, pace) for each in Format if players <= each.most_players
    ]
    suggested = suggest(players, asked.minutes, pace)
    return answer({"plans": list(map(_plan, plans)), "suggested": _plan(suggested)})


class _TournamentSocket(LiveSocket[Tournament]):
    """After `{"patches": true}`, a change comes as a patch to the view before it."""

    def __init__(self, socket: WebSocket, id: str) -> None:
        self._hall, self._language = hall_of(socket), language_of(socket)
        super().__init__(socket, self._hall.tournaments.journals, id, self._message)
        self._patching = False
        self._sent: View | None = None

    async def heard(self, message: Json) -> None:
        self._patching = message.get("patches", self._patching) is True

    async def pushed(self, state: Tournament) -> None:
        await asyncio.sleep(BEAT - time.monotonic() % BEAT)

    async def _message(self, tournament: Tournament) -> bytes:
        if self._sent is None:
            # The server may have been killed between a result and the bracket's update.
            self._hall.errands.send(
                ("reconcile", self.id), lambda: self._hall.tournaments.get(self.id)
            )
        old, self._sent = self._sent, await view_of(self._hall, tournament, self._language)
        return self._sent.patch_from(old) if old and self._patching else self._sent.json


def _plan(plan: Plan) -> Json:
    return {
        "format": plan.format.value,
        "race": plan.races.usual,
        "matches": plan.matches,
        "minutes": plan.minutes,
    }


def _download(content: bytes, name: str, kind: str) -> Response:
    headers = {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=kind)
