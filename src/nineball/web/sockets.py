"""A live socket: the latest view at once, then on every change.

Nothing is queued for a socket. A change only sets a flag, and the view is made when the socket
can take it, so a reader who stalls costs no memory and holds nobody up.
"""

import asyncio
import json
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import Generic, Protocol, TypeVar

from starlette.websockets import WebSocket, WebSocketDisconnect

from nineball.app import NotFound
from nineball.app.journals import Journals
from nineball.app.refusals import TryLater
from nineball.views import Json
from nineball.web.context import address_of, app_of, language_of, limits_of

GONE = 4404
TRY_AGAIN_LATER = 1013
_PAUSE_BETWEEN_MESSAGES = 0.05  # so that one chatty client cannot keep the database busy


class Revised(Protocol):
    """A state that knows how many changes it has seen."""

    @property
    def revision(self) -> int: ...


State = TypeVar("State", bound=Revised)


class LiveSocket(ABC, Generic[State]):
    """Pushes one journal's views down a socket, and answers its pings."""

    def __init__(self, socket: WebSocket, journals: Journals[State]) -> None:
        self.socket, self.id = socket, socket.path_params["id"]
        self.app, self.language = app_of(socket), language_of(socket)
        self.changed = asyncio.Event()
        self.while_open = ExitStack()
        self._journals = journals
        self._ponged: int | None = None

    async def serve(self) -> None:
        """Run until either side closes the socket."""
        with self.while_open:
            self.while_open.enter_context(limits_of(self.socket).socket(address_of(self.socket)))
            await self.socket.accept()
            listeners = self.app.services.listeners
            self.while_open.enter_context(listeners.listening(self.id, self.changed.set))
            try:
                await self.fetch()
                await _until_one_ends(self._push(), self._listen())
            except (NotFound, TryLater) as error:
                with suppress(WebSocketDisconnect):
                    code = GONE if isinstance(error, NotFound) else TRY_AGAIN_LATER
                    await self.socket.close(code)
            except WebSocketDisconnect:
                pass

    async def fetch(self) -> State:
        """The state as the store has it now."""
        return await self._journals.get(self.id)

    @abstractmethod
    async def render(self, state: State) -> bytes:
        """The message that tells of a state."""

    @abstractmethod
    async def heard(self, message: Json) -> None:
        """Act on a message other than a ping."""

    @abstractmethod
    async def pushed(self, state: State) -> None:
        """Send whatever follows a view."""

    async def _push(self) -> None:
        sent = None
        while True:
            self.changed.clear()
            state = await self._journals.latest(self.id)
            if state.revision != sent:
                sent = state.revision
                await self.socket.send_text((await self.render(state)).decode())
            await self.pushed(state)
            await self.changed.wait()

    async def _listen(self) -> None:
        while (received := await self.socket.receive())["type"] == "websocket.receive":
            message = _parse(received.get("text") or "")
            if "ping" in message:
                await self._pong()
            else:
                await self.heard(message)
            await asyncio.sleep(_PAUSE_BETWEEN_MESSAGES)

    async def _pong(self) -> None:
        state = await self._journals.latest(self.id)
        if self._ponged in (None, state.revision):
            # All quiet since the last ping. That is also how a lost notice looks, so ask again.
            state = await self.fetch()
        self._ponged = state.revision
        await self.socket.send_json({"pong": state.revision})


async def _until_one_ends(*jobs: Coroutine[None, None, None]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        errors = [error for task in done if (error := task.exception())]
        if errors:
            raise errors[0]
    finally:
        for task in tasks:
            task.cancel()


def _parse(text: str) -> Json:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}
