"""The live sockets of matches and tournaments."""

import asyncio
import time

from starlette.websockets import WebSocket

from nineball.app.keys import new_key
from nineball.app.match import rematches
from nineball.app.match.hosted import HostedMatch
from nineball.app.match.presence import LAPSE, Attendance, PresenceView
from nineball.app.match.view import encoded_view
from nineball.app.tournament import Tournament
from nineball.app.tournament.snapshots import Snapshot
from nineball.views import Json
from nineball.web.context import app_of
from nineball.web.sockets import LiveSocket

BEAT = 0.5
"""Seconds between a tournament's pushes. Every socket keeps the same beat, so they share views."""


async def match(socket: WebSocket) -> None:
    """The view at once, then on every change."""
    await _MatchSocket(socket).serve()


async def tournament(socket: WebSocket) -> None:
    """The view at once, then on every change."""
    await _TournamentSocket(socket).serve()


class _MatchSocket(LiveSocket[HostedMatch]):
    """After a hello, the socket also counts as present, and hears who else is."""

    def __init__(self, socket: WebSocket) -> None:
        super().__init__(socket, app_of(socket).matches.journals)
        self._greeted = self._stale = False
        self._attendance: Attendance | None = None
        self._told: PresenceView | None = None
        self._timer: asyncio.TimerHandle | None = None

    async def render(self, state: HostedMatch) -> bytes:
        return (await encoded_view(self.app.services, state, self.language)).json

    async def heard(self, message: Json) -> None:
        if "hello" not in message or self._greeted:
            return
        matches, presence = self.app.matches, self.app.presence
        key, visitor = message["hello"], str(message.get("visitor") or new_key())
        hosted = await matches.get(self.id)
        seats = await matches.seats_if_any(hosted, key if isinstance(key, str) else None)
        self.while_open.enter_context(presence.attending(self.id, seats, visitor))
        self.while_open.enter_context(presence.listeners.listening(self.id, self._look_again))
        self.while_open.callback(self._stop_timer)
        self._greeted = True
        self._look_again()
        if hosted.awaiting in seats:
            await rematches.accept(matches, self.id, seats)

    async def pushed(self, state: HostedMatch) -> None:
        if not self._greeted:
            return
        if self._stale:
            self._stale = False
            self._attendance = await self.app.presence.at(self.id)
        if self._attendance:
            told = self.app.presence.view(self._attendance, state)
            if told != self._told:
                self._told = told
                await self.socket.send_json({"presence": told})

    def _look_again(self) -> None:
        self._stale = True
        self.changed.set()
        # Neither a server that dies nor a shooter who stalls sends a notice.
        self._stop_timer()
        soon = min(LAPSE, self.app.services.timing.claim_after) / 2
        self._timer = asyncio.get_running_loop().call_later(max(soon, 0.1), self._look_again)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


class _TournamentSocket(LiveSocket[Tournament]):
    """After `{"patches": true}`, a change comes as a patch to the view before it."""

    def __init__(self, socket: WebSocket) -> None:
        super().__init__(socket, app_of(socket).tournaments.journals)
        self._patching = False
        self._sent: Snapshot | None = None

    async def fetch(self) -> Tournament:
        return await self.app.tournaments.get(self.id)

    async def render(self, state: Tournament) -> bytes:
        old, self._sent = self._sent, await self.app.tournaments.snapshots.of(state, self.language)
        return self._sent.patch_from(old) if old and self._patching else self._sent.encoded.json

    async def heard(self, message: Json) -> None:
        self._patching = message.get("patches", self._patching) is True

    async def pushed(self, state: Tournament) -> None:
        await asyncio.sleep(BEAT - time.monotonic() % BEAT)
