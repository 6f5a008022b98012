"""A decision as JSON: all that a page needs to ask it, mark the answer and explain it."""

from collections.abc import Sequence
from typing import TypedDict

from nineball.language import Language, narration
from nineball.odds.decision import Choice, Decision
from nineball.odds.explanation import explain
from nineball.rules import FACES, HouseRule, Outcome, Reason, Rules, Shot


class Kept(TypedDict):
    """What a pending roll would do if it were kept."""

    outcome: Outcome
    pocketed: Sequence[int]
    reason: Reason
    deciding: Sequence[int]
    text: str
    why: str


class Question(TypedDict):
    """What to do with `dice`; or, if they are null, which face to place.

    Pairs have the shooter first, and chances are the shooter's, of the round. `best` holds faces,
    or places in `dice` with null for keeping.
    """

    rules: Sequence[HouseRule]
    table: Sequence[int]
    hits: Sequence[int]
    chalk: Sequence[int] | None
    fouls: Sequence[int]
    dice: Sequence[int] | None
    placed: int | None
    rerollable: Sequence[int]
    kept: Kept | None
    keep: float | None
    rerolls: Sequence[float | None] | None
    faces: Sequence[float] | None
    best: Sequence[int | None]
    reason: Sequence[str]


def question_view(decision: Decision, other: Choice, _: Language) -> Question:
    """A decision, with a reason that sets the best choice beside the `other`."""
    position, roll, shooter = decision.position, decision.roll, decision.position.shooter
    return {
        "rules": list(decision.rules),
        "table": sorted(position.table),
        "hits": list(position.hits(decision.rules)),
        "chalk": list(decision.chalk) if decision.rules.chalk else None,
        "fouls": [position.fouls[shooter], position.fouls[1 - shooter]],
        "dice": list(roll.dice) if roll else None,
        "placed": roll.placed if roll else None,
        "rerollable": list(roll.rerollable) if roll else [],
        "kept": kept_view(roll, decision.rules, _) if roll else None,
        "keep": decision.chances.get(None),
        "rerolls": [decision.chances.get(die) for die in range(len(roll.dice))] if roll else None,
        "faces": None if roll else [decision.chances[face] for face in FACES],
        "best": list(decision.best),
        "reason": explain(decision, other, _),
    }


def kept_view(roll: Shot, rules: Rules, _: Language) -> Kept:
    """What a pending roll would do if it were kept."""
    return {
        "outcome": roll.ruling.outcome,
        "pocketed": list(roll.ruling.pocketed),
        "reason": roll.ruling.reason,
        "deciding": list(roll.ruling.deciding),
        "text": narration.if_kept(roll, _),
        "why": narration.shot_reason(roll, rules, _),
    }
