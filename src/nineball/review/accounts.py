"""A match's accounts: what each roll brought, and what each placed die gave away."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from math import fsum

from nineball.odds import Chances, chances, solve
from nineball.rules import Match, Position, Score, Shot

TURNING_POINTS = 3


class Unit(StrEnum):
    """What the accounts are kept in."""

    MATCH = "match"
    """Chance of the match."""
    ROUNDS = "rounds"
    """Expected lead in rounds, for an open race."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One shot. `before` and `after` are player 0's; `luck` and `cost` are the shooter's."""

    number: int
    round: int
    shot: Shot
    score: Score
    """The score after the shot."""
    before: float
    after: float
    luck: float
    cost: float
    """What the placed face gave away against the best one; 0 if no die was placed."""
    best: tuple[int, ...] | None

    @property
    def mistake(self) -> bool:
        """Whether a better face could have been placed."""
        return self.best is not None and self.shot.placed not in self.best


@dataclass(frozen=True, slots=True)
class Review:
    """The accounts, in which `now - start` is player 0's net luck less net chance given away."""

    unit: Unit
    start: float
    entries: tuple[Entry, ...]

    @property
    def now(self) -> float:
        """Player 0's standing after the last shot, whatever resignation followed."""
        return self.entries[-1].after if self.entries else self.start

    @property
    def luck(self) -> tuple[float, float]:
        """What each player's own rolls brought them."""
        first, second = (fsum(entry.luck for entry in shots) for shots in self._by_player())
        return first, second

    @property
    def given_away(self) -> tuple[float, float]:
        """What each player's placed dice cost them."""
        first, second = (fsum(entry.cost for entry in shots) for shots in self._by_player())
        return first, second

    @property
    def mistakes(self) -> tuple[Entry, ...]:
        """Every shot with a better face to place, in the order of play."""
        return tuple(entry for entry in self.entries if entry.mistake)

    @property
    def turning_points(self) -> tuple[Entry, ...]:
        """The shots that moved the match furthest, in the order of play."""
        ranked = sorted(self.entries, key=lambda entry: -abs(entry.after - entry.before))
        return tuple(sorted(ranked[:TURNING_POINTS], key=lambda entry: entry.number))

    @property
    def luckiest(self) -> Entry | None:
        """The roll that brought its shooter most, if any brought anything."""
        lucky = (entry for entry in self.entries if entry.luck > 0)
        return max(lucky, key=lambda entry: entry.luck, default=None)

    def _by_player(self) -> list[list[Entry]]:
        return [[each for each in self.entries if each.shot.shooter == player] for player in (0, 1)]


def review(match: Match) -> Review:
    """Account for every shot of a match.

    >>> accounts = review(Match.start().shoot((0, 0, 5)).shoot((3, 4), place=0))
    >>> [(entry.number, entry.shot.placed, entry.best) for entry in accounts.mistakes]
    [(2, 0, (9,))]
    """
    unit = Unit.ROUNDS if match.settings.race.targets is None else Unit.MATCH
    start = chances(Match.start(match.settings)).match
    if start is None:
        start = _worth_of_breaks(match)
    entries: list[Entry] = []
    for (_, ahead), (after, behind) in pairwise((each, chances(each)) for each in match.history()):
        entries.append(_entry(after, ahead, behind, entries[-1].after if entries else start))
    return Review(unit, start, tuple(entries))


def _entry(after: Match, ahead: Chances, behind: Chances, standing: float) -> Entry:
    """The last shot of `after`, between the chances `ahead` of it and `behind` it."""
    shot = after.last
    assert shot is not None
    # A round won and not lost changes the lead by two.
    stake = 2.0 if ahead.stake is None else ahead.stake
    rolled = float(solve(after.settings.rules).chance(shot.after))
    gain = (rolled - ahead.round) * stake
    cost = 0.0
    if ahead.faces is not None and shot.placed is not None:
        cost = (max(ahead.faces) - ahead.faces[shot.placed]) * stake
    luck = (-gain if shot.shooter else gain) + cost
    now = standing + gain if behind.match is None else behind.match
    number, round_ = after.shot_count, after.undo().round_number
    return Entry(number, round_, shot, after.score, standing, now, luck, cost, ahead.best)


def _worth_of_breaks(match: Match) -> float:
    """Player 0's expected lead from the breaks of the rounds that have begun.

    An open race has no last round to look ahead to. Starting from here, no luck is owed to the
    break order, and the accounts end on the true lead once a round is finished.
    """
    duel = solve(match.settings.rules)
    edges = [2 * float(duel.chance(Position.rack(breaker))) - 1 for breaker in (0, 1)]
    return fsum(edges[each.breaker] for each in match.rounds)
