"""`nineball admin organiser-key`: gives a tournament or a season back to a host who lost it."""

import os
from contextlib import suppress

import click

from nineball.cli.database import database_option
from nineball.cli.options import language_option
from nineball.cli.serve import DEFAULT_PORT
from nineball.language import N_, Language


@click.command(
    "organiser-key",
    help=N_("List the tournaments and seasons or, given an id or code, recover its host’s key."),
)
@click.argument("which", metavar="[ID]", required=False)
@click.option(
    "--url",
    default=lambda: f"http://localhost:{os.environ.get('NINEBALL_PORT') or DEFAULT_PORT}",
    metavar="URL",
    envvar="NINEBALL_PUBLIC_URL",
    help=N_("The server’s address, for the link; http://localhost:9009 by default."),
)
@click.option("--key", "bare", is_flag=True, help=N_("Print a new key in place of a link."))
@database_option
@language_option
def organiser_key(
    which: str | None, url: str, bare: bool, location: str, language: Language
) -> None:
    import asyncio

    from nineball.app import App, NotFound
    from nineball.app.keys import new_key
    from nineball.store.sql import Database, SqlStore

    _ = language

    async def list_all(app: App) -> None:
        listings = await app.services.store.listings("tournament")
        for listing in listings:
            tournament = await app.tournaments.journals.get(listing.id)
            names = [guest.name for guest in tournament.guests.values()]
            about = tournament.terms.title or ", ".join(names[:3]) + "…" * (len(names) > 3)
            size = _.plural("{n} player", "{n} players", len(names))
            click.echo(f"{listing.code}  {listing.id}  {size}  {about}".rstrip())
        seasons = await app.services.store.listings("season")
        for listing in seasons:
            season = await app.seasons.journals.get(listing.id)
            click.echo(f"{listing.code}  {listing.id}  {_('Season')}  {season.title}")
        if not (listings or seasons):
            click.echo(_("There are no tournaments."))

    async def recover(app: App, id: str) -> None:
        with suppress(NotFound):
            id = (await app.find(id)).id
        is_season = any(each.id == id for each in await app.services.store.listings("season"))
        held, page = (app.seasons, "s") if is_season else (app.tournaments, "t")
        token = await held.recover(id)
        if bare:
            key = new_key()
            await held.take_over(id, token, key)
            click.echo(key)
        else:
            click.echo(_("Open this link within ten minutes. The old key then stops working."))
            click.echo(f"{url.rstrip('/')}/{page}/{id}#move={token}")

    async def run() -> None:
        async with App(SqlStore(Database(location, create=False))) as app:
            await (recover(app, which) if which else list_all(app))

    asyncio.run(run())
