"""One round: where it stands, and how a shot moves it on."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from nineball.rules.errors import Fault, Illegal, Malformed
from nineball.rules.faces import NINE, RACK, Roll, Table, face_of, roll_of
from nineball.rules.house import STANDARD, HouseRule, Rules
from nineball.rules.move import Move
from nineball.rules.player import Player, opponent
from nineball.rules.referee import earns_bonus, hits, judge, judge_break
from nineball.rules.ruling import Outcome, Ruling

FOUL_LIMIT = 3
STARTING_CHALK = 1
MAX_CHALK = 3


class Phase(StrEnum):
    """Which part of the rules judges the next shot."""

    BREAK = "break"
    OPEN_PLAY = "open-play"
    LAST_BALL = "last-ball"


@dataclass(frozen=True, slots=True)
class Position:
    """All that the next shot of a round depends on.

    `fouls` counts each player's fouls in a row, under `three-fouls` alone. `chalk` is what each
    holds under that rule; the break hands it out, so a rack is the same under all rules.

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
    chalk: tuple[int, int] = (0, 0)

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
        after = _after(self, ruling.outcome, ruling.pocketed, rules.house, 0)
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


class Reroll(NamedTuple):
    """One chalk spent: the die's place in the roll, and its face before and after."""

    die: int
    old: int
    new: int


@dataclass(frozen=True, slots=True)
class Shot:
    """A judged roll, between two positions. `dice` are those that stand, the placed one first."""

    before: Position
    dice: Roll
    bonus: int | None
    ruling: Ruling
    after: Position
    rerolls: tuple[Reroll, ...] = ()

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
        """The dice left to chance, as they first fell, without the bonus die."""
        dice: tuple[int, ...] = self.dice
        for die, old, _ in reversed(self.rerolls):
            dice = (*dice[:die], old, *dice[die + 1 :])
        return dice[1:] if self.before.placing else dice

    @property
    def third_foul(self) -> bool:
        """Whether this foul lost the round, under `three-fouls`."""
        return self.after.fouls[self.shooter] == FOUL_LIMIT

    @property
    def chalk_left(self) -> int:
        """The shooter's chalk after the re-rolls, before any is earned."""
        return self.before.chalk[self.shooter] - len(self.rerolls)

    @property
    def earns_chalk(self) -> bool:
        """Whether the shooter gains a chalk for the rest of the round."""
        held = STARTING_CHALK if self.before.breaking else self.chalk_left
        return self.after.winner is None and self.after.chalk[self.shooter] > held

    @property
    def rerollable(self) -> tuple[int, ...]:
        """The places of the dice that chalk could roll again; none if the roll must stand."""
        if self.chalk_left <= 0 or self.before.breaking or self.ruling.wins_round:
            return ()
        return (1, 2) if self.before.placing else (0, 1, 2)

    def moves(self, *, kept: bool = True) -> tuple[Move, ...]:
        """The moves that play this shot. Without `kept`, they leave a choice pending."""
        rerolls = [Move.reroll(die, new) for die, _, new in self.rerolls]
        keep = [Move.keep()] if kept and self.rerollable else []
        return (Move.shoot(self.rolled, self.placed, self.bonus), *rerolls, *keep)

    def die_showing(self, face: int) -> int:
        """The place of a die with this face, for a re-roll that is called by face."""
        places = [die for die, shown in enumerate(self.dice) if shown == face_of(face)]
        if not places:
            raise Illegal(Fault.FACE_NOT_SHOWING, face)
        return next((die for die in places if die in self.rerollable), places[0])

    def reroll(self, die: int, face: int, rules: Rules) -> "Shot":
        """This shot with one chalk spent on the die at place `die`, which now shows `face`."""
        if type(die) is not int or die not in range(len(self.dice)):
            raise Malformed(Fault.BAD_DIE, die)
        if not rules.chalk or die not in self.rerollable:
            raise Illegal(self._why_it_stands(rules))
        dice = roll_of((*self.dice[:die], face, *self.dice[die + 1 :]))
        rerolls = (*self.rerolls, Reroll(die, self.dice[die], dice[die]))
        ruling = judge(self.before.table, dice, rules)
        after = _after(self.before, ruling.outcome, ruling.pocketed, rules.house, len(rerolls))
        return Shot(self.before, dice, None, ruling, after, rerolls)

    def _why_it_stands(self, rules: Rules) -> Fault:
        if not rules.chalk:
            return Fault.CHALK_NOT_IN_PLAY
        if self.before.breaking:
            return Fault.BREAK_STANDS
        if self.ruling.wins_round:
            return Fault.NINE_STANDS
        return Fault.PLACED_DIE_STANDS if self.chalk_left > 0 else Fault.NO_CHALK


# Positions are few, so caching lets every long match share the same objects.
@lru_cache(maxsize=1 << 15)
def _after(
    before: Position,
    outcome: Outcome,
    pocketed: tuple[int, ...],
    house: frozenset[HouseRule],
    spent: int,
) -> Position:
    shooter, other = before.shooter, opponent(before.shooter)
    fouled, count_fouls = outcome is Outcome.FOUL, HouseRule.THREE_FOULS in house
    in_a_row = before.fouls[shooter] + 1 if fouled and count_fouls else 0
    fouls = (in_a_row, before.fouls[1]) if shooter == 0 else (before.fouls[0], in_a_row)
    chalk = _chalk_after(before, bool(pocketed), spent) if HouseRule.CHALK in house else (0, 0)
    table = before.table.difference(pocketed)

    if outcome is Outcome.POCKET:
        winner = shooter if NINE in pocketed else None
        return Position(table, shooter, fouls=fouls, winner=winner, chalk=chalk)
    if in_a_row == FOUL_LIMIT:
        return Position(table, other, fouls=fouls, winner=other, chalk=chalk)
    return Position(table, other, placing=fouled, fouls=fouls, chalk=chalk)


def _chalk_after(before: Position, pockets: bool, spent: int) -> tuple[int, int]:
    held = [STARTING_CHALK] * 2 if before.breaking else list(before.chalk)
    earned = pockets and not spent
    held[before.shooter] = min(held[before.shooter] - spent + earned, MAX_CHALK)
    return held[0], held[1]
