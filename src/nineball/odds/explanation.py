"""Why one choice beats another, in words. Every figure comes from the referee or the solver."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from nineball.language import N_, Language, narration
from nineball.odds.decision import Choice, Decision
from nineball.odds.solution import solve
from nineball.rules import FACES, MAX_CHALK, Outcome, Shot, judge

_PROSPECTS = (
    N_("{chance} to drop the 9"),
    N_("{chance} to drop a lower ball"),
    N_("{chance} to miss"),
    N_("{chance} to foul"),
)


class Prospect(NamedTuple):
    """How often a choice at once wins the round, pockets another ball, misses and fouls."""

    nine: float
    ball: float
    miss: float
    foul: float


def prospect(decision: Decision, choice: Choice) -> Prospect:
    """What a choice brings before any further re-roll."""
    if decision.roll is None:
        assert choice is not None
        fixed: tuple[int, ...] = (choice,)
    else:
        fixed = tuple(face for die, face in enumerate(decision.roll.dice) if die != choice)
    rulings = [
        judge(decision.position.table, fixed + rolled, decision.rules)
        for rolled in product(FACES, repeat=3 - len(fixed))
    ]
    nines = sum(ruling.wins_round for ruling in rulings)
    balls = sum(bool(ruling.pocketed) for ruling in rulings) - nines
    fouls = sum(ruling.outcome is Outcome.FOUL for ruling in rulings)
    misses = len(rulings) - nines - balls - fouls
    return Prospect(*(count / len(rulings) for count in (nines, balls, misses, fouls)))


def advice(decision: Decision, _: Language) -> str:
    """The best choice, in a sentence."""
    best = best_choice(decision)
    if decision.roll is None:
        return _("It is best to place the {face}.", face=best)
    if best is None:
        return _("It is best to keep the roll.")
    return _("It is best to re-roll the {face}.", face=decision.roll.dice[best])


def explain(decision: Decision, other: Choice, _: Language) -> list[str]:
    """The best choice, what it and the `other` do, and what makes the difference."""
    best = best_choice(decision)
    if other in decision.best:
        return [advice(decision, _), _describe(decision, best, _)]
    said = [advice(decision, _), _describe(decision, best, _), _describe(decision, other, _)]
    return [*said, _difference(decision, best, other, _)]


def best_choice(decision: Decision) -> Choice:
    """One of the best choices: the highest face, or keeping where that is as good."""
    return decision.best[-1 if decision.roll is None else 0]


def _describe(decision: Decision, choice: Choice, _: Language) -> str:
    roll = decision.roll
    if roll is not None and choice is None:
        return narration.if_kept(roll, _)
    shares = zip(_PROSPECTS, prospect(decision, choice), strict=True)
    brings = _.listing(_(words, chance=_.percent(share, 0)) for words, share in shares if share)
    if roll is None or choice is None:
        return _("Placing the {face}: {brings}.", face=choice, brings=brings)
    return _("Re-rolling the {face}: {brings}.", face=roll.dice[choice], brings=brings)


def _difference(decision: Decision, best: Choice, other: Choice, _: Language) -> str:
    roll, better, worse = decision.roll, prospect(decision, best), prospect(decision, other)
    if roll is not None and best is None:
        return _(
            "Save the chalk: for later rolls it adds {points} points to your chance of the round.",
            points=_.decimal(100 * _worth_of_chalk(decision, roll)),
        )
    if better.nine > worse.nine:
        if roll is not None and other is None and roll.chalk_left == MAX_CHALK:
            return _("Your chalk is full, so spend one on a chance at the 9.")
        if better.ball >= worse.ball:
            return _("Only the 9 wins the round, so play for it when you can.")
        return _("Only the 9 wins the round, and here a chance at it outweighs a lower ball.")
    if better.ball > worse.ball:
        return _("A pocket keeps you at the table, and your opponent away from it.")
    if better.foul < worse.foul:
        return _("A foul lets your opponent place a die, so it pays to avoid one.")
    if decision.chalk[0] > (roll is not None):
        return _("Look one re-roll ahead: it leaves better dice for your next chalk.")
    return _("It leaves your opponent the harder table.")


def _worth_of_chalk(decision: Decision, roll: Shot) -> float:
    """What the shooter would lose by keeping this roll with one chalk less."""
    shooter, held = roll.shooter, list(roll.after.chalk)
    held[shooter] -= 1
    poorer = replace(roll.after, chalk=(held[0], held[1]))
    return decision.chances[None] - float(solve(decision.rules).chance(poorer, shooter))
