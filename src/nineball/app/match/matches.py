"""Everything that can be done at a match, each through the same pipeline."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from nineball.app import handovers
from nineball.app.journals import Journals
from nineball.app.keys import key_hash
from nineball.app.match import entries, moves
from nineball.app.match.game import Seats
from nineball.app.match.hosted import HostedMatch
from nineball.app.match.presence import Presence
from nineball.app.match.setup import Setup
from nineball.app.ports import Lane
from nineball.app.records import Write
from nineball.app.refusals import Conflict, Forbidden, NotFound
from nineball.app.services import Services
from nineball.language import Phrase
from nineball.rules import Ending, Move, opponent
from nineball.views import Json

_COMPUTERS_AT_ONCE = 4

Draft = Callable[[HostedMatch, Seats], Json | None]
"""Gives the entry that a key's seats want at a match, None to change nothing, or refuses."""


class Organiser(Protocol):
    """A tournament's say in its matches."""

    async def seats(self, hosted: HostedMatch, key_hash: str) -> Seats:
        """The seats that a key holds in this match."""

    async def allow(self, hosted: HostedMatch, entry: Json) -> None:
        """Refuse an entry that the tournament cannot take. It must not change this match."""

    async def follow(self, id: str) -> None:
        """Bring the tournament up to date with a match that has just been changed."""

    def changed(self, hosted: HostedMatch) -> None:
        """Hear that this process has loaded or changed the match."""


class Matches:
    """Every match."""

    def __init__(self, services: Services, presence: Presence) -> None:
        self.journals = Journals(services, "match", entries.begin, entries.apply, self._changed)
        self.organiser: Organiser | None = None
        self._services, self._presence = services, presence
        self._computers: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def open(self, setup: Setup, id: str) -> HostedMatch:
        """Open a match; or get it, if one with this id is open already."""
        first = setup.first_entry(self._services.new_secret())
        return await self.journals.open(id, first, setup.tournament)

    def opening(self, setup: Setup, id: str) -> Write:
        """What opens a match in another journal's commit."""
        first = setup.first_entry(self._services.new_secret())
        return self.journals.opening(id, first, setup.tournament)

    async def get(self, id: str) -> HostedMatch:
        """A match as it stands."""
        return await self.journals.get(id)

    async def seats_if_any(self, hosted: HostedMatch, key: str | None) -> Seats:
        """The seats that a key holds, which may be none."""
        if not key:
            return ()
        if hosted.tournament and self.organiser:
            return await self.organiser.seats(hosted, key_hash(key))
        return hosted.keys.get(key_hash(key), ())

    async def seats(self, hosted: HostedMatch, key: str | None) -> Seats:
        """The seats that a key holds, or a refusal if it holds none."""
        seats = await self.seats_if_any(hosted, key)
        if not seats:
            key_hash(key)  # refuses a missing key in other words than a wrong one
            raise Forbidden("wrong-key", Phrase("This device holds no seat at this match."))
        return seats

    async def act(
        self, id: str, key: str | None, draft: Draft, receipt: str | None = None
    ) -> HostedMatch:
        """Commit what a key's holder does. A `receipt` seen before gives that result again."""

        async def decide(hosted: HostedMatch) -> Json | None:
            seats = await self.seats(hosted, key)
            if hosted.secret is None and hosted.game.computer_chooses:
                await self._computer_move(hosted)  # so that solving holds up no other match
            return await self.allowed(hosted, draft(hosted, seats))

        return await self.change(id, decide, receipt)

    async def change(
        self,
        id: str,
        decide: Callable[[HostedMatch], Awaitable[Json | None]],
        receipt: str | None = None,
    ) -> HostedMatch:
        """Commit an entry. By the time that it is answered, a tournament has heard of it."""
        hosted = await self.journals.change(id, decide, receipt)
        if hosted.tournament and self.organiser:
            await self.organiser.follow(id)
        return hosted

    async def allowed(self, hosted: HostedMatch, entry: Json | None) -> Json | None:
        """The entry, unless the match's tournament refuses it."""
        if entry and hosted.tournament and self.organiser:
            await self.organiser.allow(hosted, entry)
        return entry

    async def play(
        self, id: str, key: str | None, version: int, move: Move, receipt: str | None = None
    ) -> HostedMatch:
        """Shoot, re-roll or keep."""
        return await self.act(id, key, partial(moves.play, version=version, move=move), receipt)

    async def sit(self, id: str, name: str, key: str) -> HostedMatch:
        """Give the free seat to a new key."""

        async def decide(hosted: HostedMatch) -> Json | None:
            return moves.sit(hosted, name, key_hash(key))

        return await self.journals.change(id, decide)

    async def claim(self, id: str, key: str | None, receipt: str | None = None) -> HostedMatch:
        """Win a match whose shooter has been gone, or idle, for long enough."""
        attendance = await self._presence.at((await self.get(id)).id)

        def draft(hosted: HostedMatch, seats: Seats) -> Json:
            if seats[0] in hosted.undid_loss:
                cause = Phrase("You took back your loss, so you cannot claim this match.")
                raise Conflict("claim-barred", cause)
            if self._presence.claim_in(attendance, hosted) != 0 or hosted.match.shooter in seats:
                cause = Phrase("Your opponent has not been gone from their shot for long enough.")
                raise Conflict("claim-early", cause)
            return moves.concession(opponent(seats[0]), Ending.ABANDONED)

        return await self.act(id, key, draft, receipt)

    async def hand_over(self, id: str, key: str | None, token: str) -> None:
        """Issue a new token, with which another device can take over this key's seats."""

        def draft(hosted: HostedMatch, seats: Seats) -> Json:
            if hosted.tournament:
                cause = Phrase("In a tournament, the host moves your place to another device.")
                raise Conflict("ask-the-host", cause)
            return {**handovers.issue(token, self._services.clock.now()), "key": key_hash(key)}

        await self.act(id, key, draft)

    async def take_over(self, id: str, token: str, key: str) -> HostedMatch:
        """Redeem a handover for a new key. The old key stops working."""

        async def decide(hosted: HostedMatch) -> Json | None:
            if key_hash(key) in hosted.keys:
                return None
            old = handovers.redeem(hosted.handovers, token, self._services.clock.now())
            return await self._rekey(hosted, old, key_hash(key))

        # An undo or a withdrawal goes through the match before, so the seat moves there too.
        hosted = await self.get(id)
        if hosted.rematch_of and key_hash(key) not in hosted.keys:
            old = handovers.redeem(hosted.handovers, token, self._services.clock.now())
            with suppress(NotFound):
                rekey = partial(self._rekey, old=old, new=key_hash(key))
                await self.journals.change(hosted.rematch_of, rekey)
        return await self.journals.change(id, decide)

    async def _rekey(self, hosted: HostedMatch, old: str, new: str) -> Json | None:
        """The entry that replaces a key, once the match's rematch has replaced it too."""
        if old not in hosted.keys:
            return None
        if hosted.rematch:
            with suppress(NotFound):
                await self.journals.change(hosted.rematch, partial(self._rekey, old=old, new=new))
        return {"event": "rekey", "old": old, "new": new}

    async def hurry_computer(self, id: str, key: str | None) -> HostedMatch:
        """Have the computer play out its visit now, as far as the end of the round."""
        hosted = await self.get(id)
        await self.seats(hosted, key)
        visit = hosted.match.shooter, hosted.match.score
        while hosted.computer_to_move and (hosted.match.shooter, hosted.match.score) == visit:
            version, hosted = hosted.version, await self._move_computer(id, hosted.version)
            if hosted.version == version:
                break
        return hosted

    def _changed(self, hosted: HostedMatch) -> None:
        # Loading counts as a change, so a computer's turn carries on after a restart.
        if hosted.computer_to_move:
            turn = partial(self._computers_turn, hosted)
            pause = self._services.timing.computer_pause
            self._services.jobs.start(("computer", hosted.id, hosted.version), turn, pause)
        if hosted.tournament and self.organiser:
            self.organiser.changed(hosted)
        self._presence.moved(hosted)

    async def _computers_turn(self, hosted: HostedMatch) -> None:
        # A bracket's computers take turns, so that its people never queue behind all of them.
        family = hosted.tournament or hosted.id
        async with self._computers.setdefault(family, asyncio.Semaphore(_COMPUTERS_AT_ONCE)):
            await self._move_computer(hosted.id, hosted.version)

    async def _move_computer(self, id: str, version: int) -> HostedMatch:
        async def decide(hosted: HostedMatch) -> Json | None:
            move = await self._computer_move(hosted) if hosted.version == version else None
            if move is None:
                return None  # it has been moved already
            try:
                return await self.allowed(hosted, entries.move_entry(hosted.game.complete(move)))
            except Conflict:
                return None  # the tournament has voided the match

        return await self.change(id, decide)

    async def _computer_move(self, hosted: HostedMatch) -> Move | None:
        game = hosted.game
        if game.computer_chooses:
            return await self._services.workers.run(game.computer_move, lane=Lane.PLAY)
        return game.computer_move()
