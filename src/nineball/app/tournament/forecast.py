"""The bracket's forecasts, fed with the game's exact odds. Both are too slow for the event loop."""

from functools import cache, partial
from math import sqrt
from statistics import NormalDist

from nineball.app.tournament.tournament import Terms, Tournament
from nineball.brackets import Forecast, Form, Levels, match_seconds, title_chances
from nineball.odds import match_chance, shots_per_round
from nineball.players import duel
from nineball.rules import Player, Score
from nineball.scoresheet import DiceKind

SECONDS_PER_SHOT = {DiceKind.VIRTUAL: 5, DiceKind.REAL: 10}
"""An assumption, not a measurement: a tap and a look, or a throw and typing it in."""
_FEW_KINDS, _SHORT_RACE = 8, 30


def seconds_per_round(terms: Terms) -> float:
    """How fast these rules play."""
    return float(shots_per_round(terms.rules)) * SECONDS_PER_SHOT[terms.dice]


def chances(tournament: Tournament) -> Forecast | None:
    """Everyone's chance of the title as of the last finished rounds, if people place their best."""
    if (bracket := tournament.bracket) is None:
        return None
    levels = {n: guest.computer for n, guest in tournament.guests.items() if guest.computer}
    live = {}
    for id, pairing in tournament.pairings.items():
        score = pairing.so_far or (0, 0)
        breaker = tournament.breakers.get(id, pairing.fixture.breaker)
        if breaker is not None and (pairing.live or (pairing.touched and not pairing.decided)):
            first, second = map(levels.get, pairing.entrants)
            targets = tournament.races.of_match(pairing)
            live[pairing.key] = _chance(tournament, targets, (first, second), breaker, score)
    kinds = {(guest.handicap, guest.computer) for guest in tournament.guests.values()}
    even = cache(partial(_either_breaking, tournament))

    def fresh(targets: Score, between: Levels) -> float:
        # Many handicaps make thousands of different long races, too many to sum one by one.
        if len(kinds) > _FEW_KINDS and sum(targets) > _SHORT_RACE:
            return long_race_chance(targets, even((1, 1), between))
        return even(targets, between)

    form = Form(tournament.races, fresh, live, levels, _time_for(tournament))
    return title_chances(bracket, form, tournament.lots)


def long_race_chance(targets: Score, a_round: float) -> float:
    """The first player's chance by the normal approximation, from their chance of a round.

    >>> round(long_race_chance((14, 17), 0.5), 3)  # exactly, 0.708
    0.708
    """
    rounds = sum(targets) - 1
    wins = NormalDist(rounds * a_round, sqrt(rounds * a_round * (1 - a_round)))
    return 1 - wins.cdf(targets[0] - 0.5)


def _chance(
    tournament: Tournament, targets: Score, between: Levels, breaker: Player, score: Score
) -> float:
    first, second = between
    played = duel(first or "perfect", second or "perfect", tournament.terms.rules)
    return match_chance(tournament.settings(targets, breaker), score, played) or 0.0


def _either_breaking(tournament: Tournament, targets: Score, between: Levels) -> float:
    chance = partial(_chance, tournament, targets, between)
    return (chance(0, (0, 0)) + chance(1, (0, 0))) / 2


def _time_for(tournament: Tournament) -> int | None:
    if tournament.deadline is None:
        return None
    terms = tournament.terms
    each = match_seconds(terms.races.usual, seconds_per_round(terms))
    return 1 + int(max(tournament.deadline - tournament.paced_at, 0) / each)
