"""Views made once for each revision, however many phones watch, and the patches between them."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

from nineball.app.journals import Journals
from nineball.app.match.matches import Matches
from nineball.app.messages import Encoded, encode
from nineball.app.ports import Lane
from nineball.app.refusals import Busy
from nineball.app.services import Services
from nineball.app.tournament import forecast
from nineball.app.tournament.answers import TournamentView
from nineball.app.tournament.awards import Award, awards
from nineball.app.tournament.tournament import Tournament
from nineball.app.tournament.view import counts, tournament_view
from nineball.brackets import Forecast
from nineball.language import Language
from nineball.views import Json

T = TypeVar("T")

_FEW_SHOTS = 50_000  # a party's; reviewing more must not hold up other tournaments' views


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A view, and its JSON."""

    fields: TournamentView
    encoded: Encoded[TournamentView]
    _patches: dict[int, bytes] = field(default_factory=dict)

    def patch_from(self, old: "Snapshot") -> bytes:
        """The fields that differ; of a list that kept its length, only the items that do."""
        before: Json = dict(old.fields)
        after: Json = dict(self.fields)
        base = before["revision"]
        if base not in self._patches:
            fields, items = {}, {}
            for name, now in after.items():
                if now == (then := before[name]):
                    continue
                if name in ("players", "matches") and len(now) == len(then):
                    items[name] = {at: each for at, each in enumerate(now) if each != then[at]}
                else:
                    fields[name] = now
            patch = {"base": base, "fields": fields, "items": items}
            self._patches[base] = encode({"patch": patch}).json
        return self._patches[base]


@dataclass
class _Forecasts:
    """One tournament's forecasts take turns, and all who wait for one share the next."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    revision: int = -1
    chances: Forecast | None = None


class Snapshots:
    """Makes tournaments' views."""

    def __init__(
        self, services: Services, matches: Matches, journals: Journals[Tournament]
    ) -> None:
        self._workers, self._matches, self._journals = services.workers, matches, journals
        # A tournament is immutable, so what is made of it keeps for exactly as long as it does.
        self._made: WeakKeyDictionary[Tournament, dict[Hashable, asyncio.Future[Any]]]
        self._made = WeakKeyDictionary()
        self._forecasts: WeakValueDictionary[str, _Forecasts] = WeakValueDictionary()

    async def of(self, tournament: Tournament, language: Language) -> Snapshot:
        """A tournament's view."""

        async def figures() -> tuple[Forecast | None, list[Award]]:
            return await self._chances(tournament), await self._awards(tournament)

        async def snapshot() -> Snapshot:
            found = await self._once(tournament, "figures", figures)
            fields = tournament_view(tournament, *found, language)
            return Snapshot(fields, encode(fields))

        return await self._once(tournament, language, snapshot)

    async def _chances(self, tournament: Tournament) -> Forecast | None:
        """As of this revision or, in a bracket that moves faster than forecasts, a later one."""
        if tournament.bracket is None:
            return None
        known = self._forecasts.setdefault(tournament.id, _Forecasts())
        waited = known.turn.locked()
        async with known.turn:
            if known.revision < tournament.revision:
                latest = await self._journals.latest(tournament.id) if waited else tournament
                with suppress(Busy):  # the view matters more than its chances
                    work = self._workers.run(forecast.chances, latest, lane=Lane.FORECAST)
                    known.chances, known.revision = await work, latest.revision
            return known.chances

    async def _awards(self, tournament: Tournament) -> list[Award]:
        if tournament.bracket is None or not tournament.bracket.over:
            return []
        played = [
            await self._matches.get(id)
            for id, pairing in tournament.pairings.items()
            if pairing.result and pairing.result.from_play and counts(tournament, pairing)
        ]
        few = sum(each.match.shot_count for each in played) <= _FEW_SHOTS
        named = [(each.match, each.names) for each in played]
        return await self._workers.run(awards, named, lane=Lane.FORECAST if few else Lane.ANALYSIS)

    async def _once(
        self, tournament: Tournament, name: Hashable, make: Callable[[], Awaitable[T]]
    ) -> T:
        made = self._made.setdefault(tournament, {})
        if name not in made:
            made[name] = asyncio.ensure_future(make())
        job: asyncio.Future[T] = made[name]
        try:
            return await asyncio.shield(job)  # one reader's leaving must not cancel it for the rest
        except Exception:
            if made.get(name) is job:
                del made[name]
            raise
