"""Refusals that a person can act on: a stable code, and the cause in their language."""

from nineball.language.catalogue import N_, Language, Phrase
from nineball.rules import MAX_FORFEITS, MAX_RACE, BreakOrder, Fault, HouseRule, RulesError

_LONGEST_QUOTE = 60

_FAULTS = {
    Fault.BAD_FACE: N_("A die shows 0 to 9 (10 counts as 0), not {found}."),
    Fault.BAD_TABLE: N_("A table holds some of the balls 1 to 9, and always the 9; not {found}."),
    Fault.BAD_RACE: N_(
        "A race is a number from 1 to {longest}, a handicap such as 5:3, or open; not “{found}”."
    ),
    Fault.BAD_PLAYER: N_("The players are 0 and 1, not {found}."),
    Fault.BAD_FORFEITS: N_("Forfeits need 1 to {most} items a player, not {found}."),
    Fault.BAD_ENDING: N_("A player cannot concede a match as “{found}”."),
    Fault.UNKNOWN_RULE: N_("There is no house rule “{found}”. The house rules are: {rules}."),
    Fault.UNKNOWN_BREAK_ORDER: N_("There is no break order “{found}”. The orders are: {orders}."),
    Fault.THREE_DICE_DUE: N_("A shot has three dice, not {found}."),
    Fault.TWO_DICE_DUE: N_("Two dice are rolled beside the placed one, not {found}."),
    Fault.PLACE_DUE: N_("After a foul, one die is placed before the other two are rolled."),
    Fault.PLACE_NOT_DUE: N_("A die is placed only after the opponent's foul. Roll all three."),
    Fault.BONUS_DUE: N_("A triple on the break earns a bonus die, and it is missing."),
    Fault.BONUS_NOT_DUE: N_("Only a triple of 1 to 8 on the break earns a bonus die."),
    Fault.BAD_DIE: N_("The die to re-roll is 0, 1 or 2, by its place in the roll; not {found}."),
    Fault.FACES_DUE: N_("The move needs the faces that were rolled."),
    Fault.ROLL_PENDING: N_("A roll is waiting: keep it or re-roll a die first."),
    Fault.NO_ROLL_PENDING: N_("No roll is waiting to be kept or re-rolled."),
    Fault.CHALK_NOT_IN_PLAY: N_("Dice are re-rolled only under the chalk rule."),
    Fault.NO_CHALK: N_("A re-roll costs one chalk, and the shooter has none left."),
    Fault.BREAK_STANDS: N_("The break cannot be re-rolled."),
    Fault.NINE_STANDS: N_("A roll that pockets the 9 stands at once."),
    Fault.PLACED_DIE_STANDS: N_("The placed die cannot be re-rolled."),
    Fault.FACE_NOT_SHOWING: N_("No die shows {found}, so it cannot be re-rolled."),
    Fault.NO_FORFEITS: N_("That needs forfeits, and this match has none."),
    Fault.PLAYER_OUT: N_("One player has no forfeits left, so the next match starts afresh."),
    Fault.ROUND_OVER: N_("The round is over."),
    Fault.MATCH_OVER: N_("The match is over."),
    Fault.NOTHING_TO_UNDO: N_("There is nothing to undo."),
}


class Refusal(ValueError):
    """Input that cannot be taken. `str()` gives the cause in English."""

    def __init__(self, code: str, cause: Phrase) -> None:
        super().__init__(code, cause)
        self.code = code
        self.cause = cause

    def say(self, language: Language) -> str:
        """The cause in this language."""
        return self.cause.say(language)

    def __str__(self) -> str:
        return str(self.cause)


def as_refusal(error: Refusal | RulesError) -> Refusal:
    """Put the engine's coded error in words; a refusal already has them."""
    if isinstance(error, Refusal):
        return error
    cause = Phrase(
        _FAULTS[error.fault],
        found=printable(str(error.found)),
        longest=MAX_RACE,
        most=MAX_FORFEITS,
        rules=", ".join(HouseRule),
        orders=", ".join(BreakOrder),
    )
    return Refusal(error.fault.value, cause)


def printable(typed: str, longest: int = _LONGEST_QUOTE) -> str:
    r"""Someone's text, cut short and with its control characters spelt out, fit to quote.

    >>> print(printable("red\x1b[31m"))
    red\x1b[31m
    """
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in typed[:longest])
    return shown + "…" * (len(typed) > longest)
