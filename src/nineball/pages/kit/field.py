"""A draw with its players' names, as paper shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from unicodedata import east_asian_width

from nineball.brackets import (
    Bracket,
    Column,
    Entrant,
    Format,
    Pairing,
    Races,
    Standing,
    result_note,
    standings,
)

_MARKS = "*†‡§"


@dataclass(frozen=True, slots=True)
class Name:
    """A player's line. `text` is empty where the name is yet to be written in."""

    seed: int
    text: str
    withdrawn: bool

    @property
    def size(self) -> str:
        """The largest type that is sure to hold the whole name.

        >>> [Name(1, text, False).size for text in ("Ania", "Anna Maria Kowalska", "W" * 40)]
        ['large', 'medium', 'tiny']
        """
        width = sum(map(_width, self.text))
        limits = {"large": 14, "medium": 26, "small": 48}
        return next((size for size, most in limits.items() if width <= most), "tiny")


@dataclass(frozen=True)
class Field:
    """All that the bracket's sheets are drawn from. With no `races`, the match's terms hold."""

    bracket: Bracket
    races: Races | None = None
    names: Mapping[Entrant, str] = field(default_factory=dict)
    lots: Mapping[Entrant, int] = field(default_factory=dict)

    @classmethod
    def blank(cls, format: Format, players: int) -> "Field":
        """A draw to fill in by hand."""
        return cls(Bracket.start(format, range(players)))

    def name(self, player: Entrant) -> Name:
        """A player's line."""
        seed = self.bracket.seeds.index(player) + 1
        return Name(seed, self.names.get(player, ""), player in self.bracket.withdrawn)

    @cached_property
    def begun(self) -> bool:
        """Whether there is any result yet."""
        return any(pairing.result for pairing in self.bracket)

    @cached_property
    def standings(self) -> dict[Entrant, Standing]:
        """Each player's line of the standings."""
        return {line.player: line for line in standings(self.bracket, self.lots)}

    @cached_property
    def totals(self) -> list[Column]:
        """The figures that a table adds up: those that cannot be read off its cells at a glance."""
        columns = self.bracket.format.columns(bool(self.bracket.halt))
        return [each for each in columns if each not in (Column.LOSSES, Column.DIFFERENCE)]

    @cached_property
    def uncounted(self) -> set[str]:
        """The keys of the results that the standings leave out."""
        counted = {pairing.key for pairing in self.bracket.format.counted(self.bracket)}
        return {pairing.key for pairing in self.bracket if pairing.result} - counted

    @cached_property
    def marks(self) -> dict[str, str]:
        """A footnote's mark for each kind of score that was not played out."""
        notes = dict.fromkeys(filter(None, map(self.note, self.bracket)))
        return dict(zip(notes, _MARKS, strict=False))

    def counts(self, pairing: Pairing) -> bool:
        """Whether a result is in the standings."""
        return pairing.key not in self.uncounted

    def note(self, pairing: Pairing) -> str | None:
        """Why a score stops short, to be translated."""
        return result_note(pairing, self.races) if self.races and pairing.score else None

    def mark(self, pairing: Pairing) -> str:
        """The mark beside a score, if it needs one."""
        return self.marks.get(self.note(pairing) or "", "")


def in_parts(items: Sequence[int], most: int) -> list[list[int]]:
    """As few parts as hold the items, all about as long.

    >>> in_parts(range(5), most=4)
    [[0, 1, 2], [3, 4]]
    """
    size = ceil(len(items) / ceil(len(items) / most))
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def _width(letter: str) -> float:
    """Roughly, in small letters."""
    if letter in "MWmw@%" or east_asian_width(letter) in "WF":
        return 1.8
    return 1.35 if letter.isupper() else 1
