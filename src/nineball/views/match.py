"""The match view: a match as the JSON that the command line and the HTTP API share."""

from collections.abc import Sequence
from typing import Any

from nineball.rules import Match, Shot

Json = dict[str, Any]


def match_view(match: Match, players: Sequence[str | None]) -> Json:
    """Where a match stands. A free seat's name is None."""
    settings = match.settings
    targets = settings.race.targets
    return {
        "players": list(players),
        "race": None if targets is None else list(targets),
        "rules": list(settings.rules.names),
        "score": list(match.score),
        "winner": match.winner,
        "ending": None if match.ending is None else match.ending.value,
        "table": sorted(match.table),
        "shooter": match.shooter,
        "placing": match.placing,
        "last": None if match.last is None else shot_view(match.last),
    }


def shot_view(shot: Shot) -> Json:
    """One shot and its ruling."""
    return {
        "shooter": shot.shooter,
        "dice": list(shot.dice),
        "placed": shot.placed,
        "bonus": shot.bonus,
        "outcome": str(shot.ruling.outcome),
        "pocketed": list(shot.ruling.pocketed),
        "reason": str(shot.ruling.reason),
    }


def rounds_view(match: Match) -> list[Json]:
    """Every round that has begun, with its shots."""
    return [
        {"breaker": each.breaker, "winner": each.winner, "shots": list(map(shot_view, each.shots))}
        for each in match.rounds
    ]
