"""How long an evening takes, and the format that suits the time at hand."""

from dataclasses import dataclass, replace
from functools import cache
from math import ceil, comb, sqrt
from statistics import NormalDist

from nineball.brackets.format import Format
from nineball.brackets.formats import FORMATS
from nineball.brackets.options import Options
from nineball.brackets.races import Races

SECONDS_BETWEEN_MATCHES = 60
_ROUND_SPREAD = 0.5  # a round's standard deviation in shots, as a share of its mean


@dataclass(frozen=True, slots=True)
class Party:
    """Who has come, for how long, and how fast they play."""

    players: int
    minutes: int
    seconds_per_round: float

    @property
    def formats(self) -> list[Format]:
        """Those that take this many players."""
        return [f for f in FORMATS.values() if f.fewest_players <= self.players <= f.most_players]


@dataclass(frozen=True, slots=True)
class Plan:
    """A format and its races, with what they come to. A possible reset is not in `matches`."""

    format: Format
    races: Races
    options: Options
    matches: int
    minutes: int


def plan(format: Format, party: Party, races: Races, options: Options) -> Plan:
    """Estimate an evening as waves of matches, each as long as its slowest is expected to be.

    A format with no set end fills the time, once everyone has had a turn.

    >>> plan(FORMATS["knockout"], Party(2, 60, seconds_per_round=120), Races(2), Options()).minutes
    6
    """
    options = format.options_for(party.players, options)
    waves, pace = format.waves(party.players, options), party.seconds_per_round
    seconds = sum(
        wave.chance
        * _wave_seconds([races.of(stage) for stage in wave.stages], pace, options.tables)
        for wave in waves
    )
    matches = sum(len(wave.stages) for wave in waves if wave.chance == 1)
    if format.open_ended and seconds < 60 * party.minutes:
        matches, seconds = int(matches * 60 * party.minutes / seconds), 60 * party.minutes
    return Plan(format, races, options, matches, max(round(seconds / 60), 1))


def suggest(party: Party, options: Options) -> Plan:
    """The plan with a set end and the most matches that fits, or else the shortest there is.

    Races to 1 are the last resort, and a race to 3 only fills time that is left over.
    """
    formats = [each for each in party.formats if not each.open_ended]
    if party.players == 2:
        formats = formats[:1]  # one match settles it
    usual = replace(options, matches_each=None)
    plans = [plan(each, party, Races(race), usual) for race in (1, 2, 3) for each in formats]
    fitting = [each for each in plans if each.minutes <= party.minutes]
    if not fitting:
        return min(plans, key=lambda each: each.minutes)
    return max(fitting, key=lambda each: (each.races.usual > 1, each.matches, each.races.usual))


def match_seconds(race: int, seconds_per_round: float) -> float:
    """How long one match keeps a table, on average."""
    return _wave_seconds([race], seconds_per_round, 1)


def _wave_seconds(races: list[int], seconds_per_round: float, tables: int | None) -> float:
    mean, variance = _rounds_in(max(races))
    spread = sqrt(variance + mean * _ROUND_SPREAD**2)
    # Blom's estimate of the largest of n draws from a normal distribution.
    slowest = mean + spread * NormalDist().inv_cdf((len(races) - 0.375) / (len(races) + 0.25))
    shifts = ceil(len(races) / (tables or len(races)))
    return max(slowest, shifts * mean) * seconds_per_round + shifts * SECONDS_BETWEEN_MATCHES


@cache
def _rounds_in(race: int) -> tuple[float, float]:
    """The mean and the variance of the rounds in an even race."""
    chances = {
        rounds: comb(rounds - 1, race - 1) / 2 ** (rounds - 1) for rounds in range(race, 2 * race)
    }
    mean = sum(rounds * chance for rounds, chance in chances.items())
    return mean, sum((rounds - mean) ** 2 * chance for rounds, chance in chances.items())
