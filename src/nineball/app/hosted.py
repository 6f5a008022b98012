"""A match in the hall: the engine's match, with its seats, keys and dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nineball.dice import CommittedDice
from nineball.rules import Match, Player
from nineball.scoresheet import DiceKind, Proof, Sheet

Seats = tuple[Player, ...]
FREE_SEAT = "?"


@dataclass(frozen=True, slots=True)
class Handover:
    """A seat on its way to another device."""

    token_hash: str
    expires: float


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
    rematch: str | None = None

    def but(self, **changes: object) -> "HostedMatch":
        """A copy with some fields changed. `dataclasses.replace` costs as much as a ruling."""
        copy = object.__new__(HostedMatch)
        vars(copy).update(vars(self), **changes)
        return copy

    @property
    def dice(self) -> CommittedDice | None:
        """The virtual dice, if the match has them."""
        return None if self.secret is None else CommittedDice(self.secret, self.seeds)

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
    def computer_to_shoot(self) -> str | None:
        """The level of the computer whose shot it is, if it is a computer's."""
        shooter = self.match.shooter
        return None if shooter is None else self.computers[shooter]

    @property
    def proof(self) -> Proof | None:
        """What may be told of the dice. This is the only way out for the secret."""
        if (dice := self.dice) is None:
            return None
        return Proof(dice.commitment, self.seeds, self.secret if self.match.over else None)

    @property
    def sheet(self) -> Sheet:
        """The match as a scoresheet."""
        return Sheet(self.names, self.match, self.dice_kind, self.computers, proof=self.proof)
