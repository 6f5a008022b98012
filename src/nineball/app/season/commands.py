"""Commands that open a season, read it and keep it right."""

from dataclasses import dataclass
from typing import Annotated

from nineball.app.command import Call, Commands
from nineball.app.handovers import HandoverToken
from nineball.app.keys import CODE_LENGTH, tidy_code
from nineball.app.match.bodies import Name, Token
from nineball.app.messages import Effort, File
from nineball.app.season.answers import (
    KeyedSeason,
    SeasonNearMatch,
    SeasonPlayer,
    SeasonRole,
    SeasonView,
)
from nineball.app.season.seasons import member
from nineball.app.season.view import player_view, season_csv, season_view
from nineball.app.shapes import Text
from nineball.app.tournament.bodies import Title, TypedName, tidy_title
from nineball.language import Phrase, Refusal

commands = Commands("/api/seasons", "Seasons")


@dataclass(kw_only=True)
class SeasonTitle:
    """What the season is called."""

    title: Title

    def tidied(self) -> str:
        """The title, or a refusal if it is blank."""
        if not (title := tidy_title(self.title)):
            raise Refusal("no-title", Phrase("Give the season a title."))
        return title


@dataclass(kw_only=True)
class AddedTournament:
    """A tournament's id, or its short code."""

    tournament: Text
    host_key: Annotated[Text | None, "With its host's key, it links to the season."] = None


@dataclass(kw_only=True)
class Merge:
    """Two players' ids. The second's name stays."""

    player: Text
    into: Text


@commands.on("POST", "", status=201, effort=Effort.CREATING)
async def open_season(call: Call, body: SeasonTitle) -> KeyedSeason:
    """Open a season, and get the organiser's key."""
    key = call.new_key()
    table = await call.app.seasons.open(body.tidied(), key)
    return {**season_view(table, call.language), "key": key}


@commands.on("GET", "/{id}")
async def get_season(call: Call, id: str) -> SeasonView:
    """The season as it stands."""
    return season_view(await call.app.seasons.get(id), call.language)


@commands.on("GET", "/{id}/players/{player}")
async def get_season_player(call: Call, id: str, player: str) -> SeasonPlayer:
    """One player's evenings and head-to-head records."""
    table = await call.app.seasons.get(id)
    return player_view(table, member(table, player))


@commands.on("GET", "/{id}/near-match")
async def get_season_near_match(call: Call, id: str, query: TypedName) -> SeasonNearMatch:
    """The player of the season whom a typed name most likely means."""
    table = await call.app.seasons.get(id)
    known = table.named(query.name)
    meant = known or table.probably_meant(query.name)
    return {"name": meant.name if meant else None, "exact": known is not None}


@commands.on("GET", "/{id}/table.csv")
async def get_season_table(call: Call, id: str) -> File:
    """The table, for a spreadsheet."""
    table = await call.app.seasons.get(id)
    name = f"season-{table.season.code}.csv"
    return File(season_csv(table, call.language), name, "text/csv; charset=utf-8")


@commands.on("GET", "/{id}/role", keyed=True)
async def get_season_role(call: Call, id: str) -> SeasonRole:
    """Whether this key is still the organiser's."""
    await call.app.seasons.check_key(id, call.key)
    return {"organiser": True}


@commands.on("PUT", "/{id}/title", keyed=True)
async def set_season_title(call: Call, id: str, body: SeasonTitle) -> SeasonView:
    """Give the season another title."""
    return season_view(await call.app.seasons.set_title(id, call.key, body.tidied()), call.language)


@commands.on("POST", "/{id}/tournaments", keyed=True, effort=Effort.CODES)
async def add_to_season(call: Call, id: str, body: AddedTournament) -> SeasonView:
    """Add a tournament, over or not."""
    given = body.tournament
    tournament = (await call.app.find(given)).id if len(tidy_code(given)) == CODE_LENGTH else given
    table = await call.app.seasons.add(id, call.key, tournament, body.host_key)
    return season_view(table, call.language)


@commands.on("DELETE", "/{id}/tournaments/{tournament}", keyed=True)
async def remove_from_season(call: Call, id: str, tournament: str) -> SeasonView:
    """Take a tournament out of the season. The tournament itself stays."""
    return season_view(await call.app.seasons.remove(id, call.key, tournament), call.language)


@commands.on("PUT", "/{id}/players/{player}/name", keyed=True)
async def rename_season_player(call: Call, id: str, player: str, body: Name) -> SeasonView:
    """Give a player another name. Evenings under either count as theirs."""
    return season_view(
        await call.app.seasons.rename(id, call.key, player, body.name), call.language
    )


@commands.on("POST", "/{id}/merges", keyed=True)
async def merge_season_players(call: Call, id: str, body: Merge) -> SeasonView:
    """Make two players one."""
    table = await call.app.seasons.merge(id, call.key, body.player, body.into)
    return season_view(table, call.language)


@commands.on("POST", "/{id}/splits", keyed=True)
async def split_season_player(call: Call, id: str, body: Name) -> SeasonView:
    """Take back the merge of one spelling."""
    return season_view(await call.app.seasons.split(id, call.key, body.name), call.language)


@commands.on("POST", "/{id}/handover", keyed=True)
async def hand_over_season(call: Call, id: str) -> HandoverToken:
    """A token that moves the organiser's key to another device."""
    return {"token": await call.app.seasons.hand_over(id, call.key)}


@commands.on("POST", "/{id}/keys", status=201)
async def take_over_season(call: Call, id: str, body: Token) -> KeyedSeason:
    """Redeem a handover. The old key stops working."""
    key = call.new_key()
    table = await call.app.seasons.take_over(id, body.token, key)
    return {**season_view(table, call.language), "key": key}
