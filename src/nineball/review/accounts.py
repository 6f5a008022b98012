"""The earlier name of `nineball.review.analysis`."""

from nineball.review.analysis import TURNING_POINTS, Review, Unit, review
from nineball.review.analysis import ReviewedShot as Entry

__all__ = ["TURNING_POINTS", "Entry", "Review", "Unit", "review"]
