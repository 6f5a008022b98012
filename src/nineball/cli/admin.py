"""`nineball admin`: looking after the web game's database. Servers may keep running."""

import signal
from pathlib import Path

import click

from nineball.cli.database import database_option
from nineball.cli.options import language_option
from nineball.cli.organiser import organiser_key
from nineball.language import N_, Language


@click.group(help=N_("Back up, copy or tidy the web game's database."))
def admin() -> None:
    pass


@admin.command(help=N_("Copy an SQLite database to a new file, even while it is in use."))
@click.argument("file", type=click.Path(path_type=Path))
@database_option
@language_option
def backup(file: Path, location: str, language: Language) -> None:
    from nineball.store.sql import upkeep

    _ = language
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it clears up
    try:
        upkeep.back_up(location, file)
    finally:
        signal.signal(signal.SIGTERM, usual)
    click.echo(_("Backed up to {file}.", file=file))


@admin.command(help=N_("Copy everything into an empty database, such as a new PostgreSQL."))
@click.argument("target", metavar="PATH_OR_URL")
@database_option
@language_option
def copy(target: str, location: str, language: Language) -> None:
    from nineball.store.sql import Database, upkeep

    _ = language
    with Database(location, create=False) as source:
        upkeep.refuse_damaged(source)
        with Database(target) as destination:
            count = upkeep.copy(source, destination)
    click.echo(_("Matches and tournaments copied to {name}: {n}.", name=destination, n=count))


@admin.command(help=N_("Delete a match, or a tournament with its matches, by its id or code."))
@click.argument("which", metavar="ID")
@database_option
@language_option
def delete(which: str, location: str, language: Language) -> None:
    from nineball.app.keys import is_id, tidy_code
    from nineball.store.sql import Database, upkeep

    _ = language
    with Database(location, create=False) as database:
        count = upkeep.delete_one(database, which if is_id(which) else "", tidy_code(which))
    click.echo(_("Matches and tournaments deleted: {n}.", n=count))


admin.add_command(organiser_key)
