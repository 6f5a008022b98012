"""The `--db` option of the commands that use the web game's database."""

import click

from nineball.language import N_
from nineball.store.folders import data_folder

database_option = click.option(
    "--db",
    "location",
    metavar="PATH_OR_URL",
    envvar="NINEBALL_DB",
    callback=lambda ctx, param, given: given or str(data_folder() / "nineball.sqlite3"),
    help=N_("An SQLite file or a postgresql:// URL; by default, a file in your data folder."),
)
