"""Each player's chance of the title: exact in a knockout, simulated in the other formats."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from math import lgamma, log

import numpy as np
from numpy.typing import NDArray

from nineball.brackets.bracket import Bracket
from nineball.brackets.draw import Feed, Format, Source, Stage
from nineball.brackets.pairing import Entrant, Pairing
from nineball.brackets.races import Races
from nineball.brackets.standings import Lots, champion, records
from nineball.brackets.tiebreaks import Evidence, ranked
from nineball.rules import Score

TRIALS = 4000

Levels = tuple[str | None, str | None]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Form:
    """How likely each match is to go to its first player."""

    races: Races
    fresh: Callable[[Score, Levels], float]
    """The chance in a match not yet begun, from the rounds that each needs and how they play."""
    live: Mapping[str, tuple[float, Score]]
    """The chance and the score in the matches under way, by their fixture's key."""
    levels: Mapping[Entrant, str] = field(default_factory=dict)


def title_chances(bracket: Bracket, form: Form, lots: Lots) -> dict[Entrant, float]:
    """Everyone's chance. The same bracket always gives the same figures.

    >>> even = Form(Races(), lambda targets, levels: 0.5, {})
    >>> title_chances(Bracket.start(Format.KNOCKOUT, [1, 2, 3]), even, {})
    {1: 0.5, 2: 0.25, 3: 0.25}
    """
    players = bracket.entrants
    if bracket.over or not bracket.still_in:
        winner = champion(bracket, lots)
        return {player: float(player == winner) for player in players}
    draw = _Field(bracket, form)
    if bracket.format is Format.KNOCKOUT:
        shares = draw.knockout()
    else:
        winners = draw.double() if bracket.format is Format.DOUBLE else draw.round_robin(lots)
        shares = np.bincount(winners, minlength=len(players) + 1) / TRIALS
    return {player: float(share) for player, share in zip(players, shares, strict=False)}


class _Field:
    """The players as indexes into arrays. One more index, the last, stands for nobody."""

    def __init__(self, bracket: Bracket, form: Form) -> None:
        self.bracket, self.form = bracket, form
        self.players = bracket.entrants
        self.nobody = len(self.players)
        self.index = {player: place for place, player in enumerate(self.players)}
        self.tables: dict[Stage, Floats] = {}
        self.random = np.random.default_rng(9)

    def knockout(self) -> Floats:
        """To win a fixture, reach it and beat whoever comes from the other side."""
        certain = np.eye(self.nobody + 1)
        wins: dict[str, Floats] = {}

        def arriving(source: Source) -> Floats:
            if isinstance(source, Feed):
                return wins[source.fixture]
            return np.asarray(certain[self._at(self.bracket.seeds[source])])

        for key, pairing in self.bracket.pairings.items():
            if pairing.decided:
                wins[key] = certain[self._at(pairing.winner)]
                continue
            first, second = map(arriving, pairing.fixture.sources)
            if key in self.form.live:
                chance = self.form.live[key][0]
                wins[key] = chance * first + (1 - chance) * second
            else:
                beats = self._table(pairing.fixture.stage)
                wins[key] = first * (beats @ second) + second * (first @ (1 - beats))
        return wins["F"]

    def double(self) -> Ints:
        """The champion of each trial."""
        ends: dict[str, tuple[Ints, Ints]] = {}

        def arriving(source: Source) -> Ints:
            if isinstance(source, Feed):
                return ends[source.fixture][source.loser]
            return self._always(self.bracket.seeds[source])

        for key, pairing in self.bracket.pairings.items():
            if pairing.decided:
                ends[key] = self._always(pairing.winner), self._always(pairing.loser)
                continue
            first, second = map(arriving, pairing.fixture.sources)
            first_wins = self._first_wins(pairing, first, second)
            if pairing.fixture.stage is Stage.RESET:
                unbeaten = arriving(self.bracket["F"].fixture.sources[0])
                first_wins &= second != unbeaten
            ends[key] = np.where(first_wins, first, second), np.where(first_wins, second, first)
        return ends["F2"][0]

    def round_robin(self, lots: Lots) -> Ints:
        """The champion of each trial, with its ties broken as real ones are."""
        size, tally = self.nobody, records(self.bracket)
        beat = np.zeros((size, size, TRIALS), dtype=np.bool_)
        won, lost = np.zeros((2, size, TRIALS), dtype=np.int64)
        for player, record in tally.items():
            at = self.index[player]
            beat[at, [self.index[other] for other in record.beaten]] = True
            won[at], lost[at] = record.rounds_won, record.rounds_lost
        for pairing in self.bracket:
            if not pairing.decided:
                first, second = map(self._at, pairing.players)
                first_wins = self._first_wins(pairing, first, second)
                beat[first, second], beat[second, first] = first_wins, ~first_wins
                ours, theirs = self._scores(pairing, first_wins)
                won[first] += ours
                lost[first] += theirs
                won[second] += theirs
                lost[second] += ours

        wins = beat.sum(axis=1)
        wins[[self.index[player] for player in self.bracket.withdrawn]] = -1
        top = wins == wins.max(axis=0)
        winners: Ints = wins.argmax(axis=0)
        drawn = {self.index[player]: lots.get(player, 0) for player in self.players}
        for trial in np.flatnonzero(top.sum(axis=0) > 1):
            tied = np.flatnonzero(top[:, trial]).tolist()
            evidence = Evidence(
                dict.fromkeys(tied, 0),
                lambda one, other, trial=trial: beat.item(one, other, trial),  # type: ignore[misc]
                {at: won.item(at, trial) - lost.item(at, trial) for at in tied},
                {at: won.item(at, trial) for at in tied},
                drawn,
            )
            winners[trial] = next(ranked(tied, evidence))[0]
        return winners

    def _at(self, player: Entrant | None) -> int:
        return self.nobody if player is None else self.index[player]

    def _always(self, player: Entrant | None) -> Ints:
        return np.full(TRIALS, self._at(player))

    def _first_wins(
        self, pairing: Pairing, first: Ints | int, second: Ints | int
    ) -> NDArray[np.bool_]:
        live = self.form.live.get(pairing.key)
        chance = live[0] if live else self._table(pairing.fixture.stage)[first, second]
        return self.random.random(TRIALS) < chance

    def _scores(self, pairing: Pairing, first_wins: NDArray[np.bool_]) -> tuple[Ints, Ints]:
        targets = self.form.races.targets(pairing.fixture.stage, *pairing.entrants)
        score = self.form.live.get(pairing.key, (0.0, (0, 0)))[1]
        needs = [max(target - has, 1) for target, has in zip(targets, score, strict=True)]
        luck = self.random.random(TRIALS)
        first_short = score[0] + np.searchsorted(_consolation(needs[1], needs[0]), luck)
        second_short = score[1] + np.searchsorted(_consolation(needs[0], needs[1]), luck)
        return (
            np.where(first_wins, targets[0], first_short),
            np.where(first_wins, second_short, targets[1]),
        )

    def _table(self, stage: Stage) -> Floats:
        """The chance that the row's player beats the column's. The absent beat nobody."""
        if stage not in self.tables:
            races, levels = self.form.races, self.form.levels
            each = [(races.target(stage, player), levels.get(player)) for player in self.players]
            kinds = list(dict.fromkeys(each))
            kind_of = [*map(kinds.index, each), 0]
            between = [[self.form.fresh((a, b), (x, y)) for b, y in kinds] for a, x in kinds]
            table = np.array(between)[np.ix_(kind_of, kind_of)]
            absent = [*(self.index[player] for player in self.bracket.withdrawn), self.nobody]
            table[:, absent] = 1
            table[absent, :] = 0
            self.tables[stage] = table
        return self.tables[stage]


@cache
def _consolation(winner_needs: int, loser_needs: int) -> Floats:
    """The cumulative chances of the rounds that the loser takes, if rounds are even tosses."""
    logs = [lgamma(winner_needs + n) - lgamma(n + 1) - n * log(2) for n in range(loser_needs)]
    weights = np.cumsum(np.exp(np.array(logs) - max(logs)))
    return np.asarray(weights / weights[-1])
