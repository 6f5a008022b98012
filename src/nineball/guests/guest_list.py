"""What a list was read as."""

from dataclasses import dataclass, field
from typing import NamedTuple

from nineball.language import Refusal


class Mention(NamedTuple):
    """A name where a list has it, with any word on whether they come."""

    line: int
    text: str
    said: str = ""
    coming: bool | None = True
    """None for a maybe, or a place on a waiting list."""
    one_ticket: bool = False
    """Whether it is only this ticket that is cancelled, so that another still counts."""


class Answer(NamedTuple):
    """A guest who has not said yes, and what the list says instead."""

    line: int
    name: str
    said: str


@dataclass(frozen=True, slots=True)
class Table:
    """The top of a table, for the host to pick columns from."""

    rows: list[list[str]]
    """The heading, if there is one, and the first few rows. All have the same length."""
    columns: list[int]
    """Where the names were taken from, in the order that they were joined."""
    more: int
    """How many rows follow."""


@dataclass(slots=True)
class Reading:
    """How a list was read."""

    skipped: list[str] = field(default_factory=list)
    """Titles, headings and totals."""
    sure: bool = True
    """False if the reader had to guess."""
    by_line: bool | None = None
    """Whether each line was taken as one guest; None if the list can be read only one way."""
    heading: bool | None = None
    """Whether a first line was taken as a heading; None if the question does not arise."""
    table: Table | None = None


@dataclass(slots=True)
class Found(Reading):
    """What the reader of one kind of list found, before its names are checked."""

    mentions: list[Mention] = field(default_factory=list)


@dataclass(slots=True)
class GuestList(Reading):
    """The guests, with everything that a preview should point out."""

    names: list[str] = field(default_factory=list)
    """Each guest once, in the list's order."""
    duplicates: dict[str, list[str]] = field(default_factory=dict)
    """For a name in `names`, the later entries that spell the same name."""
    refused: list[tuple[int, str, Refusal]] = field(default_factory=list)
    """The line, the text and the cause, for entries that cannot be names."""
    left_out: list[Answer] = field(default_factory=list)
    """Those who declined or cancelled."""
    unconfirmed: list[Answer] = field(default_factory=list)
    """Those in `names` who said maybe, or are still waiting for a place."""
