"""One round: where it stands, and how a shot moves it on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from nineball.rules.errors import Fault, Illegal, Malformed
from nineball.rules.faces import NINE, RACK, Roll, Table, face_of, roll_of
from nineball.rules.house import STANDARD, HouseRule, Rules
from nineball.rules.player import Player, opponent
from nineball.rules.referee import earns_bonus, hits, judge, judge_break
from nineball.rules.ruling import Outcome, Ruling

FOUL_LIMIT = 3


class Phase(StrEnum):
    """Which part of the rules judges the next shot."""

    BREAK = "break"
    OPEN_PLAY = "open-play"
    LAST_BALL = "last-ball"


@dataclass(frozen=True, slots=True)
class Position:
    """All that the next shot of a round depends on.

    `fouls` counts each player's fouls in a row, under `three-fouls` alone.

    >>> shot = Position.rack(breaker=0).shoot((0, 0, 5))
    >>> shot.ruling.outcome.value, shot.after.shooter, shot.after.placing
    ('foul', 1, True)
    """

    table: Table
    shooter: Player = 0
    breaking: bool = False
    placing: bool = False
    fouls: tuple[int, int] = (0, 0)
    winner: Player | None = None

    @classmethod
    def rack(cls, breaker: Player = 0) -> "Position":
        """The start of a round."""
        return cls(RACK, breaker, breaking=True)

    @property
    def phase(self) -> Phase:
        """Which part of the rules judges the next shot."""
        if self.breaking:
            return Phase.BREAK
        return Phase.LAST_BALL if len(self.table) == 1 else Phase.OPEN_PLAY

    def hits(self, rules: Rules = STANDARD) -> tuple[int, ...]:
        """The faces that are hits now. Only open play has any."""
        in_open_play = self.winner is None and self.phase is Phase.OPEN_PLAY
        return hits(self.table, rules) if in_open_play else ()

    def bonus_due(self, dice: Iterable[int]) -> bool:
        """Whether these dice, rolled now, call for the bonus die."""
        return self.breaking and earns_bonus(dice)

    def on_two_fouls(self, player: Player) -> bool:
        """Whether one more foul would lose this player the round."""
        return self.winner is None and self.fouls[player] == FOUL_LIMIT - 1

    def shoot(
        self,
        dice: Iterable[int],
        rules: Rules = STANDARD,
        *,
        place: int | None = None,
        bonus: int | None = None,
    ) -> "Shot":
        """Judge the rolled `dice`: three, or two beside the face given as `place`."""
        if self.winner is not None:
            raise Illegal(Fault.ROUND_OVER)
        roll, rules = self._roll(tuple(dice), place), Rules.of(rules)
        if self.breaking:
            ruling = judge_break(roll, bonus)
        elif bonus is None:
            ruling = judge(self.table, roll, rules)
        else:
            raise Illegal(Fault.BONUS_NOT_DUE)
        after = _after(self, ruling.outcome, ruling.pocketed, HouseRule.THREE_FOULS in rules)
        return Shot(self, roll, None if bonus is None else face_of(bonus), ruling, after)

    def _roll(self, rolled: tuple[int, ...], place: int | None) -> Roll:
        if place is None:
            if self.placing:
                raise Illegal(Fault.PLACE_DUE)
            return roll_of(rolled)
        if not self.placing:
            raise Illegal(Fault.PLACE_NOT_DUE)
        if len(rolled) != 2:
            raise Malformed(Fault.TWO_DICE_DUE, len(rolled))
        return roll_of((place, *rolled))


@dataclass(frozen=True, slots=True)
class Shot:
    """A judged roll, between two positions. `dice` has the placed face first."""

    before: Position
    dice: Roll
    bonus: int | None
    ruling: Ruling
    after: Position

    @property
    def shooter(self) -> Player:
        """Who took the shot."""
        return self.before.shooter

    @property
    def placed(self) -> int | None:
        """The face that the shooter placed, after a foul."""
        return self.dice[0] if self.before.placing else None

    @property
    def rolled(self) -> tuple[int, ...]:
        """The dice left to chance, without the bonus die."""
        return self.dice[1:] if self.before.placing else self.dice

    @property
    def third_foul(self) -> bool:
        """Whether this foul lost the round, under `three-fouls`."""
        return self.after.fouls[self.shooter] == FOUL_LIMIT


# Positions are few, so caching lets every long match share the same objects.
@cache
def _after(
    before: Position, outcome: Outcome, pocketed: tuple[int, ...], count_fouls: bool
) -> Position:
    shooter, other = before.shooter, opponent(before.shooter)
    fouled = outcome is Outcome.FOUL
    in_a_row = before.fouls[shooter] + 1 if fouled and count_fouls else 0
    fouls = (in_a_row, before.fouls[1]) if shooter == 0 else (before.fouls[0], in_a_row)
    after = Position(before.table.difference(pocketed), shooter, fouls=fouls)

    if outcome is Outcome.POCKET:
        return replace(after, winner=shooter) if NINE in pocketed else after
    if in_a_row == FOUL_LIMIT:
        return replace(after, shooter=other, winner=other)
    return replace(after, shooter=other, placing=fouled)
