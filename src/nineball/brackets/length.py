"""How long an evening takes, and the format that suits the time at hand."""

from dataclasses import dataclass
from functools import cache
from math import ceil, comb, sqrt
from statistics import NormalDist

from nineball.brackets.bracket import Bracket
from nineball.brackets.draw import Format, Stage
from nineball.brackets.pairing import Result
from nineball.brackets.races import Races

SECONDS_BETWEEN_MATCHES = 60
_ROUND_SPREAD = 0.5  # a round's standard deviation in shots, as a share of its mean


@dataclass(frozen=True, slots=True)
class Pace:
    """How fast a party plays. `tables` limits the matches at once, as sets of dice do."""

    shots_per_round: float
    seconds_per_shot: float
    tables: int | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    """A format and its races, with what they come to. A possible reset is not in `matches`."""

    format: Format
    races: Races
    matches: int
    minutes: int


def plan(format: Format, players: int, races: Races, pace: Pace) -> Plan:
    """Estimate an evening as waves of matches, each as long as its slowest is expected to be.

    >>> plan(Format.KNOCKOUT, 2, Races(2), Pace(shots_per_round=20, seconds_per_shot=6)).minutes
    6
    """
    waves = _waves(format, players)
    seconds = sum(_wave_seconds([races.of(stage) for stage in wave], pace) for wave in waves)
    if format is Format.DOUBLE:
        seconds += _wave_seconds([races.of(Stage.RESET)], pace) / 2
    return Plan(format, races, sum(map(len, waves)), max(round(seconds / 60), 1))


def suggest(players: int, minutes: int, pace: Pace) -> Plan:
    """The plan with the most matches that fits, or else the shortest there is.

    Races to 1 are the last resort, and a race to 3 only fills time that is left over.
    """
    formats = [each for each in Format if 2 < players <= each.most_players] or [Format.KNOCKOUT]
    plans = [plan(each, players, Races(race), pace) for race in (1, 2, 3) for each in formats]
    fitting = [each for each in plans if each.minutes <= minutes]
    if not fitting:
        return min(plans, key=lambda each: each.minutes)
    return max(fitting, key=lambda each: (each.races.usual > 1, each.matches, each.races.usual))


@cache
def _waves(format: Format, players: int) -> tuple[tuple[Stage, ...], ...]:
    """The stages of the matches that can be played side by side, wave after wave."""
    bracket = Bracket.start(format, range(players))
    waves = []
    while called := [pairing for pairing in bracket if pairing.live]:
        if format is Format.ROUND_ROBIN:
            return ((Stage.GROUP,) * len(called),) * (players - 1 + players % 2)
        waves.append(tuple(pairing.fixture.stage for pairing in called))
        for pairing in called:
            bracket = bracket.record(pairing.key, Result(0))
    return tuple(waves)


def _wave_seconds(races: list[int], pace: Pace) -> float:
    mean, variance = _rounds_in(max(races))
    spread = sqrt(variance + mean * _ROUND_SPREAD**2)
    # Blom's estimate of the largest of n draws from a normal distribution.
    slowest = mean + spread * NormalDist().inv_cdf((len(races) - 0.375) / (len(races) + 0.25))
    sittings = ceil(len(races) / (pace.tables or len(races)))
    seconds_per_round = pace.shots_per_round * pace.seconds_per_shot
    return max(slowest, sittings * mean) * seconds_per_round + sittings * SECONDS_BETWEEN_MATCHES


@cache
def _rounds_in(race: int) -> tuple[float, float]:
    """The mean and the variance of the rounds in an even race."""
    chances = {
        rounds: comb(rounds - 1, race - 1) / 2 ** (rounds - 1) for rounds in range(race, 2 * race)
    }
    mean = sum(rounds * chance for rounds, chance in chances.items())
    return mean, sum((rounds - mean) ** 2 * chance for rounds, chance in chances.items())
