"""Everything that can be done at a match, each through the same pipeline."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from nineball.app import entries, moves
from nineball.app.errands import Errands
from nineball.app.hosted import HostedMatch, Seats
from nineball.app.journals import Journals
from nineball.app.keys import derived_id, key_hash, new_id, new_key
from nineball.app.presence import Presence
from nineball.app.refusals import Conflict, Forbidden
from nineball.app.setup import Setup
from nineball.dice import roll
from nineball.language import Phrase
from nineball.rules import Ending, Player, opponent
from nineball.store.sql import Store
from nineball.views import Json

HANDOVER_SECONDS = 600


class Organiser(Protocol):
    """A tournament's say in its matches. It may read any match, but must not change this one."""

    async def seats(self, hosted: HostedMatch, key_hash: str) -> Seats:
        """The seats that a key holds in this match."""

    async def allow(self, hosted: HostedMatch, entry: Json) -> None:
        """Refuse an entry that the tournament cannot take."""

    def changed(self, hosted: HostedMatch) -> None:
        """Hear that this server has loaded or changed the match."""


class Matches:
    """The hall's matches."""

    def __init__(self, store: Store, errands: Errands, presence: Presence, pause: float) -> None:
        self.journals = Journals(
            store, errands, "match", entries.begin, entries.apply, self._changed
        )
        self.organiser: Organiser | None = None
        self._errands, self._presence, self._pause = errands, presence, pause

    async def open(self, setup: Setup, id: str | None = None) -> HostedMatch:
        """Open a match; or get it, if one with this id is open already."""
        return await self.journals.open(id or new_id(), setup.first_entry(), setup.tournament)

    async def get(self, id: str) -> HostedMatch:
        """A match as it stands."""
        return await self.journals.get(id)

    async def seats(self, hosted: HostedMatch, key: str | None) -> Seats:
        """The seats that a key holds, or a refusal if it holds none."""
        hashed = key_hash(key)
        seats = hosted.keys.get(hashed, ())
        if hosted.tournament and self.organiser:
            seats = await self.organiser.seats(hosted, hashed)
        if not seats:
            raise Forbidden("wrong-key", Phrase("This device holds no seat at this match."))
        return seats

    async def sit(self, id: str, name: str) -> tuple[HostedMatch, str]:
        """Take the free seat, and get its key."""
        key = new_key()

        async def decide(hosted: HostedMatch) -> Json:
            return moves.sit(hosted, name, key_hash(key))

        return await self.journals.change(id, decide), key

    async def seed(self, id: str, key: str | None, seed: str) -> HostedMatch:
        """Add a device's seed to the dice."""
        return await self._act(id, key, partial(moves.seed, key_hash=key_hash(key), seed=seed))

    async def shoot(
        self,
        id: str,
        key: str | None,
        version: int,
        *,
        place: int | None = None,
        dice: Sequence[int] | None = None,
        bonus: int | None = None,
        attempt: str | None = None,
    ) -> HostedMatch:
        """Take a shot. Repeating an `attempt` gives the first one's result again."""
        receipt = derived_id(key, attempt) if attempt else None
        move = partial(moves.shoot, version=version, place=place, rolled=dice, bonus=bonus)
        return await self._act(id, key, move, receipt)

    async def undo(self, id: str, key: str | None, version: int) -> HostedMatch:
        """Take back a shot with real dice."""
        return await self._act(id, key, lambda hosted, seats: moves.undo(hosted, version))

    async def resign(self, id: str, key: str | None, player: Player | None) -> HostedMatch:
        """Give the match up."""
        return await self._act(id, key, partial(moves.resign, player=player))

    async def offer_stop(self, id: str, key: str | None) -> HostedMatch:
        """Offer to stop, or accept the opponent's offer."""
        return await self._act(id, key, moves.offer_stop)

    async def play_on(self, id: str, key: str | None) -> HostedMatch:
        """Withdraw or decline an offer to stop."""
        entry = {"event": "offer", "player": None}
        return await self._act(id, key, lambda at, _: None if at.stop_offer is None else entry)

    async def set_coach(self, id: str, key: str | None, on: bool) -> HostedMatch:
        """Turn the coach on or off, for both players."""
        entry = {"event": "coach", "on": on}
        return await self._act(id, key, lambda at, _: None if at.coach == on else entry)

    async def claim(self, id: str, key: str | None) -> HostedMatch:
        """Win a match whose shooter has been gone for long enough."""
        attendance = await self._presence.at((await self.get(id)).id)

        def move(hosted: HostedMatch, seats: Seats) -> Json:
            wait = attendance.claim_in(hosted, self._presence.claim_after)
            if wait != 0 or hosted.match.shooter in seats:
                cause = Phrase("Your opponent has not been gone from their shot for long enough.")
                raise Conflict("claim-early", cause)
            return moves.concession(opponent(seats[0]), Ending.ABANDONED)

        return await self._act(id, key, move)

    async def rematch(self, id: str, key: str | None) -> HostedMatch:
        """The one match that follows this one, however many ask for it."""
        next_id = derived_id(id, "rematch")

        async def decide(hosted: HostedMatch) -> Json | None:
            await self.seats(hosted, key)
            if not hosted.match.over or hosted.tournament:
                cause = Phrase("A rematch follows a finished match, outside a tournament.")
                raise Conflict("no-rematch", cause)
            if hosted.rematch:
                return None
            # The new match comes first, so that nobody is ever sent to one that is not there.
            await self.open(Setup.rematch_of(hosted), next_id)
            return {"event": "rematch", "id": next_id}

        await self.journals.change(id, decide)
        return await self.get(next_id)

    async def hand_over(self, id: str, key: str | None) -> str:
        """A token with which another device can take over this key's seats."""
        token, expires = new_key(), time.time() + HANDOVER_SECONDS
        entry = {"event": "handover", "key": key_hash(key), "token": key_hash(token)}

        def move(hosted: HostedMatch, seats: Seats) -> Json:
            if hosted.tournament:
                cause = Phrase("In a tournament, the host moves your place to another device.")
                raise Conflict("ask-the-host", cause)
            return {**entry, "expires": expires}

        await self._act(id, key, move)
        return token

    async def take_over(self, id: str, token: str) -> tuple[HostedMatch, str]:
        """Redeem a handover for a new key. The old key stops working."""
        key = new_key()

        async def decide(hosted: HostedMatch) -> Json:
            for old, handover in hosted.handovers.items():
                if handover.token_hash == key_hash(token) and time.time() < handover.expires:
                    return {"event": "rekey", "old": old, "new": key_hash(key)}
            cause = Phrase("This link has been used or has run out. Make a new one.")
            raise Forbidden("handover-spent", cause)

        return await self.journals.change(id, decide), key

    async def _act(
        self,
        id: str,
        key: str | None,
        move: Callable[[HostedMatch, Seats], Json | None],
        receipt: str | None = None,
    ) -> HostedMatch:
        async def decide(hosted: HostedMatch) -> Json | None:
            return await self._allowed(hosted, move(hosted, await self.seats(hosted, key)))

        return await self.journals.change(id, decide, receipt)

    async def _allowed(self, hosted: HostedMatch, entry: Json | None) -> Json | None:
        if entry and hosted.tournament and self.organiser:
            await self.organiser.allow(hosted, entry)
        return entry

    def _changed(self, hosted: HostedMatch) -> None:
        # Loading counts as a change, so a computer's turn carries on after a restart.
        if hosted.secret and hosted.computer_to_shoot:
            turn = partial(self._move_computer, hosted.id, hosted.version)
            self._errands.send(("computer", hosted.id, hosted.version), turn, self._pause)
        if hosted.tournament and self.organiser:
            self.organiser.changed(hosted)

    async def _move_computer(self, id: str, version: int) -> None:
        async def decide(hosted: HostedMatch) -> Json | None:
            if hosted.version != version or hosted.dice is None:
                return None  # another server has moved it
            place = await asyncio.to_thread(moves.computer_place, hosted)
            shot = entries.shot_entry(roll(hosted.match, hosted.dice, place).last)
            try:
                return await self._allowed(hosted, shot)
            except Conflict:
                return None  # the tournament has voided the match

        await self.journals.change(id, decide)
