"""A tournament: its terms, its players and their keys, and its bracket."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal

from nineball.app.handovers import Handover
from nineball.app.keys import derived_id
from nineball.brackets import (
    Bracket,
    Entrant,
    Format,
    Halt,
    Options,
    Pairing,
    Races,
    Standing,
    Status,
    champion,
    standings,
)
from nineball.rules import STANDARD, BreakOrder, Forfeits, Player, Race, Rules, Score, Settings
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
    options: Options = field(default_factory=Options)
    time_limit: int | None = None
    """The minutes from the start to the finishing time."""


@dataclass(frozen=True, slots=True)
class Guest:
    """A player. `computer` is a level, and `handicap` a head start in rounds."""

    name: str
    computer: str | None = None
    handicap: int = 0


@dataclass(frozen=True, slots=True)
class Voided:
    """A begun match that a correction put aside, as it then stood."""

    pairing: Pairing
    at: float


@dataclass(frozen=True, eq=False)
class Tournament:
    """All that a tournament's journal says, at one `revision`."""

    id: str
    code: str
    terms: Terms
    keys: Mapping[Entrant, str]
    """The hash of each holder's key. A player with none has no phone."""
    opened_at: float
    season: str | None = None
    """The season that its page leads to."""
    revision: int = 0
    guests: Mapping[Entrant, Guest] = field(default_factory=dict)
    removed: Mapping[Entrant, Guest] = field(default_factory=dict)
    """Those taken off the list, whom a voided match may still name."""
    admitted: int = 0
    """How many have ever joined, and so the next player's number."""
    lots: Mapping[Entrant, int] = field(default_factory=dict)
    self_listed: frozenset[Entrant] = frozenset()
    """Those who put their own name on the list, and still hold the key that they got then."""
    keys_revoked: int = 0
    """How many keys have stopped working because a place was moved or freed."""
    handovers: Mapping[Entrant, Handover] = field(default_factory=dict)
    requests: Mapping[Entrant, str | None] = field(default_factory=dict)
    """The places that the host is asked to free, with the hash of a lone asker's secret."""
    doors_open: bool = True
    bracket: Bracket | None = None
    """None in the lobby."""
    deadline: float | None = None
    """When the host wants to finish."""
    paced_at: float = 0
    """When a match last ended or the deadline was set, which the forecast takes for now."""
    breakers: Mapping[str, Player] = field(default_factory=dict)
    """By match id, who breaks the round on the table."""
    changed: Mapping[str, int] = field(default_factory=dict)
    """By match id, the revision that last changed its players, its score or its result."""
    undone: Mapping[str, int] = field(default_factory=dict)
    """By match id, the last version whose ending was taken back."""
    history: tuple[Voided, ...] = ()
    next: str | None = None
    """The tournament in which the same people played again."""
    previous: str | None = None
    """The tournament whose `next` this is."""
    followed: bool = False
    """Whether a later evening has opened since this one ended, in a season or not."""

    def match_id(self, pairing: Pairing) -> str:
        """The id of a pairing's match, which every server works out alike."""
        return _match_id(self.id, pairing.key, pairing.attempt)

    @cached_property
    def pairings(self) -> Mapping[str, Pairing]:
        """The pairings by their match's id. A voided match is no longer among them."""
        drawn = self.bracket.pairings.values() if self.bracket else ()
        return {self.match_id(each): each for each in drawn if each.status is not Status.EMPTY}

    @cached_property
    def standings(self) -> list[Standing]:
        """Everyone in the draw, best first."""
        return standings(self.bracket, self.lots) if self.bracket else []

    @cached_property
    def champion(self) -> Entrant | None:
        """The winner, once it is over."""
        return champion(self.bracket, self.lots) if self.bracket else None

    @cached_property
    def leader(self) -> Standing | None:
        """Who would win if it were finished now."""
        bracket = self.bracket
        if bracket is None or not bracket.format.can_finish:
            return None
        ended = bracket if bracket.over else bracket.halted(Halt.FINISHED)
        return standings(ended, self.lots)[0] if ended.format.contenders(ended) else None

    def name_of(self, number: Entrant | None) -> str | None:
        """A player's name, even after their removal."""
        return None if number is None else (self.guests.get(number) or self.removed[number]).name

    @cached_property
    def counted(self) -> frozenset[str]:
        """The keys of the decided pairings that the standings are made of."""
        if (bracket := self.bracket) is None:
            return frozenset()
        return frozenset(each.key for each in bracket.format.counted(bracket) if each.decided)

    @property
    def status(self) -> Literal["lobby", "playing", "over"]:
        """How far it has got."""
        return "lobby" if self.bracket is None else "over" if self.bracket.over else "playing"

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

    def settings(
        self, targets: Score, breaker: Player = 0, forfeits: Forfeits | None = None
    ) -> Settings:
        """The terms of one of its matches."""
        return Settings(Race(targets), self.terms.rules, breaker, self.terms.breaks, forfeits)
