"""A review as the JSON that the command line and the web share."""

from collections.abc import Sequence

from nineball.review.accounts import Entry, review
from nineball.review.fairness import Fairness, fairness
from nineball.rules import Match
from nineball.views import Json, shot_view


def review_view(match: Match, players: Sequence[str | None]) -> Json:
    """The whole review of a match. Shots are numbered from 1."""
    accounts = review(match)
    return {
        "players": list(players),
        "unit": accounts.unit.value,
        "start": accounts.start,
        "now": accounts.now,
        "luck": list(accounts.luck),
        "given_away": list(accounts.given_away),
        "shots": list(map(_shot, accounts.entries)),
        "mistakes": list(map(_mistake, accounts.mistakes)),
        "turning_points": [entry.number for entry in accounts.turning_points],
        "luckiest": None if accounts.luckiest is None else accounts.luckiest.number,
        "dice": fairness_view(fairness([match])),
    }


def fairness_view(dice: Fairness) -> Json:
    """The face counts and what they say."""
    return {
        "counts": list(dice.counts),
        "rolled": dice.rolled,
        "p_value": dice.p_value,
        "verdict": dice.verdict.value,
    }


def _shot(entry: Entry) -> Json:
    return {
        "number": entry.number,
        "round": entry.round,
        **shot_view(entry.shot),
        "score": list(entry.score),
        "chance": entry.after,
        "luck": entry.luck,
        "cost": entry.cost,
    }


def _mistake(entry: Entry) -> Json:
    return {
        "shot": entry.number,
        "round": entry.round,
        "player": entry.shot.shooter,
        "placed": entry.shot.placed,
        "best": list(entry.best or ()),
        "cost": entry.cost,
    }
