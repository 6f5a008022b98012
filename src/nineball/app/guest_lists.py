"""The command that reads a guest list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from nineball.app.command import Call, Commands
from nineball.app.messages import Effort
from nineball.guests import read_guests
from nineball.language import Language

commands = Commands("/api", "Tournaments")


@dataclass(kw_only=True)
class Choices:
    """What settles a guess."""

    by_line: bool | None = None


class RefusedName(TypedDict):
    """An entry that cannot be a name."""

    line: int
    text: str
    detail: str


class GuestList(TypedDict):
    """`by_line` is null unless the list can be read in two ways."""

    names: Sequence[str]
    duplicates: Mapping[str, Sequence[str]]
    refused: Sequence[RefusedName]
    skipped: Sequence[str]
    by_line: bool | None


@commands.on("POST", "/guest-lists", effort=Effort.ANALYSIS)
async def read_guest_list(call: Call, query: Choices, body: bytes) -> GuestList:
    """Read a pasted or uploaded list of names. Nothing is stored."""
    return await call.app.services.workers.run(_read, body, query, call.language)


def _read(data: bytes, choices: Choices, _: Language) -> GuestList:
    guests = read_guests(data, choices.by_line)
    return {
        "names": guests.names,
        "duplicates": guests.duplicates,
        "refused": [
            {"line": line, "text": text, "detail": why.say(_)} for line, text, why in guests.refused
        ],
        "skipped": guests.skipped,
        "by_line": guests.by_line,
    }
