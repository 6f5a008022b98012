"""One fixture as it stands: who is in it, and how it ended."""

from dataclasses import dataclass, replace
from enum import StrEnum

from nineball.brackets.fixture import Fixture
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
    RESIGNED = "resigned"
    ABANDONED = "abandoned"
    """Claimed against a player who stopped shooting."""
    STOPPED = "stopped"
    """Left by the players with no winner, as a match for forfeits may be."""
    ENTERED = "entered"
    WALKOVER = "walkover"
    """The host gave this one match against a player who stays in the tournament."""
    WITHDRAWAL = "withdrawal"


@dataclass(frozen=True, slots=True)
class Result:
    """The winning seat, which is None if both have withdrawn, or they stopped the match."""

    winner: Player | None
    score: Score | None = None
    basis: Basis = Basis.PLAYED

    @property
    def walkover(self) -> bool:
        """Whether the match went unplayed, and so stays out of the statistics."""
        return self.basis in (Basis.WALKOVER, Basis.WITHDRAWAL)

    @property
    def from_play(self) -> bool:
        """Whether the match itself ended so, with no word from the host."""
        return not self.walkover and self.basis is not Basis.ENTERED


@dataclass(frozen=True, slots=True)
class Pairing:
    """A fixture with its players, as far as they are known."""

    fixture: Fixture
    players: tuple[Entrant | None, Entrant | None] = (None, None)
    awaited: tuple[bool, bool] = (True, True)
    """The seats whose feed is undecided. An empty seat that is not awaited is a bye."""
    status: Status = Status.WAITING
    result: Result | None = None
    attempt: int = 0
    """How many matches of this fixture have been voided. Each attempt is a match of its own."""
    so_far: Score | None = None
    """The score as of the last finished round, from the first shot on."""
    paused: Status | None = None
    """Ready or playing, as it was when it lost its table. It may yet go on from there."""
    table: int | None = None
    """Counted from 1, while it is live and the tables are limited."""
    ended: int = 0
    """Its place among the results, in the order that they came in; 0 before it has one."""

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
        """Whether a match belongs to this attempt."""
        return self.live or self.status is Status.DONE or self.paused is not None

    @property
    def begun(self) -> bool:
        """Whether voiding it would lose a shot, or a result that the host entered."""
        if self.result is not None:
            return self.result.basis is not Basis.WITHDRAWAL
        return self.touched

    @property
    def touched(self) -> bool:
        """Whether it has begun, or had before a withdrawal cut it short."""
        playing = Status.PLAYING in (self.status, self.paused)
        return playing or (self.result is not None and self.result.basis is not Basis.WITHDRAWAL)

    @property
    def score(self) -> Score | None:
        """The score, final or so far; None if it has none."""
        return self.result.score if self.result else self.so_far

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

    def afresh(self) -> "Pairing":
        """With its match, if it had one, voided."""
        attempt = self.attempt + self.has_match
        return Pairing(self.fixture, self.players, self.awaited, attempt=attempt)

    def pause(self) -> "Pairing":
        """Off its table, if it is on one, with its match kept."""
        if not self.live:
            return self
        return replace(self, status=Status.WAITING, paused=self.status, table=None)
