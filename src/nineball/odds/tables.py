"""Solved positions as JSON, so that a slow device need not solve `chalk` itself."""

import json
from collections.abc import Mapping

from nineball.odds.symmetry import mirrored
from nineball.rules import Position, Rules, table_of

_FORMAT = 1


def write_tables(rules: Rules, chances: Mapping[Position, float]) -> str:
    """Player 0's chances as text. Player 1's shots mirror them, so they are left out."""
    rows = sorted(
        [sorted(each.table), each.placing, each.fouls, each.chalk, chance]
        for each, chance in chances.items()
        if each.shooter == 0 and not each.breaking
    )
    tables = {"format": _FORMAT, "rules": rules.names, "positions": rows}
    return json.dumps(tables, separators=(",", ":"))


def read_tables(text: str) -> tuple[Rules, dict[Position, float]]:
    """The rules and the chances that `write_tables` was given."""
    chances = {}
    try:
        tables = json.loads(text)
        if tables["format"] != _FORMAT:
            raise ValueError(f"format {tables['format']!r}")
        for balls, placing, (mine, theirs), (held, held_by_them), chance in tables["positions"]:
            if not 0 <= chance <= 1:
                raise ValueError(f"a chance of {chance!r}")
            fouls, chalk = (mine, theirs), (held, held_by_them)
            position = Position(table_of(balls), placing=placing, fouls=fouls, chalk=chalk)
            chances.update({position: chance, mirrored(position): 1 - chance})
        return Rules(tables["rules"]), chances
    except (KeyError, TypeError, ValueError) as error:
        raise ValueError(f"These are not solved tables: {error}") from None
