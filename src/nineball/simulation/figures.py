"""A simulation's estimates, each beside the exact figure that it should come close to."""

from dataclasses import dataclass
from fractions import Fraction

from nineball.odds import Solved, golden_break
from nineball.players import duel
from nineball.rules import Position, Rules
from nineball.simulation.tally import Estimate, Tally


@dataclass(frozen=True, slots=True)
class Figure:
    """One quantity, as the dice gave it and as the solver does."""

    estimate: Estimate
    exact: Solved


def figures(tally: Tally, levels: tuple[str, str], rules: Rules) -> dict[str, Figure]:
    """The figures of a simulation between these levels, by their names in JSON."""
    exact = duel(*levels, rules)
    first, second = Position.rack(0), Position.rack(1)
    first_breaks = Fraction((tally.rounds + 1) // 2, tally.rounds)

    def mean(when_first_breaks: Solved, when_second_breaks: Solved) -> Solved:
        return first_breaks * when_first_breaks + (1 - first_breaks) * when_second_breaks

    return {
        "first_player_wins_round": Figure(
            tally.share(tally.wins[0]), mean(exact.chance(first), exact.chance(second))
        ),
        "breaker_wins_round": Figure(
            tally.share(tally.breaker_wins), mean(exact.chance(first), exact.chance(second, 1))
        ),
        "golden_break": Figure(tally.share(tally.golden_breaks), golden_break(rules)),
        "shots_per_round": Figure(
            tally.shots_per_round, mean(exact.shots(first), exact.shots(second))
        ),
    }
