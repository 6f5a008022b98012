"""The rule lab: what a set of house rules does to the game, in exact figures."""

from dataclasses import dataclass, replace

from nineball.odds import Solved, match_chance, shots_per_round, solve
from nineball.players import duel
from nineball.rules import Position, Rules, Settings


@dataclass(frozen=True, slots=True)
class Profile:
    """The character of one set of rules. Where two levels meet, lots decide the first break."""

    rules: Rules
    shots_per_round: Solved
    fouls_per_round: Solved
    breaker_wins_round: Solved
    perfect_beats_potter_round: Solved
    perfect_beats_potter_match: float | None


def profile(settings: Settings) -> Profile:
    """The figures of these rules, with best play unless a level is named.

    >>> round(float(profile(Settings()).shots_per_round), 2)
    19.06
    """
    rules = settings.rules
    best, uneven = solve(rules), duel("perfect", "potter", rules)
    first, second = (match_chance(replace(settings, breaker=b), duel=uneven) for b in (0, 1))
    return Profile(
        rules,
        shots_per_round(rules),
        best.fouls(Position.rack()),
        best.chance(Position.rack()),
        (uneven.chance(Position.rack(0)) + uneven.chance(Position.rack(1))) / 2,
        None if first is None or second is None else (first + second) / 2,
    )
