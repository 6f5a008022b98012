"""A hosted match: the engine's match, with its seats, keys and dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from nineball.app.handovers import Handover
from nineball.app.match.game import Game, Seats
from nineball.app.messages import Encoded
from nineball.dice import CommittedDice
from nineball.rules import Match, Player, Settings
from nineball.scoresheet import DiceKind, Proof, Sheet

FREE_SEAT = "?"


@dataclass(frozen=True, slots=True)
class Undone:
    """An undo: whose it was, if one seat's, and the match as it stood before."""

    by: Player | None
    match: Match


@dataclass(frozen=True, eq=False)
class HostedMatch:
    """All that a match's journal says, at one `revision`."""

    id: str
    code: str
    match: Match
    players: tuple[str, str | None]
    computers: tuple[str | None, str | None]
    keys: Mapping[str, Seats]
    """The seats that each key holds, by the key's hash."""
    secret: bytes | None = field(repr=False)
    """None with real dice."""
    online: bool
    coach: bool
    tournament: str | None
    moved_at: float
    """When `version` last rose."""
    revision: int = 0
    version: int = 0
    seeds: tuple[str, str] = ("", "")
    seeded_by: tuple[str | None, str | None] = (None, None)
    handovers: Mapping[str, Handover] = field(default_factory=dict)
    stop_offer: Player | None = None
    undone: Undone | None = None
    """The last move, if it was an undo; or the undo in the match before that cancelled this one."""
    undid_loss: Seats = ()
    """Those who took back an ending that they had not won, and so may not claim this match."""
    ended_by: Player | None = None
    """Who left or claimed the match. Only they may take that back."""
    passed: frozenset[int] = frozenset()
    """The rounds whose forfeit was passed."""
    rematch: str | None = None
    rematch_by: Player | None = None
    rematch_accepted: bool = False
    rematch_carries: bool = False
    """Whether the rematch starts with only the forfeits that are left."""
    rematch_of: str | None = None
    carried_from: Settings | None = None
    awaiting: Player | None = None
    """In a rematch, the player who has not accepted it yet."""
    cancelled: bool = False
    settled: bool = False
    """Whether its tournament ended it. That can be taken back, so the secret stays hidden."""
    encoded: dict[str, Encoded[Any]] = field(default_factory=dict, repr=False)
    """Its view in each language, made once for the shooter and all who watch."""

    def but(self, **changes: object) -> "HostedMatch":
        """A copy with some fields changed. `dataclasses.replace` costs as much as a ruling."""
        copy = object.__new__(HostedMatch)
        vars(copy).update(vars(self), encoded={}, **changes)
        return copy

    @property
    def computer_to_move(self) -> bool:
        """Whether the app must move a computer. With real dice, a person rolls for it."""
        shooter = self.match.shooter
        return bool(self.secret and shooter is not None and self.computers[shooter])

    @property
    def dice(self) -> CommittedDice | None:
        """The virtual dice, if the match has them."""
        return None if self.secret is None else _dice(self.secret, self.seeds)

    @property
    def dice_kind(self) -> DiceKind:
        """Who rolls."""
        return DiceKind.REAL if self.secret is None else DiceKind.VIRTUAL

    @property
    def names(self) -> tuple[str, str]:
        """The players' names, with a stand-in for a free seat."""
        first, second = self.players
        return first, second or FREE_SEAT * (2 if first == FREE_SEAT else 1)

    @property
    def game(self) -> Game:
        """The match with its dice and computers. Every server's computer chooses alike."""
        return Game(self.match, self.dice, self.computers, self.id, self.carried_from)

    @property
    def proof(self) -> Proof | None:
        """What may be told of the dice. This is the only way out for the secret."""
        if self.secret is None:
            return None
        return _proof(self.secret, self.seeds, self.match.over and not self.settled)

    @property
    def sheet(self) -> Sheet:
        """The match as a scoresheet."""
        sheet = Sheet(self.names, self.match, self.dice_kind, self.computers)
        return replace(sheet, proof=self.proof, passed=self.passed)


# Every shot asks for these several times, and they stay the same all match long.
_dice = lru_cache(maxsize=1024)(CommittedDice)


@lru_cache(maxsize=1024)
def _proof(secret: bytes, seeds: tuple[str, str], revealed: bool) -> Proof:
    return Proof(_dice(secret, seeds).commitment, seeds, secret if revealed else None)
