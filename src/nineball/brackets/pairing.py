"""One fixture as it stands: who is in it, and how it ended."""

from dataclasses import dataclass
from enum import StrEnum

from nineball.brackets.draw import Fixture
from nineball.rules import Player, Score, opponent

Entrant = int
"""A player's number in the tournament."""


class Status(StrEnum):
    """Where a pairing stands."""

    WAITING = "waiting"
    READY = "ready"
    PLAYING = "playing"
    DONE = "done"
    BYE = "bye"
    EMPTY = "empty"
    """Nobody comes to it: both feeds were byes, or it is a reset that the final made needless."""


class Basis(StrEnum):
    """What a result rests on."""

    PLAYED = "played"
    ENTERED = "entered"
    WALKOVER = "walkover"
    """The host gave this one match against a player who stays in the tournament."""
    WITHDRAWAL = "withdrawal"


@dataclass(frozen=True, slots=True)
class Result:
    """The winning seat, which is None only when both players have withdrawn."""

    winner: Player | None
    score: Score | None = None
    basis: Basis = Basis.PLAYED

    @property
    def walkover(self) -> bool:
        """Whether the match went unplayed, and so stays out of the statistics."""
        return self.basis in (Basis.WALKOVER, Basis.WITHDRAWAL)


@dataclass(frozen=True, slots=True)
class Pairing:
    """A fixture with its players, as far as they are known."""

    fixture: Fixture
    players: tuple[Entrant | None, Entrant | None] = (None, None)
    awaited: tuple[bool, bool] = (True, True)
    """The seats whose feed is undecided. An empty seat that is not awaited is a bye."""
    status: Status = Status.WAITING
    result: Result | None = None
    take: int = 0
    """How many matches of this fixture have been voided. Each take is a match of its own."""

    @property
    def key(self) -> str:
        """The fixture's key."""
        return self.fixture.key

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        """The players who are known."""
        return tuple(player for player in self.players if player is not None)

    @property
    def live(self) -> bool:
        """Whether its players are at the table, or called to it."""
        return self.status in (Status.READY, Status.PLAYING)

    @property
    def decided(self) -> bool:
        """Whether nothing more will happen in it."""
        return self.status in (Status.DONE, Status.BYE, Status.EMPTY)

    @property
    def has_match(self) -> bool:
        """Whether a match belongs to this take."""
        return self.live or self.status is Status.DONE

    @property
    def begun(self) -> bool:
        """Whether voiding it would lose a shot, or a result that the host entered."""
        if self.result is not None:
            return self.result.basis is not Basis.WITHDRAWAL
        return self.status is Status.PLAYING

    @property
    def winner(self) -> Entrant | None:
        """Who goes on from here, by a win or a bye."""
        if self.status is Status.BYE:
            return self.entrants[0]
        seat = self.result.winner if self.result else None
        return None if seat is None else self.players[seat]

    @property
    def loser(self) -> Entrant | None:
        """Who lost to the winner."""
        seat = self.result.winner if self.result else None
        return None if seat is None else self.players[opponent(seat)]
