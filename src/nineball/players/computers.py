"""Computer players. They see the match and nothing else, so no coming roll."""

import random
from dataclasses import dataclass
from typing import Protocol

from nineball.dice import CommittedDice, Dice, SystemDice
from nineball.players.levels import check_level, policy, style
from nineball.rules import Fault, Illegal, Match, Move


class Computer(Protocol):
    """Anything that can place a die.

    Under `chalk` it may also have `reroll(match)`, which gives the place of the pending die to
    roll again, or None to keep the roll. A player without that method always keeps.
    """

    def place(self, match: Match) -> int:
        """The face to place, asked only when `match.placing`."""


def next_move(player: Computer, match: Match) -> Move:
    """What a computer does now, with the faces left open.

    >>> next_move(computer("perfect"), Match.start().shoot((0, 0, 5))) == Move.shoot(place=9)
    True
    """
    if match.pending is None:
        return Move.shoot(place=player.place(match) if match.placing else None)
    die = player.reroll(match) if hasattr(player, "reroll") else None
    return Move.keep() if die is None else Move.reroll(die)


def computer(level: str, seed: str | None = None) -> Computer:
    """A player of one of the `LEVELS`.

    With a seed, its choice follows from the seed and the match alone, even after a resume.

    >>> fouled = Match.start().shoot((0, 0, 5))
    >>> computer("perfect").place(fouled), computer("potter").place(fouled)
    (9, 1)
    """
    # The prefix keeps the choices apart from the rolls of dice that were given the same seed.
    lots = SystemDice() if seed is None else CommittedDice.seeded(f"computer:{seed}")
    return _Level(check_level(level), lots)


@dataclass(frozen=True, slots=True)
class _Level:
    level: str
    lots: Dice

    def place(self, match: Match) -> int:
        if not match.placing:
            raise Illegal(Fault.PLACE_NOT_DUE)
        faces = policy(self.level)(match.position, match.settings.rules)
        # A level names one face or all ten, so one die picks evenly.
        return faces[self.lots.faces(match.shot_count)[0] % len(faces)]

    def reroll(self, match: Match) -> int | None:
        if match.pending is None:
            raise Illegal(Fault.NO_ROLL_PENDING)
        choices = style(self.level).choices(match.pending, match.settings.rules)
        # No die divides by three, so the faces seed a finer lot.
        faces = self.lots.faces(match.shot_count)
        lot = random.Random(f"{faces}:{match.shot_count}:{len(match.pending.rerolls)}").random()
        return choices[int(lot * len(choices))]
