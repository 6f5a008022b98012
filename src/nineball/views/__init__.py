"""A match as the JSON that the command line, the pages and the HTTP API share."""

from nineball.views.match import Json, match_view, rounds_view, shot_view

__all__ = ["Json", "match_view", "rounds_view", "shot_view"]
