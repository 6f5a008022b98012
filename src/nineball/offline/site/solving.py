"""Solves every set of rules with `chalk`, once for each version of the solver."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from nineball.odds import export_tables
from nineball.offline.site.archives import Files
from nineball.offline.site.pyodide import cache_folder
from nineball.offline.tables import table_path
from nineball.rules import HouseRule, Rules

_SOLVER = ("nineball/odds/", "nineball/rules/")


def solved_tables(game: Mapping[str, bytes]) -> Files:
    """The files to add to the game's archive."""
    solver = b"".join(data for path, data in sorted(game.items()) if path.startswith(_SOLVER))
    cache = cache_folder() / f"solver-{hashlib.sha256(solver).hexdigest()[:12]}"
    every = [Rules([*others.names, HouseRule.CHALK]) for others in Rules.combinations()]
    return {f"nineball/offline/{table_path(rules)}": _table(rules, cache) for rules in every}


def _table(rules: Rules, cache: Path) -> bytes:
    file = cache / table_path(rules)
    with suppress(OSError):
        if (kept := file.read_bytes()).endswith(b"}"):  # and so not cut short
            return kept
    table = export_tables(rules).encode()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(table)
    return table
