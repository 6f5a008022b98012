"""Everything that can be done in a season."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from nineball.app import handovers
from nineball.app.journals import Journals
from nineball.app.keys import id_for, key_hash, new_key
from nineball.app.refusals import Conflict, Forbidden, NotFound
from nineball.app.season import season as entries
from nineball.app.season.season import MAX_EVENINGS, Season
from nineball.app.season.table import Member, Table
from nineball.app.services import Services
from nineball.app.tournament import Tournaments
from nineball.language import Phrase
from nineball.text.names import clean_name, name_key
from nineball.views import Json


class Seasons:
    """Every season. A `key` must be its organiser's, unless a method says otherwise."""

    def __init__(self, services: Services, tournaments: Tournaments) -> None:
        self.journals = Journals(services, "season", entries.begin, entries.apply)
        self._clock, self._store, self._tournaments = services.clock, services.store, tournaments

    async def open(self, title: str, key: str) -> Table:
        """Open a season whose organiser has this new key; or get it, on a retry."""
        season = await self.journals.open(id_for(key), {"title": title, "key": key_hash(key)})
        return await self._table(_held(season, key))

    async def get(self, id: str) -> Table:
        """A season as it stands."""
        return await self._table(await self.journals.get(id))

    async def evenings(self) -> set[str]:
        """The ids of the tournaments that any season counts."""
        ids = set[str]()
        for listing in await self._store.listings("season"):
            with suppress(NotFound):
                ids.update((await self.journals.get(listing.id)).tournaments)
        return ids

    async def check_key(self, id: str, key: str | None) -> None:
        """Refuse any key but the organiser's."""
        _held(await self.journals.get(id), key)

    async def check_room(self, id: str, key: str | None, tournament: str) -> None:
        """Refuse now what `add` would, before a tournament is opened for it."""
        _added(_held(await self.journals.get(id), key), tournament)

    async def add(
        self, id: str, key: str | None, tournament: str, host_key: str | None = None
    ) -> Table:
        """Add a tournament, over or not. It takes only the id, as reading one does.

        With its host's key, the tournament also names the season as its own.
        """
        await self.check_key(id, key)
        added = await self._tournaments.journals.get(tournament)
        table = await self._change(id, key, lambda table: _added(table.season, tournament))
        if host_key:
            with suppress(Forbidden):  # a key that has moved away stops only the link
                await self._tournaments.link_to_season(tournament, host_key, id)
        if added.status != "over":
            await self._mark_followed(table.season)
        return table

    async def _mark_followed(self, season: Season) -> None:
        """Only evenings that name the season, since anyone's tournament can be added to it."""
        for each in season.tournaments:
            with suppress(NotFound):
                evening = await self._tournaments.journals.latest(each)
                if evening.season == season.id and not evening.followed:
                    await self._tournaments.mark_followed(each)

    async def remove(self, id: str, key: str | None, tournament: str) -> Table:
        """Take a tournament out of the season. The tournament itself stays."""

        def decide(table: Table) -> Json | None:
            listed = tournament in table.season.tournaments
            return {"event": "removed", "tournament": tournament} if listed else None

        table = await self._change(id, key, decide)
        with suppress(NotFound):
            await self._tournaments.unlink_from_season(tournament, id)
        return table

    async def set_title(self, id: str, key: str | None, title: str) -> Table:
        """Give the season another title."""
        return await self._change(id, key, lambda _: {"event": "title", "title": title})

    async def rename(self, id: str, key: str | None, player: str, name: str) -> Table:
        """Give a player another name. Evenings under either count as theirs."""
        name = clean_name(name)

        def decide(table: Table) -> Json:
            renamed, other = member(table, player), table.named(name)
            if other not in (None, renamed):
                cause = Phrase("Already on the list: {names}.", names=name)
                raise Conflict("names-alike", cause)
            return {"event": "renamed", "player": renamed.guest.name, "name": name}

        return await self._change(id, key, decide)

    async def merge(self, id: str, key: str | None, player: str, into: str) -> Table:
        """Make two players one, who has the second's name."""

        def decide(table: Table) -> Json | None:
            first, second = member(table, player), member(table, into)
            if first is second:
                return None
            if first.appearances.keys() & second.appearances.keys():
                cause = Phrase("These two played on the same evening, so they are two people.")
                raise Conflict("same-evening", cause)
            return {"event": "merged", "player": first.guest.name, "into": second.guest.name}

        return await self._change(id, key, decide)

    async def split(self, id: str, key: str | None, name: str) -> Table:
        """Take a merge back: this spelling is a player of its own again."""

        def decide(table: Table) -> Json:
            if name_key(name) not in table.season.same_as:
                raise Conflict("not-merged", Phrase("This name was not merged into another."))
            return {"event": "split", "name": name}

        return await self._change(id, key, decide)

    async def hand_over(self, id: str, key: str | None) -> str:
        """A token with which another device becomes the organiser's."""
        token = new_key()
        await self._change(id, key, lambda _: handovers.issue(token, self._clock.now()))
        return token

    async def recover(self, id: str) -> str:
        """A token for the organiser's place, for whoever runs the server. No route leads here."""
        token = new_key()

        async def decide(_: Season) -> Json:
            return handovers.issue(token, self._clock.now())

        await self.journals.change(id, decide)
        return token

    async def take_over(self, id: str, token: str, key: str) -> Table:
        """Redeem a handover for a new key. The old key stops working."""

        async def decide(season: Season) -> Json | None:
            if season.key_hash == key_hash(key):
                return None  # a retry
            issued = {season.id: season.handover} if season.handover else {}
            handovers.redeem(issued, token, self._clock.now())
            return {"event": "key", "key": key_hash(key)}

        return await self._table(await self.journals.change(id, decide))

    async def _change(
        self, id: str, key: str | None, draft: Callable[[Table], Json | None]
    ) -> Table:
        async def decide(season: Season) -> Json | None:
            return draft(await self._table(_held(season, key)))

        return await self._table(await self.journals.change(id, decide))

    async def _table(self, season: Season) -> Table:
        tournaments = []
        for id in season.tournaments:
            with suppress(NotFound):  # the server's operator has deleted it
                tournaments.append(await self._tournaments.journals.get(id))
            await asyncio.sleep(0)  # a long season holds up no shot
        return Table(season, tournaments)


def member(table: Table, id: str) -> Member:
    """The player with this id."""
    found = next((each for each in table.members if each.id == id), None)
    if found is None:
        raise NotFound("no-such-player", Phrase("This season has no such player."))
    return found


def _held(season: Season, key: str | None) -> Season:
    if season.key_hash != key_hash(key):
        raise Forbidden("organiser-only", Phrase("Only the season’s organiser can do this."))
    return season


def _added(season: Season, tournament: str) -> Json | None:
    if tournament in season.tournaments:
        return None
    if len(season.tournaments) >= MAX_EVENINGS:
        cause = Phrase("A season has room for {most} evenings. Start a new one.", most=MAX_EVENINGS)
        raise Conflict("season-full", cause)
    return {"event": "added", "tournament": tournament}
