"""Keeps a tournament and its matches in step.

They are separate journals, so no commit covers both. Two rules make that safe. Whatever must not
race with a correction (a first shot, an undone ending) is written in the tournament first. And
whatever follows from what is stored (a result, a new match) is done by `reconcile`, which any
server may run at any time, any number of times.
"""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from nineball.app import moves
from nineball.app.errands import Errands
from nineball.app.hosted import HostedMatch, Seats
from nineball.app.journals import Journals
from nineball.app.matches import Matches
from nineball.app.refusals import Conflict
from nineball.app.setup import Setup
from nineball.app.tournament import corrections, door
from nineball.app.tournament.entries import result_entry
from nineball.app.tournament.tournament import ORGANISER, Tournament
from nineball.brackets import Basis, Pairing, Result, Status
from nineball.language import Phrase
from nineball.rules import Ending, Player, opponent
from nineball.scoresheet import DiceKind
from nineball.store.sql import Store
from nineball.views import Json

_BOTH: tuple[Player, Player] = (0, 1)


class Umpire:
    """The `Organiser` that the hall's matches consult."""

    def __init__(
        self, store: Store, errands: Errands, matches: Matches, journals: Journals[Tournament]
    ) -> None:
        self._store, self._errands = store, errands
        self._matches, self._journals = matches, journals
        self._reconciling: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def seats(self, hosted: HostedMatch, key_hash: str) -> Seats:
        """The organiser holds both seats; a guest their own, and that of one with no phone."""
        tournament = await self._journals.get(hosted.tournament or "")
        holder = tournament.holder(key_hash)
        players = [door.listed(tournament, name) for name in hosted.names]
        if holder != ORGANISER and (holder is None or holder not in players):
            return ()
        return tuple(
            seat
            for seat in _BOTH
            if holder == ORGANISER
            or players[seat] == holder
            or not (players[seat] in tournament.keys or hosted.computers[seat])
        )

    async def allow(self, hosted: HostedMatch, entry: Json) -> None:
        """Refuse a move that the bracket cannot take, and note one that binds it."""

        async def decide(tournament: Tournament) -> Json | None:
            return _before_move(tournament, hosted, entry["event"])

        id = hosted.tournament or ""
        if await decide(await self._journals.get(id)):
            await self._journals.change(id, decide)

    def changed(self, hosted: HostedMatch) -> None:
        """Bring the bracket up to date soon, if this match has news for it."""
        self._errands.send(("umpire", hosted.id), partial(self._look_at, hosted.id))

    async def reconcile(self, id: str) -> Tournament:
        """The tournament, once it agrees with all of its matches."""
        lock = self._reconciling.setdefault(id, asyncio.Lock())
        async with lock:
            while True:
                tournament = await self._journals.get(id)
                heads = await self.open_matches(tournament)
                behind = []
                for match, pairing in tournament.pairings.items():
                    if pairing.live or (pairing.result and pairing.result.walkover):
                        hosted = await self._matches.journals.latest(match)
                        if hosted.revision < heads.get(match, 0):
                            hosted = await self._matches.get(match)
                        if _order(tournament, hosted) or _report(tournament, hosted):
                            behind.append(match)
                if not behind:
                    return tournament
                for match in behind:
                    await self._bring_in_step(id, match)

    async def open_matches(self, tournament: Tournament) -> dict[str, int]:
        """Open every match that is due, and give the last position of those that were open."""
        heads = await self._store.heads(tournament.id)
        await asyncio.gather(
            *(
                self._matches.open(_setup(tournament, pairing), match)
                for match, pairing in tournament.pairings.items()
                if pairing.has_match and match not in heads
            )
        )
        return heads

    async def _look_at(self, match: str) -> None:
        hosted = await self._matches.journals.latest(match)
        tournament = await self._journals.latest(hosted.tournament or "")
        if _order(tournament, hosted) or _report(tournament, hosted):
            await self.reconcile(tournament.id)

    async def _bring_in_step(self, id: str, match: str) -> None:
        async def order(hosted: HostedMatch) -> Json | None:
            return _order(await self._journals.get(id), hosted)

        async def report(tournament: Tournament) -> Json | None:
            return _report(tournament, await self._matches.get(match))

        await self._matches.journals.change(match, order)
        await self._journals.change(id, report)


def _setup(tournament: Tournament, pairing: Pairing) -> Setup:
    first, second = (tournament.guests[number] for number in pairing.entrants)
    nobody_to_roll = first.computer and second.computer
    return Setup(
        (first.name, second.name),
        tournament.settings(tournament.targets(pairing)),
        DiceKind.VIRTUAL if nobody_to_roll else tournament.terms.dice,
        draw_lots=True,
        computers=(first.computer, second.computer),
        online=not (first.computer or second.computer),
        tournament=tournament.id,
    )


def _before_move(tournament: Tournament, hosted: HostedMatch, event: str) -> Json | None:
    """What the tournament must note before a move, if anything; or a refusal."""
    pairing = tournament.pairings.get(hosted.id)
    if pairing is None:
        raise Conflict("voided", Phrase("This match is no longer in the tournament."))
    if pairing.result and pairing.result.basis is not Basis.PLAYED:
        raise Conflict("decided", Phrase("The host has already settled this match."))
    if event in ("offer", "agree"):
        cause = Phrase("A tournament match needs a winner. Play on, or resign.")
        raise Conflict("needs-winner", cause)

    if event == "undo" and hosted.match.over:
        if tournament.undone.get(hosted.id) == hosted.version:
            return None
        reopening = corrections.reopen(tournament, hosted)
        if corrections.voided(tournament, reopening):
            cause = Phrase("A later match has begun, so only the host can take this back.")
            raise Conflict("would-void", cause)
        return reopening
    # A computer breaks without waiting, and that alone should not bind anyone.
    unattended = event == "shot" and hosted.dice and hosted.computer_to_shoot
    if pairing.status is Status.READY and event in ("shot", "concede") and not unattended:
        return _progress(pairing, hosted)
    return None


def _order(tournament: Tournament, hosted: HostedMatch) -> Json | None:
    """The entry that the match owes to the tournament."""
    if tournament.undone.get(hosted.id) == hosted.version:
        return {"event": "undo"}
    pairing = tournament.pairings.get(hosted.id)
    result = pairing.result if pairing else None
    if result and result.walkover and result.winner is not None and not hosted.match.over:
        return moves.concession(opponent(result.winner), Ending.WALKOVER)
    return None


def _report(tournament: Tournament, hosted: HostedMatch) -> Json | None:
    """The entry that the tournament owes to the match."""
    pairing, match = tournament.pairings.get(hosted.id), hosted.match
    if not pairing or not pairing.live or hosted.version <= tournament.undone.get(hosted.id, -1):
        return None
    if match.over:
        return result_entry(pairing, Result(match.winner, match.score))
    computers_playing = all(hosted.computers) and pairing.status is Status.READY
    if computers_playing or match.score != (tournament.score(pairing) or (0, 0)):
        return _progress(pairing, hosted)
    return None


def _progress(pairing: Pairing, hosted: HostedMatch) -> Json:
    match = hosted.match
    return {
        "event": "progress",
        "fixture": pairing.key,
        "score": match.score,
        "breaker": match.breaker,
    }
