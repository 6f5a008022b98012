"""The command that reads a guest list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, TypedDict

from nineball.app.command import Call, Commands
from nineball.app.messages import Effort
from nineball.app.shapes import Limit
from nineball.guests import Answer, read_guests
from nineball.language import Language

commands = Commands("/api", "Tournaments")


@dataclass(kw_only=True)
class Choices:
    """What settles a guess."""

    by_line: bool | None = None
    columns: Annotated[str, Limit(pattern=r"[0-9]{1,3}(,[0-9]{1,3}){0,9}")] | None = None
    heading: bool | None = None


class RefusedName(TypedDict):
    """An entry that cannot be a name."""

    line: int
    text: str
    detail: str


class GuestAnswer(TypedDict):
    """Someone who has not said yes, and what the list says instead."""

    line: int
    name: str
    said: str


class GuestTable(TypedDict):
    """A table's heading and first rows, the columns with the names, and how many rows follow."""

    rows: Sequence[Sequence[str]]
    columns: Sequence[int]
    more: int


class GuestList(TypedDict):
    """`sure` is false after a guess. `by_line` and `heading` are null where they settle nothing."""

    names: Sequence[str]
    duplicates: Mapping[str, Sequence[str]]
    refused: Sequence[RefusedName]
    skipped: Sequence[str]
    left_out: Sequence[GuestAnswer]
    unconfirmed: Sequence[GuestAnswer]
    sure: bool
    by_line: bool | None
    heading: bool | None
    table: GuestTable | None


@commands.on("POST", "/guest-lists", effort=Effort.ANALYSIS)
async def read_guest_list(call: Call, query: Choices, body: bytes) -> GuestList:
    """Read a pasted or uploaded list of names. Nothing is stored."""
    return await call.app.services.workers.run(_read, body, query, call.language)


def _read(data: bytes, choices: Choices, _: Language) -> GuestList:
    columns = None if choices.columns is None else list(map(int, choices.columns.split(",")))
    guests = read_guests(data, choices.by_line, columns, choices.heading)
    table = guests.table
    return {
        "names": guests.names,
        "duplicates": guests.duplicates,
        "refused": [
            {"line": line, "text": text, "detail": why.say(_)} for line, text, why in guests.refused
        ],
        "skipped": guests.skipped,
        "left_out": list(map(_answer, guests.left_out)),
        "unconfirmed": list(map(_answer, guests.unconfirmed)),
        "sure": guests.sure,
        "by_line": guests.by_line,
        "heading": guests.heading,
        "table": {"rows": table.rows, "columns": table.columns, "more": table.more}
        if table
        else None,
    }


def _answer(answer: Answer) -> GuestAnswer:
    return {"line": answer.line, "name": answer.name, "said": answer.said}
