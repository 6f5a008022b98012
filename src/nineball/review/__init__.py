"""Luck, mistakes and the fairness of the dice, for a match that has been played."""

from nineball.review.analysis import ChoiceKind, ChoiceMade, Review, ReviewedShot, Unit, review
from nineball.review.fairness import ENOUGH_DICE, Fairness, Verdict, fairness
from nineball.review.shapes import ReviewView
from nineball.review.view import fairness_view, mistake_text, review_json, review_view

Entry = ReviewedShot  # its earlier name

__all__ = [
    "ENOUGH_DICE",
    "ChoiceKind",
    "ChoiceMade",
    "Entry",
    "Fairness",
    "Review",
    "ReviewView",
    "ReviewedShot",
    "Unit",
    "Verdict",
    "fairness",
    "fairness_view",
    "mistake_text",
    "review",
    "review_json",
    "review_view",
]
