"""A tournament: its terms, its players and their keys, and its bracket."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from nineball.app.handovers import Handover
from nineball.app.keys import derived_id
from nineball.brackets import Bracket, Entrant, Format, Pairing, Races
from nineball.rules import STANDARD, BreakOrder, Player, Race, Rules, Score, Settings
from nineball.scoresheet import DiceKind

MAX_TITLE = 60
ORGANISER = -1
"""Stands for the organiser where a player's number would say who holds a key."""

_match_id = lru_cache(maxsize=8192)(derived_id)


@dataclass(frozen=True, slots=True)
class Terms:
    """What the host chose. They can change until the start."""

    format: Format
    races: Races = field(default_factory=Races)
    rules: Rules = STANDARD
    breaks: BreakOrder = BreakOrder.ALTERNATE
    dice: DiceKind = DiceKind.VIRTUAL
    by_lot: bool = False
    """Whether the lot seeds the players, in place of the list's order."""
    title: str | None = None


@dataclass(frozen=True, slots=True)
class Guest:
    """A player. `computer` is a level, and `handicap` a head start in rounds."""

    name: str
    computer: str | None = None
    handicap: int = 0


@dataclass(frozen=True, slots=True)
class Progress:
    """A match under way, as of its last finished round."""

    score: Score
    breaker: Player


@dataclass(frozen=True, slots=True)
class Voided:
    """A begun match that a correction put aside, as it then stood."""

    pairing: Pairing
    score: Score | None
    at: float


@dataclass(frozen=True, eq=False)
class Tournament:
    """All that a tournament's journal says, at one `revision`."""

    id: str
    code: str
    terms: Terms
    keys: Mapping[Entrant, str]
    """The hash of each holder's key. A player with none has no phone."""
    revision: int = 0
    guests: Mapping[Entrant, Guest] = field(default_factory=dict)
    admitted: int = 0
    """How many have ever joined, and so the next player's number."""
    lots: Mapping[Entrant, int] = field(default_factory=dict)
    handovers: Mapping[Entrant, Handover] = field(default_factory=dict)
    doors_open: bool = True
    bracket: Bracket | None = None
    """None in the lobby."""
    progress: Mapping[str, Progress] = field(default_factory=dict)
    """By match id."""
    undone: Mapping[str, int] = field(default_factory=dict)
    """By match id, the last version whose ending was taken back."""
    history: tuple[Voided, ...] = ()

    def match_id(self, pairing: Pairing) -> str:
        """The id of a pairing's match, which every server works out alike."""
        return _match_id(self.id, pairing.key, pairing.take)

    @cached_property
    def pairings(self) -> Mapping[str, Pairing]:
        """The pairings by their match's id. A voided match is no longer among them."""
        return {self.match_id(pairing): pairing for pairing in self.bracket or ()}

    @cached_property
    def races(self) -> Races:
        """The races, with the players' handicaps."""
        handicaps = {number: guest.handicap for number, guest in self.guests.items()}
        return replace(self.terms.races, handicaps=handicaps)

    @property
    def has_room(self) -> bool:
        """Whether one more player could be added now."""
        if self.bracket:
            return self.bracket.has_room
        return len(self.guests) < self.terms.format.most_players

    def holder(self, key_hash: str) -> Entrant | None:
        """Whose key this is: a player's number, or `ORGANISER`."""
        return next((holder for holder, held in self.keys.items() if held == key_hash), None)

    def settings(self, targets: Score, breaker: Player = 0) -> Settings:
        """The terms of one of its matches."""
        return Settings(Race(targets), self.terms.rules, breaker, self.terms.breaks)

    def targets(self, pairing: Pairing) -> Score:
        """The race of a pairing whose players are known."""
        return self.races.targets(pairing.fixture.stage, *pairing.entrants)

    def score(self, pairing: Pairing) -> Score | None:
        """A pairing's score, final or so far; None if it has none."""
        if pairing.result:
            return pairing.result.score
        progress = self.progress.get(self.match_id(pairing))
        return progress.score if progress else None
