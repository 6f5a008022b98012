"""Luck, mistakes and the fairness of the dice, for a match that has been played."""

from nineball.review.accounts import Entry, Review, Unit, review
from nineball.review.fairness import ENOUGH_DICE, Fairness, Verdict, fairness
from nineball.review.view import fairness_view, review_view

__all__ = [
    "ENOUGH_DICE",
    "Entry",
    "Fairness",
    "Review",
    "Unit",
    "Verdict",
    "fairness",
    "fairness_view",
    "review",
    "review_view",
]
