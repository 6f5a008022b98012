"""The match view: a match as the JSON that the command line and the HTTP API share.

Each shape is declared once, here or beside the function that fills it. The OpenAPI description
and the scripts' types are made from these declarations.
"""

from collections.abc import Sequence
from typing import Any, TypedDict

from nineball.rules import Ending, HouseRule, Match, Outcome, Player, Reason, Shot

Json = dict[str, Any]


class ShotView(TypedDict):
    """A judged roll. `dice` are those that stood, the placed one first."""

    shooter: Player
    dice: Sequence[int]
    placed: int | None
    bonus: int | None
    rerolls: Sequence[Sequence[int]]
    outcome: Outcome
    pocketed: Sequence[int]
    reason: Reason


class PendingView(TypedDict):
    """A roll that waits for the shooter to keep it or to spend chalk."""

    dice: Sequence[int]
    placed: int | None


class MatchState(TypedDict):
    """Where a match stands, but for a pending roll. A free seat's name is null."""

    players: Sequence[str | None]
    race: Sequence[int] | None
    rules: Sequence[HouseRule]
    score: Sequence[int]
    winner: Player | None
    ending: Ending | None
    table: Sequence[int]
    shooter: Player | None
    placing: bool
    chalk: Sequence[int] | None
    last: ShotView | None


class MatchView(MatchState):
    """Where a match stands."""

    pending: PendingView | None


def match_state(match: Match, players: Sequence[str | None]) -> MatchState:
    """Where a match stands, but for a pending roll."""
    settings, chalk = match.settings, match.chalk
    targets = settings.race.targets
    return {
        "players": list(players),
        "race": None if targets is None else list(targets),
        "rules": list(settings.rules) if settings.rules.house else [],
        "score": list(match.score),
        "winner": match.winner,
        "ending": match.ending,
        "table": sorted(match.table),
        "shooter": match.shooter,
        "placing": match.placing,
        "chalk": None if chalk is None else list(chalk),
        "last": None if match.last is None else shot_view(match.last),
    }


def match_view(match: Match, players: Sequence[str | None]) -> MatchView:
    """Where a match stands."""
    pending = None if match.pending is None else pending_view(match.pending)
    return {**match_state(match, players), "pending": pending}


def pending_view(shot: Shot) -> PendingView:
    """A roll that waits for the shooter's choice."""
    return {"dice": list(shot.dice), "placed": shot.placed}


def shot_view(shot: Shot) -> ShotView:
    """One shot and its ruling."""
    return {
        "shooter": shot.shooter,
        "dice": list(shot.dice),
        "placed": shot.placed,
        "bonus": shot.bonus,
        "rerolls": [[old, new] for _, old, new in shot.rerolls],
        "outcome": shot.ruling.outcome,
        "pocketed": list(shot.ruling.pocketed),
        "reason": shot.ruling.reason,
    }


def rounds_view(match: Match) -> list[Json]:
    """Every round that has begun, with its shots."""
    return [
        {"breaker": each.breaker, "winner": each.winner, "shots": list(map(shot_view, each.shots))}
        for each in match.rounds
    ]
