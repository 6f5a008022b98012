"""What to print, as the address asks for it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from nineball.brackets import Format, format_named
from nineball.language import Phrase, Refusal, printable
from nineball.rules import PARTY_RACE, BreakOrder, Race, Rules, Settings

MOST_COPIES = {"card": 40, "tokens": 40, "sheets": 40, "tallies": 40, "bracket": 4}
"""By part of the kit. One bracket can be many pages."""


@dataclass(frozen=True, slots=True)
class Choices:
    """The terms, and the copies of each part. `format` and `players` ask for a blank bracket."""

    settings: Settings = field(default_factory=lambda: Settings(PARTY_RACE))
    copies: Mapping[str, int] = field(default_factory=lambda: dict.fromkeys(MOST_COPIES, 1))
    format: Format | None = None
    players: int = 8


def read_choices(fields: Mapping[str, list[str]]) -> Choices:
    """The choices in an address. What is left out or blank is as usual.

    >>> chosen = read_choices({"rule": ["scratch"], "race": ["5:3"], "sheets": ["4"]})
    >>> str(chosen.settings.rules), str(chosen.settings.race), chosen.copies["sheets"]
    ('scratch', '5:3', 4)
    """
    usual, query = Choices(), {name: values[-1] for name, values in fields.items()}
    settings = Settings(
        Race.parse(query.get("race") or str(usual.settings.race)),
        Rules.parse(",".join(fields.get("rule", []) + fields.get("rules", []))),
        breaks=BreakOrder.parse(query.get("breaks") or usual.settings.breaks),
    )
    copies = {part: _copies(query.get(part) or "1", most) for part, most in MOST_COPIES.items()}
    if not (name := query.get("format")):
        return Choices(settings, copies)
    format = format_named(name.strip().lower())
    players = _players(query.get("players") or str(usual.players))
    format.check_field(players)
    return Choices(settings, copies, format, players)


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
