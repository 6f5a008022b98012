"""Views made once for each revision, however many phones watch, and the patches between them."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from pydantic_core import to_json

from nineball.app import App
from nineball.app.tournament import Tournament, forecast
from nineball.app.tournament.awards import Award, awards
from nineball.app.tournament.view import tournament_view
from nineball.brackets import Basis, Entrant
from nineball.language import Language
from nineball.views import Json

T = TypeVar("T")

# A tournament is immutable, so what is made of it keeps for exactly as long as it does.
_made: WeakKeyDictionary[Tournament, dict[Hashable, asyncio.Future[Any]]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class View:
    """A view, and its JSON."""

    fields: Json
    json: bytes
    _patches: dict[int, bytes] = field(default_factory=dict)

    def patch_from(self, old: "View") -> bytes:
        """The fields that differ; of a list that kept its length, only the items that do."""
        base = old.fields["revision"]
        if base not in self._patches:
            fields, items = {}, {}
            for name, now in self.fields.items():
                if now == (then := old.fields[name]):
                    continue
                if name in ("players", "matches") and len(now) == len(then):
                    items[name] = {at: each for at, each in enumerate(now) if each != then[at]}
                else:
                    fields[name] = now
            patch = {"base": base, "fields": fields, "items": items}
            self._patches[base] = to_json({"patch": patch})
        return self._patches[base]


async def view_of(hall: App, tournament: Tournament, language: Language) -> View:
    """A tournament's view. Every match that it calls ready has been opened."""

    async def figures() -> tuple[dict[Entrant, float], list[Award]]:
        await hall.tournaments.umpire.open_matches(tournament)
        over = tournament.bracket is not None and tournament.bracket.over
        played = [
            await hall.matches.get(id)
            for id, pairing in tournament.pairings.items()
            if over and pairing.result and pairing.result.basis is Basis.PLAYED
        ]
        return await asyncio.to_thread(lambda: (forecast.chances(tournament), awards(played)))

    async def view() -> View:
        fields = tournament_view(tournament, *await _once(tournament, "figures", figures), language)
        return View(fields, to_json(fields))

    return await _once(tournament, language, view)


async def _once(tournament: Tournament, name: Hashable, make: Callable[[], Awaitable[T]]) -> T:
    made = _made.setdefault(tournament, {})
    if name not in made:
        made[name] = asyncio.ensure_future(make())
    job: asyncio.Future[T] = made[name]
    try:
        return await asyncio.shield(job)  # one reader's leaving must not cancel it for the rest
    except Exception:
        if made.get(name) is job:
            del made[name]
        raise
