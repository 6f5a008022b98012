"""The one pipeline for every change: decide, commit, and only then tell anyone."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from nineball.app.copies import Copies, Copy
from nineball.app.keys import is_id, new_code
from nineball.app.ports import PAGE
from nineball.app.records import Entry, Listing, Write
from nineball.app.refusals import Conflict, NotFound
from nineball.app.services import Services
from nineball.language import Phrase, Refusal
from nineball.rules import RulesError
from nineball.views import Json

State = TypeVar("State")

MAX_ENTRIES = 200_000
_SLICE_SECONDS = 0.001  # for which folding a long journal keeps other requests waiting


class Journals(Generic[State]):
    """Every journal of one kind, each folded into an immutable state.

    `begin` makes a state of the first entry, and `apply` moves it on by one more. `changed` hears
    of each state that this process loads, makes or catches up with. `opens` gives the journals
    that must open in the same commit as an entry, given the states before and after it.
    """

    def __init__(
        self,
        services: Services,
        kind: str,
        begin: Callable[[Entry], State],
        apply: Callable[[State, Entry], State],
        changed: Callable[[State], None] = lambda state: None,
        opens: Callable[[State | None, State], Awaitable[Sequence[Write]]] | None = None,
    ) -> None:
        self._services, self._store, self._kind = services, services.store, kind
        self._begin, self._apply, self._changed, self._opens = begin, apply, changed, opens
        self._copies: Copies[State] = Copies(services.listeners)
        self._loading: dict[str, asyncio.Future[Copy[State]]] = {}

    def opening(self, id: str, data: Json, parent: str | None = None) -> Write:
        """What opens a journal: `data`, with its `event` and a short `code`."""
        code = new_code()
        first = {**data, "event": self._kind, "code": code}
        entry = Entry(id, 0, self._services.clock.now(), first)
        return Write(entry, Listing(id, self._kind, code, parent))

    async def open(self, id: str, data: Json, parent: str | None = None) -> State:
        """Start a journal; or get it, if it exists."""
        while True:
            write = self.opening(id, data, parent)
            state = self._begin(write.entry)
            if await self._commit(write, None, state):
                self._copies.add(id, Copy(state))
                self._changed(state)
                return state
            if await self._store.read(id):
                return await self.get(id)

    async def get(self, id: str) -> State:
        """The state as the store has it now."""
        copy = self._copies.use(id)
        if copy is None:
            joining = id in self._loading
            copy = await self._load(id)
            if not joining:
                return copy.state
        await self._catch_up(id, copy)
        return copy.state

    async def latest(self, id: str) -> State:
        """The state as this process last knew it, without asking the store again."""
        return (self._copies.use(id) or await self._load(id)).state

    async def change(
        self,
        id: str,
        decide: Callable[[State], Awaitable[Json | None]],
        receipt: str | None = None,
    ) -> State:
        """Commit the entry that `decide` makes of the latest state, and give the state after it.

        `decide` may refuse, or give None to change nothing. It is asked again if another process
        got in first. A `receipt` seen before gives the state that it gave then.
        """
        copy = self._copies.use(id) or await self._load(id)
        async with copy.lock:
            while receipt is None or receipt not in copy.receipts:
                state, position = copy.state, copy.position
                try:
                    entry = self._entry(id, position + 1, await decide(state), receipt)
                    after = self._apply(state, entry) if entry else state
                except (Refusal, RulesError):
                    # A refusal stands only if it was made on the latest state.
                    if await self._is_latest(id, copy, position):
                        raise
                    continue
                if entry and await self._commit(Write(entry), state, after):
                    if copy.position == position:
                        copy.advance(entry, after)
                        self._announce(id, copy)
                    return after
                if await self._is_latest(id, copy, position) and not entry:
                    return state
        position = copy.receipts[receipt]
        return (copy if position == copy.position else await self._fold(id, position)).state

    def hear(self, ids: list[str] | None) -> None:
        """Catch up on those of these journals that somebody here is watching."""
        for id in self._services.listeners.among(ids):
            if self._copies.use(id):
                self._services.jobs.start((self._kind, id), partial(self.get, id))

    def _entry(
        self, id: str, position: int, data: Json | None, receipt: str | None
    ) -> Entry | None:
        if data is None:
            return None
        if position >= MAX_ENTRIES:
            raise Conflict("too-long", Phrase("This has gone on too long. Start a new one."))
        data = {**data, "receipt": receipt} if receipt else data
        return Entry(id, position, self._services.clock.now(), data)

    async def _commit(self, write: Write, before: State | None, after: State) -> bool:
        others = await self._opens(before, after) if self._opens else ()
        return await self._store.append(write, *others)

    async def _is_latest(self, id: str, copy: Copy[State], position: int) -> bool:
        await self._catch_up(id, copy)
        return copy.position == position

    async def _catch_up(self, id: str, copy: Copy[State]) -> None:
        known = copy.position
        # Reading the last known entry again shows whether the journal still exists.
        entries = await self._store.read(id, known)
        if not entries:
            self._copies.drop(id)
            self._services.listeners.tell(id)
            raise _not_found()
        if entries[-1].position > copy.position:
            try:
                await self._advance(copy, entries)
            finally:
                self._announce(id, copy)

    async def _load(self, id: str) -> Copy[State]:
        """All who ask for a journal while it is being folded share the one fold."""

        async def load() -> Copy[State]:
            try:
                copy = self._copies.add(id, await self._fold(id))
            finally:
                del self._loading[id]
            self._changed(copy.state)
            return copy

        if id not in self._loading:
            self._loading[id] = asyncio.ensure_future(load())
        return await asyncio.shield(self._loading[id])

    async def _fold(self, id: str, until: int = MAX_ENTRIES) -> Copy[State]:
        entries = await self._store.read(id) if is_id(id) else []
        if not entries or entries[0].data["event"] != self._kind:
            raise _not_found()
        copy = Copy(self._begin(entries[0]))
        await self._advance(copy, entries, until)
        return copy

    async def _advance(
        self, copy: Copy[State], entries: list[Entry], until: int = MAX_ENTRIES
    ) -> None:
        """Apply a page of entries and the pages after it, letting other requests in between."""
        monotonic = self._services.clock.monotonic
        while True:
            pause_at = monotonic() + _SLICE_SECONDS
            for entry in entries:
                if copy.position < entry.position <= until:
                    copy.advance(entry, self._apply(copy.state, entry))
                if monotonic() > pause_at:
                    await asyncio.sleep(0)
                    pause_at = monotonic() + _SLICE_SECONDS
            if len(entries) < PAGE or copy.position >= until:
                return
            entries = await self._store.read(entries[0].journal, copy.position + 1)

    def _announce(self, id: str, copy: Copy[State]) -> None:
        self._copies.add(id, copy)
        self._services.listeners.tell(id)
        self._changed(copy.state)


def _not_found() -> NotFound:
    return NotFound("not-found", Phrase("There is nothing here. Check the link or the code."))
