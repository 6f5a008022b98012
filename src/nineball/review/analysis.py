"""What each roll of a match brought, and what each choice gave away."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from heapq import nlargest
from itertools import pairwise
from math import fsum

from nineball.odds import Choice, Decision, chances, placing_decision, roll_decision, solve
from nineball.rules import Match, Player, Position, Rules, Score, Shot

TURNING_POINTS = 3
_PLACES = 12
"""Figures are ranked to so many places, since Pythons differ beyond. Of equals, the first leads."""


class Unit(StrEnum):
    """What a review is measured in."""

    MATCH = "match"
    """Chance of the match."""
    ROUNDS = "rounds"
    """Expected lead in rounds, for an open race."""


class ChoiceKind(StrEnum):
    """What a player chose to do."""

    PLACE = "place"
    KEEP = "keep"
    REROLL = "reroll"


@dataclass(frozen=True, slots=True)
class ChoiceMade:
    """A face placed, a die re-rolled or a roll kept, and what that gave away."""

    decision: Decision
    chosen: Choice
    cost: float

    @property
    def kind(self) -> ChoiceKind:
        """Which of the three it is."""
        if self.decision.roll is None:
            return ChoiceKind.PLACE
        return ChoiceKind.KEEP if self.chosen is None else ChoiceKind.REROLL

    @property
    def mistake(self) -> bool:
        """Whether there was a better choice."""
        return self.chosen not in self.decision.best


@dataclass(frozen=True, slots=True)
class ReviewedShot:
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
    """What its choices gave away against the best ones."""
    best: tuple[int, ...] | None
    """The best faces, if a die was placed."""
    choices: tuple[ChoiceMade, ...] = ()

    @property
    def mistake(self) -> bool:
        """Whether any of its choices could have been better."""
        return any(choice.mistake for choice in self.choices)


@dataclass(frozen=True, slots=True)
class Review:
    """A match in figures: `now - start` is player 0's net luck less net chance given away."""

    unit: Unit
    start: float
    entries: tuple[ReviewedShot, ...]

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
        """What each player's choices cost them."""
        first, second = (fsum(entry.cost for entry in shots) for shots in self._by_player())
        return first, second

    @property
    def mistakes(self) -> tuple[ReviewedShot, ...]:
        """Every shot with a better choice, in the order of play."""
        return tuple(entry for entry in self.entries if entry.mistake)

    @property
    def turning_points(self) -> tuple[ReviewedShot, ...]:
        """The shots that moved the match furthest, in the order of play."""
        swings = nlargest(
            TURNING_POINTS, self.entries, lambda each: round(abs(each.after - each.before), _PLACES)
        )
        return tuple(sorted(swings, key=lambda entry: entry.number))

    @property
    def luckiest(self) -> ReviewedShot | None:
        """The roll that brought its shooter most, if any brought anything."""
        lucky = (entry for entry in self.entries if entry.luck > 0)
        return max(lucky, key=lambda entry: round(entry.luck, _PLACES), default=None)

    def worst(self, player: Player) -> tuple[ReviewedShot, ChoiceMade] | None:
        """The mistake that cost a player most, with its shot."""
        made = (
            (entry, choice)
            for entry in self.entries
            if entry.shot.shooter == player
            for choice in entry.choices
            if choice.mistake
        )
        return max(made, key=lambda each: round(each[1].cost, _PLACES), default=None)

    def _by_player(self) -> list[list[ReviewedShot]]:
        return [[each for each in self.entries if each.shot.shooter == player] for player in (0, 1)]


def review(match: Match) -> Review:
    """Value every shot and every choice of a match. A roll that is still pending is left out.

    >>> found = review(Match.start().shoot((0, 0, 5)).shoot((3, 4), place=0))
    >>> [(entry.number, entry.shot.placed, entry.best) for entry in found.mistakes]
    [(2, 0, (9,))]
    """
    settings, duel = match.settings, solve(match.settings.rules)
    unit = Unit.ROUNDS if settings.race.targets is None else Unit.MATCH
    chance = cache(lambda position: float(duel.chance(position)))
    start = chances(Match.start(settings)).match
    standing = start = _worth_of_breaks(match) if start is None else start
    entries: list[ReviewedShot] = []
    stake = 2.0  # in an open race, a round won and not lost changes the lead by two
    for before, after in pairwise(match.history()):
        shot = after.last
        assert shot is not None
        if unit is Unit.MATCH and (shot.before.breaking or not entries):
            stake = chances(before).stake or 0.0
        gain = (chance(shot.after) - chance(shot.before)) * stake
        # Each round ends on the solver's own figure, so that rounding never builds up.
        settled = None if shot.after.winner is None else chances(after).match
        now = standing + gain if settled is None else settled
        if unit is Unit.MATCH:
            now = min(max(now, 0.0), 1.0)
        choices = tuple(_choices(shot, settings.rules, stake))
        cost = fsum([choice.cost for choice in choices]) if choices else 0.0
        luck = (-gain if shot.shooter else gain) + cost
        best = duel.best(shot.before) if shot.before.placing else None
        where = after.shot_count, before.round_number
        entries.append(
            ReviewedShot(*where, shot, after.score, standing, now, luck, cost, best, choices)
        )
        standing = now
    return Review(unit, start, tuple(entries))


def _choices(shot: Shot, rules: Rules, stake: float) -> Iterator[ChoiceMade]:
    def made(decision: Decision, chosen: Choice) -> ChoiceMade:
        return ChoiceMade(decision, chosen, decision.cost(chosen) * stake)

    if shot.placed is not None:
        yield made(placing_decision(shot.before, rules), shot.placed)
    if shot.rerolls:
        roll = shot.before.shoot(shot.rolled, rules, place=shot.placed)
        for die, _, face in shot.rerolls:
            yield made(roll_decision(roll, rules), die)
            roll = roll.reroll(die, face, rules)
    if rules.chalk and shot.rerollable:
        yield made(roll_decision(shot, rules), None)


def _worth_of_breaks(match: Match) -> float:
    """Player 0's expected lead from the breaks of the rounds that have begun.

    An open race has no last round to look ahead to. Starting from here, no luck is owed to the
    break order, and the review ends on the true lead once a round is finished.
    """
    duel = solve(match.settings.rules)
    edges = [2 * float(duel.chance(Position.rack(breaker))) - 1 for breaker in (0, 1)]
    return fsum(edges[each.breaker] for each in match.rounds)
