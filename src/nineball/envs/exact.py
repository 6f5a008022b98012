"""Any policy's chance against `perfect`, solved and not sampled."""

from collections import defaultdict
from statistics import fmean

from nineball.envs.answers import Agent, weights
from nineball.envs.chain import chain
from nineball.envs.terms import RaceOption, RulesOption, openings
from nineball.odds import match_chance
from nineball.players import Computer, check_level, duel
from nineball.rules import Match, Player, Score, Settings


def exact_chance(
    policy: Agent | Computer | str,
    *,
    rules: RulesOption = "standard",
    race: RaceOption = 1,
    breaker: Player | None = None,
    breaks: str = "alternate",
    batched: bool = False,
) -> float:
    """The chance that `policy`, as player 0, beats `perfect`. The options are the environments'.

    A policy is a function of the observation, a `Computer`, or the name of a level. It is asked
    about every position in which it could choose, at every score, and may not depend on the past.
    With `batched`, a function is given many observations at once, a row each, and answers so.
    """
    ways = openings(rules, race, breaker, breaks)
    if isinstance(policy, str):
        levels = duel(check_level(policy), "perfect", ways[0].rules)
        return fmean(match_chance(settings, duel=levels) or 0.0 for settings in ways)
    return _match_chance(policy, ways, batched)


def _match_chance(policy: Agent | Computer, ways: tuple[Settings, ...], batched: bool) -> float:
    """Carry the chance of each score and breaker forwards, one round at a time."""
    settings, won = ways[0], 0.0
    rounds = chain(settings.rules)
    reached: dict[tuple[Score, Player], float] = {
        ((0, 0), way.breaker): 1 / len(ways) for way in ways
    }
    while reached:
        earlier, reached = reached, defaultdict(float)
        for (score, breaker), chance in earlier.items():
            moments = [Match(settings, each, breaker, score) for each in rounds.decisions]
            wins = rounds.round_chances(weights(policy, moments, batched))[breaker]
            results: dict[Player, float] = {0: wins, 1: 1 - wins}
            for winner, share in results.items():
                after = score[0] + (winner == 0), score[1] + (winner == 1)
                champion = settings.race.winner(after)
                if champion is None:
                    reached[after, settings.breaks.next_breaker(breaker, winner)] += chance * share
                elif champion == 0:
                    won += chance * share
    return won
