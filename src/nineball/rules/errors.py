"""What the engine refuses. Errors carry codes; `nineball.language` puts them in words."""

from enum import StrEnum


class Fault(StrEnum):
    """The stable code of a refusal."""

    BAD_FACE = "bad-face"
    BAD_TABLE = "bad-table"
    BAD_RACE = "bad-race"
    BAD_PLAYER = "bad-player"
    BAD_FORFEITS = "bad-forfeits"
    BAD_ENDING = "bad-ending"
    UNKNOWN_RULE = "unknown-rule"
    UNKNOWN_BREAK_ORDER = "unknown-break-order"
    THREE_DICE_DUE = "three-dice-due"
    TWO_DICE_DUE = "two-dice-due"
    PLACE_DUE = "place-due"
    PLACE_NOT_DUE = "place-not-due"
    BONUS_DUE = "bonus-due"
    BONUS_NOT_DUE = "bonus-not-due"
    BAD_DIE = "bad-die"
    FACES_DUE = "faces-due"
    ROLL_PENDING = "roll-pending"
    NO_ROLL_PENDING = "no-roll-pending"
    CHALK_NOT_IN_PLAY = "chalk-not-in-play"
    NO_CHALK = "no-chalk"
    BREAK_STANDS = "break-stands"
    NINE_STANDS = "nine-stands"
    PLACED_DIE_STANDS = "placed-die-stands"
    FACE_NOT_SHOWING = "face-not-showing"
    NO_FORFEITS = "no-forfeits"
    PLAYER_OUT = "player-out"
    ROUND_OVER = "round-over"
    MATCH_OVER = "match-over"
    NOTHING_TO_UNDO = "nothing-to-undo"


class RulesError(ValueError):
    """A refusal: its `fault`, and the value that caused it, if one did."""

    def __init__(self, fault: Fault, found: object = None) -> None:
        super().__init__(fault, found)
        self.fault = fault
        self.found = found

    def __str__(self) -> str:
        return self.fault.value if self.found is None else f"{self.fault.value}: {self.found!r}"


class Malformed(RulesError):
    """A value that is wrong in any position, such as a die that shows 12."""


class Illegal(RulesError):
    """A move that the rules do not allow now, such as placing a die with no foul."""
