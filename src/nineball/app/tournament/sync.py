"""Keeps a tournament and its matches in step.

They are separate journals. A match opens in the same commit as the entry that calls it. Whatever
must not race with a correction (a first shot, an undone ending) is written in the tournament
first. Whatever follows from what is stored (a result, a walkover) is written before the request
that caused it is answered, and any process may write it again in vain, as one does after a crash.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import partial

from nineball.app.journals import Journals
from nineball.app.match.entries import MOVES, check_legal
from nineball.app.match.game import Seats
from nineball.app.match.hosted import HostedMatch
from nineball.app.match.matches import Matches
from nineball.app.match.setup import Setup
from nineball.app.records import Write
from nineball.app.refusals import Conflict
from nineball.app.services import Services
from nineball.app.tournament import admission, corrections, entries
from nineball.app.tournament.entries import result_entry
from nineball.app.tournament.tournament import ORGANISER, Tournament
from nineball.brackets import Basis, Pairing, Result, Status
from nineball.language import Phrase
from nineball.rules import Ending, Player
from nineball.scoresheet import DiceKind
from nineball.views import Json

_RECHECK_SECONDS = 5
_MOST_RECOVERED = 1000
_BOTH: tuple[Player, Player] = (0, 1)
_BASES = {
    Ending.RESIGNED: Basis.RESIGNED,
    Ending.ABANDONED: Basis.ABANDONED,
    Ending.AGREED: Basis.STOPPED,
}


class MatchSync:
    """The `Organiser` that matches consult."""

    def __init__(
        self, services: Services, matches: Matches, changed: Callable[[Tournament], None]
    ) -> None:
        self.journals = Journals(
            services, "tournament", entries.begin, entries.apply, changed, self._opens
        )
        self._services, self._matches = services, matches
        self._recovered: OrderedDict[str, None] = OrderedDict()

    async def seats(self, hosted: HostedMatch, key_hash: str) -> Seats:
        """The organiser holds both seats; a guest their own, and that of one with no phone."""
        tournament = await self.journals.get(hosted.tournament or "")
        holder = tournament.holder(key_hash)
        players = [admission.listed(tournament, name) for name in hosted.names]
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
        with corrections.as_conflicts():
            if await decide(await self.journals.get(id)):
                check_legal(hosted, entry)  # a move that the engine refuses binds nobody
                await self.journals.change(id, decide)

    def changed(self, hosted: HostedMatch) -> None:
        """Follow a match that was loaded, in case its last change was never followed."""
        follow = partial(self.follow, hosted.id)
        self._services.jobs.start(("follow", hosted.id), follow, _RECHECK_SECONDS)

    async def follow(self, id: str) -> None:
        """Bring the tournament up to date with one of its matches."""
        hosted = await self._matches.journals.latest(id)
        tournament = await self.journals.latest(hosted.tournament or "")
        if _owed_by_match(tournament, hosted) or _owed_by_tournament(tournament, hosted):
            after = await self._bring_in_step(tournament.id, id)
            if hosted.match.over:
                await self._call_matches(after)

    async def recovered(self, id: str) -> None:
        """Finish what a process that died left half done: now, if this one has not looked yet."""
        if id in self._recovered:
            # Another server may die at any time, so a tournament in use is checked now and then.
            check = partial(self.catch_up, id)
            self._services.jobs.start(("catch up", id), check, _RECHECK_SECONDS)
        else:
            await self.catch_up(id)

    async def catch_up(self, id: str) -> Tournament:
        """The tournament, with every result that its matches held when this was called."""
        tournament = await self.journals.get(id)
        heads = await self._services.store.heads(id)
        # Up to schema 0001, a match opened some time after it was called.
        for match, pairing in tournament.pairings.items():
            if pairing.has_match and match not in heads:
                await self._matches.open(_setup(tournament, pairing), match)

        async def check(hosted: HostedMatch) -> None:
            if hosted.revision < heads.get(hosted.id, 0):
                hosted = await self._matches.get(hosted.id)
            if _owed_by_match(tournament, hosted) or _owed_by_tournament(tournament, hosted):
                await self._bring_in_step(id, hosted.id)

        # All at once: one by one, each would queue again behind the matches that are playing on.
        await asyncio.gather(*map(check, await self._open_ended(tournament)))
        await self._call_matches(await self.journals.latest(id))
        self._recovered[id] = None
        if len(self._recovered) > _MOST_RECOVERED:
            self._recovered.popitem(last=False)
        return await self.journals.latest(id)

    async def _opens(self, before: Tournament | None, after: Tournament) -> Sequence[Write]:
        """The matches that an entry calls."""
        known = before.pairings if before else {}
        called = {
            match: pairing
            for match, pairing in after.pairings.items()
            if pairing.has_match and not (match in known and known[match].has_match)
        }
        heads = await self._services.store.heads(after.id) if called and before else {}
        return [
            self._matches.opening(_setup(after, pairing), match)
            for match, pairing in called.items()
            if match not in heads
        ]

    async def _open_ended(self, tournament: Tournament) -> list[HostedMatch]:
        """The matches that may owe or be owed an entry. Loading one sets its computers going."""
        return await asyncio.gather(
            *(
                self._matches.journals.latest(match)
                for match, pairing in tournament.pairings.items()
                if pairing.live or pairing.paused or (pairing.result and pairing.result.walkover)
            )
        )

    async def _call_matches(self, tournament: Tournament) -> None:
        """Load the matches just called, and end those that were decided as they opened."""
        for hosted in await self._open_ended(tournament):
            if _owed_by_match(tournament, hosted):
                await self._bring_in_step(tournament.id, hosted.id)

    async def _bring_in_step(self, id: str, match: str) -> Tournament:
        async def to_match(hosted: HostedMatch) -> Json | None:
            return _owed_by_match(await self.journals.get(id), hosted)

        async def to_tournament(tournament: Tournament) -> Json | None:
            return _owed_by_tournament(tournament, await self._matches.get(match))

        hosted = await self._matches.journals.change(match, to_match)
        if await to_match(hosted):  # resumed or undone, only to be settled anew
            await self._matches.journals.change(match, to_match)
        return await self.journals.change(id, to_tournament)


def _setup(tournament: Tournament, pairing: Pairing) -> Setup:
    first, second = (tournament.guests[number] for number in pairing.entrants)
    nobody_to_roll = first.computer and second.computer
    fixture = pairing.fixture
    return Setup(
        (first.name, second.name),
        tournament.settings(
            tournament.races.of_match(pairing), fixture.breaker or 0, fixture.forfeits
        ),
        DiceKind.VIRTUAL if nobody_to_roll else tournament.terms.dice,
        draw_lots=fixture.breaker is None,
        computers=(first.computer, second.computer),
        online=not (first.computer or second.computer),
        tournament=tournament.id,
    )


def _before_move(tournament: Tournament, hosted: HostedMatch, event: str) -> Json | None:
    """What the tournament must note before a move, if anything; or a refusal."""
    pairing = tournament.pairings.get(hosted.id)
    if pairing is None:
        raise Conflict("voided", Phrase("This match is no longer in the tournament."))
    if pairing.status is Status.WAITING:
        raise Conflict("paused", Phrase("This match has no table now. Go back to the tournament."))
    if hosted.settled or (pairing.result and not pairing.result.from_play):
        raise Conflict("decided", Phrase("The host has already settled this match."))
    if event in ("offer", "agree", "cancel"):
        cause = Phrase("A tournament match needs a winner. Play on, or resign.")
        raise Conflict("needs-winner", cause)

    if event == "undo" and hosted.match.over:
        if tournament.undone.get(hosted.id) == hosted.version:
            return None
        reopening = corrections.reopen(tournament, hosted)
        corrections.check_players_may_reopen(tournament, reopening)
        return reopening
    # A computer breaks without waiting, and that alone should not bind anyone.
    unattended = event in MOVES and hosted.computer_to_move
    if pairing.status is Status.READY and event in (*MOVES, "concede", "leave") and not unattended:
        return _progress(pairing, hosted)
    return None


def _owed_by_match(tournament: Tournament, hosted: HostedMatch) -> Json | None:
    """The entry that the match owes to the tournament."""
    if tournament.undone.get(hosted.id) == hosted.version:
        return {"event": "undo"}
    pairing = tournament.pairings.get(hosted.id)
    if pairing is None:
        return None
    result = pairing.result
    if result and not result.walkover:
        return None
    winner = result.winner if result and pairing.key in tournament.counted else None
    if hosted.settled and (pairing.live or hosted.match.winner != winner):
        return {"event": "resumed"}
    if not pairing.live and not hosted.match.over:
        return {"event": "settled", "winner": winner}
    return None


def _owed_by_tournament(tournament: Tournament, hosted: HostedMatch) -> Json | None:
    """The entry that the tournament owes to the match."""
    pairing, match = tournament.pairings.get(hosted.id), hosted.match
    if not pairing or not pairing.live or hosted.version <= tournament.undone.get(hosted.id, -1):
        return None
    if hosted.settled:
        return None
    if match.ending:
        basis = _BASES.get(match.ending, Basis.PLAYED)
        return result_entry(pairing, Result(match.winner, match.score, basis))
    computers_playing = all(hosted.computers) and pairing.status is Status.READY
    if computers_playing or match.score != (pairing.score or (0, 0)):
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
