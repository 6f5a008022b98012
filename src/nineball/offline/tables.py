"""Best play under `chalk`, solved when the site is built, because a phone would take too long."""

from importlib.resources import files

from nineball.rules import Rules


def table_path(rules: Rules) -> str:
    """Where the game's archive holds the tables for these rules, within this package."""
    return f"solved/{'+'.join(rules.names)}.json"


def find_table(rules: Rules) -> str | None:
    """What `export_tables` gave for these rules."""
    file = files("nineball.offline").joinpath(table_path(rules))
    return file.read_text(encoding="utf-8") if file.is_file() else None
