"""What to print, as the address asks for it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from nineball.brackets import Format, check_field
from nineball.language import Phrase, Refusal, printable
from nineball.rules import PARTY_RACE, BreakOrder, Race, Rules, Settings

MOST_COPIES = {"card": 40, "tokens": 40, "sheets": 40, "tallies": 40, "bracket": 4}
"""By part of the kit. One bracket can be many pages."""


@dataclass(frozen=True, slots=True)
class Order:
    """The terms, and the copies of each part. `format` and `players` ask for a blank bracket."""

    settings: Settings = field(default_factory=lambda: Settings(PARTY_RACE))
    copies: Mapping[str, int] = field(default_factory=lambda: dict.fromkeys(MOST_COPIES, 1))
    format: Format | None = None
    players: int = 8


def read_order(fields: Mapping[str, list[str]]) -> Order:
    """The order in an address. What is left out or blank is as usual.

    >>> order = read_order({"rule": ["scratch"], "race": ["5:3"], "sheets": ["4"]})
    >>> str(order.settings.rules), str(order.settings.race), order.copies["sheets"]
    ('scratch', '5:3', 4)
    """
    usual, query = Order(), {name: values[-1] for name, values in fields.items()}
    settings = Settings(
        Race.parse(query.get("race") or str(usual.settings.race)),
        Rules.parse(",".join(fields.get("rule", []) + fields.get("rules", []))),
        breaks=BreakOrder.parse(query.get("breaks") or usual.settings.breaks),
    )
    copies = {part: _copies(query.get(part) or "1", most) for part, most in MOST_COPIES.items()}
    if not (name := query.get("format")):
        return Order(settings, copies)
    format, players = _format(name), _players(query.get("players") or str(usual.players))
    check_field(format, players)
    return Order(settings, copies, format, players)


def _whole(text: str) -> int | None:
    return int(text) if re.fullmatch(r" *[0-9]{1,9} *", text) else None


def _copies(text: str, most: int) -> int:
    if (count := _whole(text)) is None or count > most:
        cause = Phrase(
            "Ask for 0 to {most} copies, not “{found}”.", most=most, found=printable(text)
        )
        raise Refusal("bad-copies", cause)
    return count


def _players(text: str) -> int:
    if (count := _whole(text)) is None:
        cause = Phrase("“{found}” is not a number of players.", found=printable(text))
        raise Refusal("bad-players", cause)
    return count


def _format(name: str) -> Format:
    try:
        return Format(name.strip().lower())
    except ValueError:
        cause = Phrase(
            "There is no format “{found}”. The formats are: {formats}.",
            found=printable(name),
            formats=", ".join(Format),
        )
        raise Refusal("unknown-format", cause) from None
