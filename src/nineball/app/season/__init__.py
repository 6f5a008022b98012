"""Seasons: many evenings in one table."""

from nineball.app.season.seasons import Seasons

__all__ = ["Seasons"]
