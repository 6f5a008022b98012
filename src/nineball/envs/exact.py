"""Any policy's chance against `perfect`, solved and not sampled."""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean

import numpy as np
from numpy.typing import ArrayLike

from nineball.envs.chain import Floats, chain
from nineball.envs.encoding import ACTIONS, ROLL, Observation, check_action, observe
from nineball.envs.terms import RaceOption, RulesOption, openings
from nineball.odds import match_chance
from nineball.players import Computer, check_level, duel
from nineball.rules import FACES, Match, Player, Score, Settings

Agent = Callable[[Observation], ArrayLike]
"""From an observation to a face, or to a probability for each face."""

_ASKED_TWICE = 64
_TOLERANCE = 1e-4  # a softmax in float32 does not quite sum to 1


def exact_chance(
    policy: Agent | Computer | str,
    *,
    rules: RulesOption = "standard",
    race: RaceOption = 1,
    breaker: Player | None = None,
    breaks: str = "alternate",
) -> float:
    """The chance that `policy`, as player 0, beats `perfect`. The options are the environments'.

    A policy is a function of the observation, a `Computer`, or the name of a level. It is asked
    about every position in which it could place, at every score, and may not depend on the past.
    """
    ways = openings(rules, race, breaker, breaks)
    if isinstance(policy, str):
        levels = duel(check_level(policy), "perfect", ways[0].rules)
        return fmean(match_chance(settings, duel=levels) or 0.0 for settings in ways)
    return _match_chance(policy, ways)


def _match_chance(policy: Agent | Computer, ways: tuple[Settings, ...]) -> float:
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
            wins = rounds.round_chances(_tabulate(policy, moments))[breaker]
            results: dict[Player, float] = {0: wins, 1: 1 - wins}
            for winner, share in results.items():
                after = score[0] + (winner == 0), score[1] + (winner == 1)
                champion = settings.race.winner(after)
                if champion is None:
                    reached[after, settings.breaks.next_breaker(breaker, winner)] += chance * share
                elif champion == 0:
                    won += chance * share
    return won


def _tabulate(policy: Agent | Computer, moments: list[Match]) -> Floats:
    faces = np.array([_ask(policy, moment) for moment in moments])
    # One draw from a policy that samples would be scored as if it were the policy.
    stride = max(len(moments) // _ASKED_TWICE, 1)
    again = [_ask(policy, moment) for moment in moments[::stride]]
    if not np.allclose(faces[::stride], again, atol=_TOLERANCE):
        raise ValueError(
            "The policy gave two different answers in one position. "
            "Return its probabilities instead of sampling from them."
        )
    return faces


def _ask(policy: Agent | Computer, moment: Match) -> Floats:
    """The policy's answer, as ten probabilities."""
    answer = policy.place(moment) if hasattr(policy, "place") else policy(observe(moment, 0))
    if np.ndim(answer) == 0:
        faces = np.zeros(len(FACES))
        faces[check_action(answer, len(FACES))] = 1.0
        return faces
    given = np.asarray(answer, np.float64)
    faces = given[:ROLL]
    total = float(faces.sum())
    fits = given.shape in ((len(FACES),), (ACTIONS,))
    if not (fits and given.min() >= 0 and abs(total - 1) + given[ROLL:].sum() < _TOLERANCE):
        raise ValueError(
            "A policy returns a face, or probabilities for the ten faces that sum to 1 "
            f"(and 0 for ROLL, if it has one); not {answer!r}."
        )
    return faces / total
