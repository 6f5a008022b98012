"""The chances of a match: before it starts, at any score and in the middle of a round."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from nineball.odds.chalk import chalk_solver
from nineball.odds.outcomes import outcomes
from nineball.odds.race import race_chance
from nineball.odds.solution import AnyDuel, Solved, solve
from nineball.rules import Match, Player, Position, Race, Rules, Score, Settings


@dataclass(frozen=True, slots=True)
class Chances:
    """Where a match stands, with best play by both from here on."""

    round: float
    """Player 0's chance of the round on the table."""
    match: float | None
    """Player 0's chance of the match; None in an open race."""
    faces: tuple[float, ...] | None = None
    """When placing, the shooter's chance of the round with each face, 0 to 9."""
    best: tuple[int, ...] | None = None
    """When placing, the faces with the highest chance."""
    stake: float | None = None
    """How much more chance of the match this round's winner has than if they lose it."""
    keep: float | None = None
    """With a roll pending, the shooter's chance of the round if it is kept."""
    rerolls: tuple[float | None, ...] | None = None
    """The same for a re-roll of each die; None for a placed die."""


def chances(match: Match) -> Chances:
    """The chances after the last roll. A resignation or an agreed stop does not change them.

    >>> now = chances(Match.start().shoot((0, 0, 5)))
    >>> round(now.round, 6), round(now.match, 6), now.best
    (0.487366, 0.497773, (9,))
    """
    duel, position = solve(match.settings.rules), match.position
    this_round = float(duel.chance(position))
    roll = None
    if match.pending is not None:
        roll = chalk_solver(duel.rules).roll(match.pending)
        this_round = 1 - roll.chance if position.shooter else roll.chance
    whole, stake = None, None
    if position.winner is not None:
        whole, stake = this_round, 0.0
    elif (targets := match.settings.race.targets) is not None:
        won, lost = (_after_round(match, targets, winner) for winner in (0, 1))
        stake = max(won - lost, 0.0)
        whole = lost + this_round * stake
    if roll is not None:
        return Chances(this_round, whole, stake=stake, keep=roll.keep, rerolls=roll.rerolls)
    if not match.placing:
        return Chances(this_round, whole, stake=stake)
    faces = tuple(map(float, duel.faces(position)))
    return Chances(this_round, whole, faces, duel.best(position), stake)


def match_chance(
    settings: Settings, score: Score = (0, 0), duel: AnyDuel | None = None
) -> float | None:
    """Player 0's chance of the match, with `settings.breaker` about to break at `score`.

    Both place their best, unless `duel` says how they do. An open race has no chance.

    >>> round(match_chance(Settings(Race.to(2))), 12)
    0.507925584588
    """
    if (targets := settings.race.targets) is None:
        return None
    needs = targets[0] - score[0], targets[1] - score[1]
    rounds = _rounds(duel or solve(settings.rules))
    return race_chance(needs, settings.breaker, settings.breaks, rounds)


def fairest_race(settings: Settings, duel: AnyDuel) -> Race:
    """The race nearest to an even chance, made by shortening one side of the agreed one.

    >>> str(fairest_race(Settings(Race.to(5)), solve(Rules())))
    '5'
    """
    if settings.race.targets is None:
        return settings.race
    longest, rounds = max(settings.race.targets), _rounds(duel)

    def edge(needs: Score) -> float:
        return race_chance(needs, settings.breaker, settings.breaks, rounds) - 0.5

    needs = longest, longest
    first_leads = edge(needs) > 0
    for fewer in range(longest - 1, 0, -1):
        shorter = (longest, fewer) if first_leads else (fewer, longest)
        if abs(edge(shorter)) >= abs(edge(needs)):
            break
        needs = shorter
    return Race(needs)


def shots_per_round(rules: Rules) -> Solved:
    """The expected length of a round, with best play by both."""
    return solve(rules).shots(Position.rack())


def golden_break(rules: Rules) -> Fraction:
    """The chance that the 9 goes down on the break, the bonus die included.

    >>> golden_break(Rules())
    Fraction(18, 625)
    """
    breaks = outcomes(Position.rack(), rules)
    return Fraction(sum(count for shot, count in breaks.shots if shot.ruling.golden), breaks.rolls)


@lru_cache(maxsize=64)
def _rounds(duel: AnyDuel) -> tuple[float, float]:
    return float(duel.chance(Position.rack(0))), float(duel.chance(Position.rack(1)))


def _after_round(match: Match, targets: Score, winner: Player) -> float:
    """Player 0's chance of the match if `winner` takes the round on the table."""
    settings, score = match.settings, match.score
    needs = targets[0] - score[0] - (winner == 0), targets[1] - score[1] - (winner == 1)
    breaker = settings.breaks.next_breaker(match.breaker, winner)
    return race_chance(needs, breaker, settings.breaks, _rounds(solve(settings.rules)))
