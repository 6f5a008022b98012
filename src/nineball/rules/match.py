"""A match: its settings and its shots, from which all else follows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from nineball.rules.errors import Fault, Illegal, Malformed
from nineball.rules.faces import Table
from nineball.rules.move import Action, Move
from nineball.rules.packing import pack, unpack
from nineball.rules.player import Player, check_player, opponent
from nineball.rules.position import STARTING_CHALK, Position, Shot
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
    """The match before the last shot, or before an ending other than by play.

    With a roll pending, it is the match before that roll.
    """
    pending: Shot | None = None
    """Under `chalk`, the roll that waits for the shooter's choice, judged as if it were kept."""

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
        return self.position.placing and not self.over and self.pending is None

    @property
    def chalk(self) -> tuple[int, int] | None:
        """What each player holds, less any spent on the pending roll; None without the rule."""
        if not self.settings.rules.chalk:
            return None
        if self.position.breaking:
            return STARTING_CHALK, STARTING_CHALK
        first, second = self.position.chalk
        spent = len(self.pending.rerolls) if self.pending else 0
        return (first, second - spent) if self.position.shooter else (first - spent, second)

    @property
    def called_off(self) -> bool:
        """Whether the match was stopped with no winner although one player was ahead."""
        return self.over and self.winner is None and self.score[0] != self.score[1]

    @property
    def hits(self) -> tuple[int, ...]:
        """The faces that are hits now."""
        return () if self.over else self.position.hits(self.settings.rules)

    @property
    def round_number(self) -> int:
        """The round on the table, counted from 1."""
        return sum(self.score) + (self.ending is not Ending.RACE)

    def play(self, move: Move) -> "Match":
        """Make one move. Where chalk gives the shooter a choice, the roll is left `pending`.

        >>> match = Match.start(Settings(rules="chalk")).play(Move.shoot((2, 5, 6)))
        >>> match = match.play(Move.shoot((1, 5, 8)))
        >>> match.pending.ruling.outcome.value, match.chalk
        ('miss', (1, 1))
        >>> match.play(Move.reroll(2, face=5)).last.ruling.pocketed
        (5,)
        """
        self._check_in_play()
        rules = self.settings.rules
        if move.action == Action.SHOOT:
            if self.pending is not None:
                raise Illegal(Fault.ROLL_PENDING)
            if move.dice is None:
                raise Malformed(Fault.FACES_DUE)
            shot = self.position.shoot(move.dice, rules, place=move.place, bonus=move.bonus)
        elif self.pending is None:
            raise Illegal(Fault.NO_ROLL_PENDING if rules.chalk else Fault.CHALK_NOT_IN_PLAY)
        elif move.action == Action.KEEP:
            return self._before_roll()._record_shot(self.pending)
        elif move.die is None or move.face is None:
            raise Malformed(Fault.FACES_DUE)
        else:
            shot = self.pending.reroll(move.die, move.face, rules)
        before = self._before_roll()
        return before._hold(shot) if shot.rerollable else before._record_shot(shot)

    def shoot(
        self, dice: Iterable[int], *, place: int | None = None, bonus: int | None = None
    ) -> "Match":
        """Play a whole shot, with no re-roll: three `dice`, or two beside the face to `place`."""
        if self.ending is not None:
            raise Illegal(Fault.MATCH_OVER)
        if self.pending is not None:
            raise Illegal(Fault.ROLL_PENDING)
        shot = self.position.shoot(dice, self.settings.rules, place=place, bonus=bonus)
        return self._record_shot(shot)

    def _before_roll(self) -> "Match":
        if self.pending is None:
            return self
        return self.previous or replace(self, pending=None)

    def _hold(self, shot: Shot) -> "Match":
        return replace(self, pending=shot, previous=self)

    def _record_shot(self, shot: Shot) -> "Match":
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

    def call_off(self) -> "Match":
        """End the match by agreement with no winner, whatever the score."""
        return self._end(Ending.AGREED, None)

    def undo(self) -> "Match":
        """Take back an ending, a pending roll or else the last shot, with all its re-rolls."""
        if self.previous is None:
            raise Illegal(Fault.NOTHING_TO_UNDO)
        return self.previous

    def history(self) -> tuple["Match", ...]:
        """The match at its start and after each shot, without a pending roll or other ending."""
        moments = []
        moment = self if self.ending in (None, Ending.RACE) else self.previous
        while moment is not None:
            if moment.pending is None:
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
        return replace(self, ending=ending, winner=winner, previous=self, pending=None)

    # The generated methods would recurse through `previous` and overflow on a long match.

    def _record(self) -> tuple[object, ...]:
        return self.settings, self.shots, self.ending, self.winner, self.pending

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._record() == other._record()

    def __hash__(self) -> int:
        return hash((self.settings, self.shot_count, self.last, self.ending))

    def __reduce__(self) -> tuple[object, ...]:
        return _replay, (self.settings, pack(self.shots), self.ending, self.winner, self.pending)

    def __repr__(self) -> str:
        return f"<Match {self.score[0]}-{self.score[1]} after {self.shot_count} shots>"


def _replay(
    settings: Settings,
    shots: bytes,
    ending: Ending | None,
    winner: Player | None,
    pending: Shot | None = None,
) -> Match:
    match = Match.start(settings)
    for move in unpack(shots):
        match = match.play(move)
    if pending is not None:
        return match._hold(pending)
    return match if ending is None or match.over else match._end(ending, winner)
