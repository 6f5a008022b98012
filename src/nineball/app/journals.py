"""The one pipeline for every change: decide, commit, and only then tell anyone."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from nineball.app.bells import Bells
from nineball.app.errands import Errands
from nineball.app.keys import is_id, new_code
from nineball.app.refusals import Conflict, NotFound
from nineball.language import Phrase, Refusal
from nineball.rules import RulesError
from nineball.store.sql import Entry, Listing, Store
from nineball.views import Json

State = TypeVar("State")

MAX_ENTRIES = 200_000
_KEPT_UNWATCHED = 1000
_QUICK_REPLAY = 200  # entries; a longer journal is replayed off the event loop


@dataclass(slots=True)
class _Copy(Generic[State]):
    """This server's copy of a journal. It may be behind the database, never ahead of it."""

    state: State
    position: int = 0
    receipts: dict[str, int] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def take(self, entry: Entry, state: State) -> None:
        self.state, self.position = state, entry.position
        if receipt := entry.data.get("receipt"):
            self.receipts[receipt] = entry.position


class Journals(Generic[State]):
    """Every journal of one kind, each folded into an immutable state.

    `begin` makes a state of the first entry, and `apply` moves it on by one more. `changed` hears
    of each new state, whichever server made it.
    """

    def __init__(
        self,
        store: Store,
        errands: Errands,
        kind: str,
        begin: Callable[[Entry], State],
        apply: Callable[[State, Entry], State],
        changed: Callable[[State], None] = lambda state: None,
    ) -> None:
        self.bells = Bells()
        self._store, self._errands, self._kind = store, errands, kind
        self._begin, self._apply, self._changed = begin, apply, changed
        self._copies: OrderedDict[str, _Copy[State]] = OrderedDict()

    async def open(self, id: str, data: Json, parent: str | None = None) -> State:
        """Start a journal, adding `event` and a short `code` to `data`; or get it, if it exists."""
        while True:
            code = new_code()
            entry = Entry(id, 0, time.time(), {**data, "event": self._kind, "code": code})
            state = self._begin(entry)
            if await self._store.append(entry, Listing(id, self._kind, code, parent)):
                self._keep(id, _Copy(state))
                self._changed(state)
                return state
            if await self._store.read(id):
                return await self.get(id)

    async def get(self, id: str) -> State:
        """The state as the database has it now."""
        copy = self._copies.get(id)
        if copy is None:
            return (await self._load(id)).state
        self._copies.move_to_end(id)
        await self._catch_up(id, copy)
        return copy.state

    async def latest(self, id: str) -> State:
        """The state as this server last knew it, without asking the database again."""
        return (self._copies.get(id) or await self._load(id)).state

    async def change(
        self,
        id: str,
        decide: Callable[[State], Awaitable[Json | None]],
        receipt: str | None = None,
    ) -> State:
        """Commit the entry that `decide` makes of the latest state, and give the state after it.

        `decide` may refuse, or give None to change nothing. It is asked again if another server
        got in first. A `receipt` seen before gives the state that it gave then.
        """
        copy = self._keep(id, self._copies.get(id) or await self._load(id))
        async with copy.lock:
            while receipt is None or receipt not in copy.receipts:
                state, position = copy.state, copy.position
                try:
                    entry = await self._draft(id, position + 1, decide(state), receipt)
                    after = self._apply(state, entry) if entry else state
                except (Refusal, RulesError):
                    # A refusal stands only if it was made on the latest state.
                    if await self._is_latest(id, copy, position):
                        raise
                    continue
                if entry and await self._store.append(entry):
                    if copy.position == position:
                        copy.take(entry, after)
                        self._announce(id, copy)
                    return after
                if await self._is_latest(id, copy, position) and not entry:
                    return state
        position = copy.receipts[receipt]
        if position == copy.position:
            return copy.state
        return (await self._replay((await self._store.read(id))[: position + 1])).state

    def hear(self, ids: list[str] | None) -> None:
        """Catch up on those of these journals that somebody here is watching."""
        for id in self.bells.among(ids):
            self._errands.send((self._kind, id), partial(self.get, id))

    async def _draft(
        self, id: str, position: int, decision: Awaitable[Json | None], receipt: str | None
    ) -> Entry | None:
        data = await decision
        if data is None:
            return None
        if position >= MAX_ENTRIES:
            raise Conflict("too-long", Phrase("This has gone on too long. Start a new one."))
        return Entry(id, position, time.time(), {**data, "receipt": receipt} if receipt else data)

    async def _is_latest(self, id: str, copy: _Copy[State], position: int) -> bool:
        await self._catch_up(id, copy)
        return copy.position == position

    async def _catch_up(self, id: str, copy: _Copy[State]) -> None:
        # Reading the last known entry again shows whether the journal still exists.
        entries = await self._store.read(id, since=copy.position)
        if not entries:
            self._copies.pop(id, None)
            self.bells.ring(id)
            raise self._not_found()
        news = [entry for entry in entries if entry.position > copy.position]
        for entry in news:
            copy.take(entry, self._apply(copy.state, entry))
        if news:
            self._announce(id, copy)

    async def _load(self, id: str) -> _Copy[State]:
        entries = await self._store.read(id) if is_id(id) else []
        if not entries or entries[0].data["event"] != self._kind:
            raise self._not_found()
        copy = self._keep(id, await self._replay(entries))
        self._changed(copy.state)
        return copy

    async def _replay(self, entries: list[Entry]) -> _Copy[State]:
        def replay() -> _Copy[State]:
            copy = _Copy(self._begin(entries[0]))
            for entry in entries[1:]:
                copy.take(entry, self._apply(copy.state, entry))
            return copy

        return replay() if len(entries) < _QUICK_REPLAY else await asyncio.to_thread(replay)

    def _keep(self, id: str, copy: _Copy[State]) -> _Copy[State]:
        """Keep the furthest copy of this journal, and forget the one unused for longest."""
        kept = self._copies.get(id)
        if kept is None or kept.position < copy.position:
            kept = self._copies[id] = copy
        self._copies.move_to_end(id)
        if len(self._copies) > _KEPT_UNWATCHED + len(self.bells):
            while (oldest := next(iter(self._copies))) in self.bells:
                self._copies.move_to_end(oldest)
            del self._copies[oldest]
        return kept

    def _announce(self, id: str, copy: _Copy[State]) -> None:
        self._keep(id, copy)
        self.bells.ring(id)
        self._changed(copy.state)

    def _not_found(self) -> NotFound:
        return NotFound("not-found", Phrase("There is nothing here. Check the link or the code."))
