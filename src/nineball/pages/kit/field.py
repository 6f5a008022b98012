"""A draw with its players' names, as paper shows them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from unicodedata import east_asian_width

from nineball.brackets import Bracket, Entrant, Format, Races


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


@dataclass(frozen=True, slots=True)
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


def _width(letter: str) -> float:
    """Roughly, in small letters."""
    if letter in "MWmw@%" or east_asian_width(letter) in "WF":
        return 1.8
    return 1.35 if letter.isupper() else 1
