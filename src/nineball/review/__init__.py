"""Luck, mistakes and the fairness of the dice, for a match that has been played."""

from nineball.review.analysis import ChoiceMade, Review, ReviewedShot, Unit, review
from nineball.review.fairness import ENOUGH_DICE, Fairness, Verdict, fairness
from nineball.review.view import fairness_view, mistake_text, review_view

Entry = ReviewedShot  # its earlier name

__all__ = [
    "ENOUGH_DICE",
    "ChoiceMade",
    "Entry",
    "Fairness",
    "Review",
    "ReviewedShot",
    "Unit",
    "Verdict",
    "fairness",
    "fairness_view",
    "mistake_text",
    "review",
    "review_view",
]
