"""A match: its settings and its shots, from which all else follows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from nineball.rules.errors import Fault, Illegal, Malformed
from nineball.rules.faces import Table
from nineball.rules.player import Player, check_player, opponent
from nineball.rules.position import Position, Shot
from nineball.rules.race import Score
from nineball.rules.ruling import Outcome
from nineball.rules.settings import Settings


class Ending(StrEnum):
    """How a match came to its end."""

    RACE = "race"
    RESIGNED = "resigned"
    AGREED = "agreed"
    ABANDONED = "abandoned"
    WALKOVER = "walkover"


@dataclass(frozen=True, slots=True)
class Round:
    """A round that has begun. It has no `winner` while the 9 stands."""

    breaker: Player
    winner: Player | None
    shots: tuple[Shot, ...]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Match:
    """A match at one moment. Every move returns a new one, in constant time.

    >>> match = Match.start().shoot((4, 4, 4), bonus=7).shoot((2, 2, 5))
    >>> sorted(match.table), match.shooter, match.placing
    ([1, 2, 3, 5, 6, 8, 9], 1, True)
    >>> match.shoot((4, 9), place=9).score
    (0, 1)
    """

    settings: Settings
    position: Position
    breaker: Player
    """Who broke, or is about to break, the current round."""
    score: Score = (0, 0)
    ending: Ending | None = None
    winner: Player | None = None
    last: Shot | None = None
    shot_count: int = 0
    run: int = 0
    """The balls pocketed in a row, within one round, up to the last shot."""
    previous: "Match | None" = None
    """The match before the last shot, or before an ending other than by play."""

    @classmethod
    def start(cls, settings: Settings | None = None) -> "Match":
        """A match before its first break."""
        settings = settings or Settings()
        return cls(settings, Position.rack(settings.breaker), settings.breaker)

    @property
    def over(self) -> bool:
        """Whether the match has ended, in any way."""
        return self.ending is not None

    @property
    def table(self) -> Table:
        """The balls on the table."""
        return self.position.table

    @property
    def shooter(self) -> Player | None:
        """Whose shot it is; None once the match is over."""
        return None if self.over else self.position.shooter

    @property
    def placing(self) -> bool:
        """Whether the shooter must place a die."""
        return not self.over and self.position.placing

    @property
    def hits(self) -> tuple[int, ...]:
        """The faces that are hits now."""
        return () if self.over else self.position.hits(self.settings.rules)

    @property
    def round_number(self) -> int:
        """The round on the table, counted from 1."""
        return sum(self.score) + (self.ending is not Ending.RACE)

    def shoot(
        self, dice: Iterable[int], *, place: int | None = None, bonus: int | None = None
    ) -> "Match":
        """Play the rolled `dice`: three, or two beside the face given as `place`."""
        self._check_in_play()
        shot = self.position.shoot(dice, self.settings.rules, place=place, bonus=bonus)
        position, breaker, score, winner = shot.after, self.breaker, self.score, None
        if (won_by := shot.after.winner) is not None:
            score = (score[0] + (won_by == 0), score[1] + (won_by == 1))
            winner = self.settings.race.winner(score)
            if winner is None:
                breaker = self.settings.breaks.next_breaker(breaker, won_by)
                position = Position.rack(breaker)
        run = 0
        if shot.ruling.outcome is Outcome.POCKET:
            run = len(shot.ruling.pocketed) + (0 if shot.before.breaking else self.run)
        ending = None if winner is None else Ending.RACE
        count = self.shot_count + 1
        return Match(
            self.settings, position, breaker, score, ending, winner, shot, count, run, self
        )

    def resign(self, player: Player) -> "Match":
        """End the match with a win for the other player."""
        return self.concede(player, Ending.RESIGNED)

    def concede(self, loser: Player, ending: Ending) -> "Match":
        """End the match against a player who resigned, left (`ABANDONED`) or never came."""
        check_player(loser)
        if ending in (Ending.RACE, Ending.AGREED):
            raise Malformed(Fault.BAD_ENDING, str(ending))
        return self._end(Ending(ending), opponent(loser))

    def agree_to_stop(self) -> "Match":
        """End the match by agreement. Whoever has won more rounds wins; a tie has no winner."""
        first, second = self.score
        return self._end(Ending.AGREED, None if first == second else 0 if first > second else 1)

    def undo(self) -> "Match":
        """Take back the last shot, or an ending that came after it."""
        if self.previous is None:
            raise Illegal(Fault.NOTHING_TO_UNDO)
        return self.previous

    def history(self) -> tuple["Match", ...]:
        """The match at its start and after each shot, without any ending by other means."""
        moments = []
        moment = self if self.ending in (None, Ending.RACE) else self.previous
        while moment is not None:
            moments.append(moment)
            moment = moment.previous
        return tuple(reversed(moments))

    @property
    def shots(self) -> tuple[Shot, ...]:
        """Every shot so far."""
        return tuple(moment.last for moment in self.history() if moment.last is not None)

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Every round that has had its break."""
        grouped: list[list[Shot]] = []
        for shot in self.shots:
            if shot.before.breaking:
                grouped.append([])
            grouped[-1].append(shot)
        return tuple(Round(s[0].shooter, s[-1].after.winner, tuple(s)) for s in grouped)

    def _check_in_play(self) -> None:
        if self.over:
            raise Illegal(Fault.MATCH_OVER)

    def _end(self, ending: Ending, winner: Player | None) -> "Match":
        self._check_in_play()
        return replace(self, ending=ending, winner=winner, previous=self)

    # The generated methods would recurse through `previous` and overflow on a long match.

    def _record(self) -> tuple[Settings, tuple[Shot, ...], Ending | None, Player | None]:
        return self.settings, self.shots, self.ending, self.winner

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._record() == other._record()

    def __hash__(self) -> int:
        return hash((self.settings, self.shot_count, self.last, self.ending))

    def __reduce__(self) -> tuple[object, ...]:
        return _replay, self._record()

    def __repr__(self) -> str:
        return f"<Match {self.score[0]}-{self.score[1]} after {self.shot_count} shots>"


def _replay(
    settings: Settings, shots: tuple[Shot, ...], ending: Ending | None, winner: Player | None
) -> Match:
    match = Match.start(settings)
    for shot in shots:
        match = match.shoot(shot.rolled, place=shot.placed, bonus=shot.bonus)
    return match if ending is None or match.over else match._end(ending, winner)
